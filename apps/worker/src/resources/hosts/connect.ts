import type { CodeHostName, Resource } from '@coppice/core/definitions';
import { codeHostOf, remoteUrl, repositoryPath } from '@coppice/core/definitions';
import type { HostAnswers } from '@coppice/db';
import { unavailable } from '../resource';
import type { CodeHost } from './code-host';
import { HostApi } from './host-api';

interface HostKind {
  title: string;
  /** The API's address, given that of the site. */
  apiOf(site: URL): string;
  /** Loaded on first use, since most workers never need its library. */
  load(api: HostApi): Promise<CodeHost>;
}

const HOSTS: Record<CodeHostName, HostKind> = {
  github: {
    title: 'GitHub',
    apiOf: ({ hostname, origin }) =>
      /^github\.com$|\.ghe\.com$/.test(hostname) ? `https://api.${hostname}` : `${origin}/api/v3`,
    load: async (api) => new (await import('./github')).GitHub(api),
  },
  gitlab: {
    title: 'GitLab',
    apiOf: ({ origin }) => `${origin}/api/v4`,
    load: async (api) => new (await import('./gitlab')).GitLab(api),
  },
};

export interface Connection {
  host: CodeHost;
  api: HostApi;
}

export async function connect(
  resource: Resource,
  signal: AbortSignal,
  known: HostAnswers = {},
): Promise<Connection> {
  const url = remoteUrl(resource.location);
  const name = codeHostOf(resource);
  if (!url || !name || !resource.token_env)
    throw unavailable(resource, 'it needs "host" and "token_env"');
  const site = url.protocol.startsWith('http')
    ? url
    : new URL(`https://${url.hostname || 'localhost'}`);
  const { title, apiOf, load } = HOSTS[name];
  const address = (resource.api_url ?? apiOf(site)).replace(/\/+$/, '');
  // A host may be served from a folder of its site, which is no part of the repository's name.
  const root = new URL(address).pathname.replace(/\/api\/v\d+$/, '/').slice(1);
  const path = repositoryPath(url);
  const repository = path.startsWith(root) ? path.slice(root.length) : path;
  const api = new HostApi({ title, resource, address, repository, signal, known });
  return { api, host: await load(api) };
}
