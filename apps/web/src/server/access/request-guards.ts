import { isIP } from 'node:net';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
const EVERY_ADDRESS = ['0.0.0.0', '::'];

export interface Site {
  /** The address that browsers use. */
  origin: string;
  listenHost?: string;
}

function hostOf({ headers, url }: Request): string {
  return (headers.get('host') ?? new URL(url).host).toLowerCase();
}

/**
 * Refuses a name that is not ours: a page elsewhere can point its own name at this machine, and
 * would then count as the same site. An address that is a number cannot be pointed anywhere.
 */
export function hostRefusal(request: Request, { origin, listenHost = '' }: Site): string | null {
  const name = hostOf(request).replace(/:\d+$/, '');
  const bare = name.replace(/^\[(.*)\]$/, '$1');
  const isOurs =
    [...LOOPBACK, new URL(origin).hostname].includes(name) ||
    (bare !== '' && bare === listenHost.toLowerCase()) ||
    (EVERY_ADDRESS.includes(listenHost) && isIP(bare) > 0);
  return isOurs
    ? null
    : 'Coppice does not answer to this host name. To use it, start the server with COPPICE_PUBLIC_URL set to the address that browsers use.';
}

/**
 * Refuses a request that a page of another origin made. A cookie goes along even from another port
 * of the same host, so with one, a change must also say where it comes from.
 */
export function crossSiteRefusal(request: Request, site: Site, hasCookie: boolean): string | null {
  const { headers, method } = request;
  const from = headers.get('origin');
  const isOurs =
    from === null
      ? method === 'GET' || !hasCookie
      : from === site.origin || from === `http://${hostOf(request)}`;
  const isForeign = ['cross-site', 'same-site'].includes(headers.get('sec-fetch-site') ?? '');
  return isOurs && !isForeign
    ? null
    : `Requests from other sites are refused. Use the dashboard at ${site.origin}.`;
}
