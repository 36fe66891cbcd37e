import { API_PREFIX, contract, ENTRY_PREFIX, errorBodySchema } from '@coppice/core';
import { OpenAPIGenerator } from '@orpc/openapi';
import { OpenAPIHandler } from '@orpc/openapi/fetch';
import { BodyLimitPlugin } from '@orpc/server/fetch';
import {
  experimental_ZodSmartCoercionPlugin as QueryCoercion,
  ZodToJsonSchemaConverter,
} from '@orpc/zod/zod4';
import { z } from 'zod';
import { admit } from './access/admission';
import { crossSiteRefusal, hostRefusal } from './access/request-guards';
import { PROVIDER_ID } from './accounts/single-sign-on';
import { asRefusal, bodyOf, refusal } from './refusals';
import { router } from './router';
import { type EntryContext, entryRouter } from './routes/entry';
import type { Services } from './services';

const MAX_BODY_BYTES = 8 * 1024 * 1024;
const MAX_ENTRY_BYTES = 16 * 1024;

const handler = new OpenAPIHandler(router, {
  plugins: [new QueryCoercion(), new BodyLimitPlugin({ maxBodySize: MAX_BODY_BYTES })],
  clientInterceptors: [
    ({ next }) => next().catch((error) => Promise.reject(asRefusal(error))),
    async (call) => call.next({ ...call, input: await admit(call.context, call.path, call.input) }),
  ],
  customErrorResponseBodyEncoder: bodyOf,
});

const entryHandler = new OpenAPIHandler(entryRouter, {
  plugins: [new BodyLimitPlugin({ maxBodySize: MAX_ENTRY_BYTES })],
  clientInterceptors: [({ next }) => next().catch((error) => Promise.reject(asRefusal(error)))],
  customErrorResponseBodyEncoder: bodyOf,
});

function refuse(code: string, message: string): Response {
  const error = refusal(code, message);
  return Response.json(bodyOf(error), { status: error.status });
}

async function openApiDocument(origin: string): Promise<unknown> {
  const generator = new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] });
  const document = await generator.generate(contract, {
    info: { title: 'Coppice', version: '1' },
    servers: [{ url: origin + API_PREFIX }],
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  });
  const schema = z.toJSONSchema(errorBodySchema);
  const refused = { description: 'A refusal', content: { 'application/json': { schema } } };
  for (const operation of Object.values(document.paths ?? {}).flatMap((path) =>
    Object.values(path ?? {}),
  )) {
    Object.assign((operation as { responses: object }).responses, { '4XX': refused });
  }
  return document;
}

export function hostGuard(request: Request, services: Services): Response | undefined {
  const message = hostRefusal(request, services);
  return message ? refuse('forbidden', message) : undefined;
}

function siteGuard(request: Request, services: Services, hasCookie: boolean): Response | undefined {
  const message = crossSiteRefusal(request, services, hasCookie);
  return message ? refuse('forbidden', message) : undefined;
}

export async function serveApi(request: Request, services: Services): Promise<Response> {
  const { headers } = request;
  const token = /^Bearer (.+)$/i.exec(headers.get('authorization') ?? '')?.[1];
  const refused =
    hostGuard(request, services) ?? siteGuard(request, services, !token && headers.has('cookie'));
  if (refused) return refused;
  const { accounts } = services;
  const found = await (token ? accounts.byToken(token) : accounts.bySession(headers));
  if (!found) {
    const message = token
      ? 'The server does not accept this token. It may have expired or been revoked.'
      : 'Sign in, or send a bearer token.';
    return refuse('unauthorized', message);
  }
  const { pathname } = new URL(request.url);
  if (pathname === `${API_PREFIX}/openapi.json`)
    return Response.json(await openApiDocument(services.origin));

  const context = { ...services, ...found, db: services.store.db };
  const { response } = await handler.handle(request, { prefix: API_PREFIX, context });
  // Without no-transform, compression would hold events back.
  response?.headers.set('cache-control', 'no-store, no-transform');
  return response ?? refuse('not_found', `There is no route ${request.method} ${pathname}.`);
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
