import { join } from 'node:path';
import {
  API_PREFIX,
  type Contract,
  CoppiceError,
  ENTRY_PREFIX,
  type EntryContract,
  readRefusal,
} from '@coppice/core';
import { createORPCClient } from '@orpc/client';
import type { ContractRouterClient } from '@orpc/contract';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import { homeFolder, readIfPresent } from '../home';
import { runningServer } from '../running-server';
import { entryRoutes, routes } from './routes.precomputed';
import { storedLogin } from './stored-login';

export type Api = ContractRouterClient<Contract>;
export type Entry = ContractRouterClient<EntryContract>;

export interface Address {
  url: string;
  token: string;
}

export function ownerAddress(home: string, url: string): Address {
  return { url, token: readIfPresent(join(home, 'owner-token')) ?? '' };
}

function checkedUrl(text: string | undefined, source: string): string | undefined {
  const given = text?.trim();
  if (!given) return undefined;
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) {
    return new URL(given).href.replace(/\/+$/, '');
  }
  throw new CoppiceError('invalid', `${source} must be an http or https URL, not "${given}".`);
}

export function ownUrl(home: string): string {
  const server = runningServer(home);
  if (server?.serving) return server.serving.url;
  const message = server
    ? 'Coppice is still starting. Try again when it says that it is ready.'
    : `Coppice is not running with the data in ${home}.\nStart it with: agents up`;
  throw new CoppiceError('unreachable', message);
}

/** The server that was asked for, or else the one last logged in to, or else this home's own. */
export function currentServer(asked?: string): { url: string; isOwn: boolean } {
  const home = homeFolder();
  const url =
    checkedUrl(asked, '--url') ??
    checkedUrl(process.env.COPPICE_URL, 'COPPICE_URL') ??
    storedLogin(home)?.url ??
    ownUrl(home);
  return { url, isOwn: url === runningServer(home)?.serving?.url };
}

/** The owner's token, and one from `agents login`, go only to the server that they are for. */
export function currentAddress(): Address {
  const home = homeFolder();
  const { url, isOwn } = currentServer();
  const token = process.env.COPPICE_TOKEN?.trim();
  if (token && !/^[!-~]+$/.test(token)) {
    throw new CoppiceError('unauthorized', 'COPPICE_TOKEN has characters that no token has.');
  }
  if (token) return { url, token };
  const login = storedLogin(home);
  if (login && (login.url === null ? isOwn : login.url === url)) return { url, token: login.token };
  if (isOwn) return ownerAddress(home, url);
  const message = `Set COPPICE_TOKEN to an API token for ${url}, or run: agents login`;
  throw new CoppiceError('unauthorized', message);
}

function refusedToken(origin: string): string | undefined {
  if (process.env.COPPICE_TOKEN)
    return `${origin} refused COPPICE_TOKEN. It may have expired or been revoked. Correct it, or unset it.`;
  return (
    storedLogin(homeFolder()) &&
    `${origin} no longer accepts your login. Run "agents login" again, or "agents logout".`
  );
}

async function refusalOf(request: Request, response: Response): Promise<CoppiceError> {
  const { origin } = new URL(request.url);
  const refusal = readRefusal(await response.json().catch(() => undefined));
  const isAboutToken = response.status === 401 && request.headers.has('authorization');
  const advice = isAboutToken && refusedToken(origin);
  if (advice) return new CoppiceError('unauthorized', advice);
  if (refusal) return refusal;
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
  if (response.ok && (isData || response.headers.has('content-disposition'))) return response;
  throw await refusalOf(request, response);
}

/** The address is read for each request, so a wait carries on across a restart on another port. */
export function connect(address: () => Address = currentAddress): Api {
  return createORPCClient(
    new OpenAPILink(routes, {
      url: () => `${address().url}${API_PREFIX}`,
      headers: () => ({ authorization: `Bearer ${address().token}` }),
      fetch: send,
    }),
  );
}

/** The routes that need no token, and give one. */
export function connectEntry(url: string): Entry {
  return createORPCClient(new OpenAPILink(entryRoutes, { url: url + ENTRY_PREFIX, fetch: send }));
}
