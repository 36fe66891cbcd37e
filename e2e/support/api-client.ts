import { API_PREFIX, contract } from '@coppice/core';
import { createORPCClient, ORPCError } from '@orpc/client';
import { OpenAPILink } from '@orpc/openapi-client/fetch';

/** A client of the API, whose requests go through `send`. A refusal throws with its status. */
export function clientAt(
  origin: string,
  token: string,
  send: (request: Request) => Promise<Response>,
) {
  const link = new OpenAPILink(contract, {
    url: origin + API_PREFIX,
    headers: { authorization: `Bearer ${token}` },
    fetch: (request) => send(request),
    customErrorResponseBodyDecoder: ({ error }, { status }) =>
      new ORPCError(error.code, { status, message: error.message, data: error.problems }),
  });
  return createORPCClient(link);
}
