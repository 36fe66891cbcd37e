import { API_PREFIX, type Caller, contract, errorBodySchema } from '@coppice/core';
import { OpenAPIGenerator } from '@orpc/openapi';
import { OpenAPIHandler } from '@orpc/openapi/fetch';
import { BodyLimitPlugin } from '@orpc/server/fetch';
import {
  experimental_ZodSmartCoercionPlugin as QueryCoercion,
  ZodToJsonSchemaConverter,
} from '@orpc/zod/zod4';
import { z } from 'zod';
import { admit } from './access/admission';
import { asRefusal, bodyOf, refusal } from './refusals';
import { router } from './router';
import type { Services } from './services';

const MAX_BODY_BYTES = 8 * 1024 * 1024;

/** The only routes of better-auth that are served. The rest would let anyone ask for a link. */
const SIGN_IN_ROUTES = ['/api/auth/magic-link/verify', '/api/auth/sign-out'];

const handler = new OpenAPIHandler(router, {
  plugins: [new QueryCoercion(), new BodyLimitPlugin({ maxBodySize: MAX_BODY_BYTES })],
  clientInterceptors: [
    ({ next }) => next().catch((error) => Promise.reject(asRefusal(error))),
    async (call) => call.next({ ...call, input: await admit(call.context, call.path, call.input) }),
  ],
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

/** A cookie goes along even from another port of the same host, so a write must come from our own pages. */
function isFromOurPages({ method, headers }: Request, origin: string): boolean {
  return method === 'GET' || headers.get('origin') === origin;
}

async function identify(
  request: Request,
  { accounts, origin }: Services,
): Promise<Caller | Response> {
  const token = /^Bearer (.+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
  const user = await (token ? accounts.byToken(token) : accounts.bySession(request.headers));
  if (!user) {
    return refuse(
      'unauthorized',
      token
        ? 'The server does not accept this token.'
        : 'Sign in with "agents open", or send a bearer token.',
    );
  }
  return token || isFromOurPages(request, origin)
    ? user
    : refuse('forbidden', `Changes are accepted only from ${origin}.`);
}

export async function serveApi(request: Request, services: Services): Promise<Response> {
  const caller = await identify(request, services);
  if (caller instanceof Response) return caller;
  const { pathname } = new URL(request.url);
  if (pathname === `${API_PREFIX}/openapi.json`)
    return Response.json(await openApiDocument(services.origin));

  const context = { ...services, db: services.store.db, caller };
  const { response } = await handler.handle(request, { prefix: API_PREFIX, context });
  // Without no-transform, compression would hold events back.
  response?.headers.set('cache-control', 'no-store, no-transform');
  return response ?? refuse('not_found', `There is no route ${request.method} ${pathname}.`);
}

export async function serveSignIn(request: Request, { accounts }: Services): Promise<Response> {
  const isServed = SIGN_IN_ROUTES.includes(new URL(request.url).pathname);
  return isServed ? accounts.auth.handler(request) : refuse('not_found', 'There is no such route.');
}
