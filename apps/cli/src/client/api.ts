import { join } from 'node:path';
import { API_PREFIX, type Contract, CoppiceError, contract, errorBodySchema } from '@coppice/core';
import { createORPCClient } from '@orpc/client';
import type { ContractRouterClient } from '@orpc/contract';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import { homeFolder, readIfPresent } from '../home';
import { runningServer } from '../running-server';

export type Api = ContractRouterClient<Contract>;

export interface Address {
  url: string;
  token: string;
}

export function ownerAddress(home: string, url: string): Address {
  return { url, token: readIfPresent(join(home, 'owner-token')) ?? '' };
}

function givenUrl(): string | undefined {
  const given = process.env.COPPICE_URL?.trim();
  if (!given) return undefined;
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) {
    return new URL(given).href.replace(/\/+$/, '');
  }
  throw new CoppiceError('invalid', `COPPICE_URL must be an http or https URL, not "${given}".`);
}

/** The owner's token goes only to the server of its own home. */
export function currentAddress(): Address {
  const home = homeFolder();
  const server = runningServer(home);
  const url = givenUrl() ?? server?.serving?.url;
  const token = process.env.COPPICE_TOKEN?.trim();
  if (!url) {
    const message = server
      ? 'Coppice is still starting. Try again when it says that it is ready.'
      : `Coppice is not running with the data in ${home}.\nStart it with: agents up`;
    throw new CoppiceError('unreachable', message);
  }
  if (token && !/^[!-~]+$/.test(token)) {
    throw new CoppiceError('unauthorized', 'COPPICE_TOKEN has characters that no token has.');
  }
  if (token) return { url, token };
  if (url === server?.serving?.url) return ownerAddress(home, url);
  throw new CoppiceError('unauthorized', `Set COPPICE_TOKEN to an API token for ${url}.`);
}

async function refusalOf(response: Response, origin: string): Promise<CoppiceError> {
  const body = errorBodySchema.safeParse(await response.json().catch(() => undefined));
  if (response.status === 401 && process.env.COPPICE_TOKEN) {
    const advice = "Correct it, or unset it to act as the owner of this home's server.";
    return new CoppiceError('unauthorized', `${origin} refused COPPICE_TOKEN. ${advice}`);
  }
  if (body.success) {
    const { code, message, problems } = body.data.error;
    return new CoppiceError(code, message, problems);
  }
  if (response.status >= 500) {
    const message = `${origin} failed to answer (HTTP ${response.status}). See its logs/web.log.`;
    return new CoppiceError('unreachable', message);
  }
  const message = `${origin} did not answer as Coppice does (HTTP ${response.status}). Check COPPICE_URL.`;
  return new CoppiceError('bad_response', message);
}

async function send(
  request: Request,
  init: RequestInit,
  { signal }: { signal?: AbortSignal },
): Promise<Response> {
  const { origin } = new URL(request.url);
  // A request stops following its signal once it is garbage-collected, which a stream outlasts.
  const response = await fetch(request, { ...init, signal }).catch((error: Error) => {
    if (signal?.aborted) throw error;
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    const reason = cause?.code ?? cause?.message ?? error.message;
    throw new CoppiceError('unreachable', `Cannot reach ${origin} (${reason}). Is it running?`);
  });
  const isData = /json|event-stream/.test(response.headers.get('content-type') ?? '');
  if (response.ok && isData) return response;
  throw await refusalOf(response, origin);
}

/** The address is read for each request, so a wait carries on across a restart on another port. */
export function connect(address: () => Address = currentAddress): Api {
  return createORPCClient(
    new OpenAPILink(contract, {
      url: () => `${address().url}${API_PREFIX}`,
      headers: () => ({ authorization: `Bearer ${address().token}` }),
      fetch: send,
    }),
  );
}
