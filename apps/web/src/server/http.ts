import {
  API_PREFIX,
  CoppiceError,
  count,
  ENTRY_PREFIX,
  type ErrorCode,
  refusalOf,
} from '@coppice/core';
import { OpenAPIHandler } from '@orpc/openapi/fetch';
import { BodyLimitPlugin } from '@orpc/server/fetch';
import { experimental_ZodSmartCoercionPlugin as QueryCoercion } from '@orpc/zod/zod4';
import { admit } from './access/admission';
import { crossSiteRefusal, hostRefusal } from './access/request-guards';
import type { AuthenticatedCaller } from './accounts/accounts';
import { PROVIDER_ID } from './accounts/single-sign-on';
import { openApiDocument } from './openapi';
import { asRefusal, bodyOf, refusal } from './refusals';
import { router } from './router';
import { type EntryContext, entryRouter } from './routes/entry';
import type { Context } from './routes/route';
import type { Services } from './services';

const MAX_BODY_BYTES = 8 * 1024 * 1024;
const MAX_ENTRY_BYTES = 16 * 1024;

/** What is learnt of a request on its way, for the metrics and the log. */
interface RequestFacts {
  route: string;
  account?: string;
}

const handler = new OpenAPIHandler<Context & { served: RequestFacts }>(router, {
  plugins: [new QueryCoercion(), new BodyLimitPlugin({ maxBodySize: MAX_BODY_BYTES })],
  clientInterceptors: [
    ({ next, context, path }) => {
      context.served.route = path.join('.');
      return next().catch((error) => Promise.reject(asRefusal(error)));
    },
    async (call) => call.next({ ...call, input: await admit(call.context, call.path, call.input) }),
  ],
  customErrorResponseBodyEncoder: bodyOf,
});

const entryHandler = new OpenAPIHandler(entryRouter, {
  plugins: [new BodyLimitPlugin({ maxBodySize: MAX_ENTRY_BYTES })],
  clientInterceptors: [({ next }) => next().catch((error) => Promise.reject(asRefusal(error)))],
  customErrorResponseBodyEncoder: bodyOf,
});

function refuse(code: ErrorCode, message: string): Response {
  const error = refusal(new CoppiceError(code, message));
  return Response.json(bodyOf(error), { status: error.status });
}

export function hostGuard(request: Request, services: Services): Response | undefined {
  const message = hostRefusal(request, services);
  return message ? refuse('forbidden', message) : undefined;
}

function siteGuard(request: Request, services: Services, hasCookie: boolean): Response | undefined {
  const message = crossSiteRefusal(request, services, hasCookie);
  return message ? refuse('forbidden', message) : undefined;
}

function bearerOf({ headers }: Request): string | undefined {
  return /^Bearer (.+)$/i.exec(headers.get('authorization') ?? '')?.[1];
}

/** Who is asking, or else the answer for a stranger, or for someone who asks too often. */
async function identify(
  request: Request,
  services: Services,
): Promise<AuthenticatedCaller | Response> {
  const { accounts, rateLimit } = services;
  const token = bearerOf(request);
  const found = await (token ? accounts.byToken(token) : accounts.bySession(request.headers));
  if (!found) {
    const message = token
      ? 'The server does not accept this token. It may have expired or been revoked.'
      : 'Sign in, or send a bearer token.';
    return refuse('unauthorized', message);
  }
  const wait = await rateLimit.spend(found.caller.id);
  if (!wait) return found;
  const message = `An account may make ${rateLimit.perMinute} requests a minute. Try again in ${count(wait, 'second')}.`;
  const refused = refuse('rate_limited', message);
  refused.headers.set('retry-after', String(wait));
  return refused;
}

async function answer(
  request: Request,
  services: Services,
  served: RequestFacts,
): Promise<Response> {
  const hasCookie = !bearerOf(request) && request.headers.has('cookie');
  const found =
    hostGuard(request, services) ??
    siteGuard(request, services, hasCookie) ??
    (await identify(request, services));
  if (found instanceof Response) return found;
  served.account = found.caller.id;
  const { pathname } = new URL(request.url);
  if (pathname === `${API_PREFIX}/openapi.json`)
    return Response.json(await openApiDocument(services.origin));

  const context = { ...services, ...found, db: services.store.db, served };
  const { response } = await handler.handle(request, { prefix: API_PREFIX, context });
  // Without no-transform, compression would hold events back.
  response?.headers.set('cache-control', 'no-store, no-transform');
  // So would nginx.
  if (served.route === 'events') response?.headers.set('x-accel-buffering', 'no');
  return response ?? refuse('not_found', `There is no route ${request.method} ${pathname}.`);
}

export async function serveApi(request: Request, services: Services): Promise<Response> {
  const finish = services.metrics.timeRequest();
  const served: RequestFacts = { route: 'none' };
  let response: Response | undefined;
  try {
    response = await answer(request, services, served);
    return response;
  } finally {
    finish({ ...served, status: response?.status ?? 500 });
  }
}

/** A scraper uses any host name. That is safe with a token, which no other site's page can borrow. */
export async function serveMetrics(request: Request, services: Services): Promise<Response> {
  if (!bearerOf(request)) return refuse('unauthorized', 'Send a bearer token.');
  const found = await identify(request, services);
  if (found instanceof Response) return found;
  const refused = refusalOf(found.caller, 'read');
  return refused ? refuse(refused.code, refused.message) : services.metrics.response();
}

/**
 * Of better-auth's own routes only two are served: those that a browser arrives at from elsewhere,
 * carrying a one-time secret. The rest would let anyone ask for a link, or pass the sign-in limit.
 */
function arrival(request: Request, { accounts }: Services): Promise<Response> | undefined {
  const route = `${request.method} ${new URL(request.url).pathname}`;
  if (route === `GET ${ENTRY_PREFIX}/magic-link/verify`) return accounts.auth.handler(request);
  const isCallback = route === `GET ${ENTRY_PREFIX}/callback/${PROVIDER_ID}`;
  return isCallback ? accounts.singleSignOn?.finish(request) : undefined;
}

export async function serveSignIn(request: Request, services: Services): Promise<Response> {
  const { headers } = request;
  const early =
    hostGuard(request, services) ??
    arrival(request, services) ??
    siteGuard(request, services, headers.has('cookie'));
  if (early) return early;
  const context: EntryContext = { ...services, headers, cookies: [] };
  const { response } = await entryHandler.handle(request, { prefix: ENTRY_PREFIX, context });
  response?.headers.set('cache-control', 'no-store');
  for (const cookie of context.cookies) response?.headers.append('set-cookie', cookie);
  return response ?? refuse('not_found', 'There is no such route.');
}
