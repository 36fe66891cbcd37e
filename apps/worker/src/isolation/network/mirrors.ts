import { basicAuthorization } from '@coppice/machine/company-network';

// The registry mirrors that the worker's environment names. Commands get their addresses without
// any name or password, and the proxy adds those.

const ADDRESS_VARIABLES = [
  'npm_config_registry',
  'NPM_CONFIG_REGISTRY',
  'YARN_REGISTRY',
  'YARN_NPM_REGISTRY_SERVER',
  'COREPACK_NPM_REGISTRY',
  'PIP_INDEX_URL',
  'PIP_EXTRA_INDEX_URL',
  'UV_INDEX',
  'UV_DEFAULT_INDEX',
  'UV_INDEX_URL',
  'UV_EXTRA_INDEX_URL',
  'GOPROXY',
  'GOSUMDB',
];

/** These go with a mirror, and hold no address. */
const OTHER_VARIABLES = [
  'PIP_TRUSTED_HOST',
  'UV_INSECURE_HOST',
  'GOPRIVATE',
  'GONOPROXY',
  'GONOSUMDB',
];

/** Some of the variables hold a list. A password may hold one of its separators, but not a space. */
const ADDRESS = /https?:\/\/(?:[^\s/]*@)?[^\s,|]+/gi;

export interface Mirror {
  url: URL;
  /** As HOST:PORT. */
  endpoint: string;
  authorization: string | undefined;
}

export function withoutCredentials(value: string): string {
  return value.replace(/(^|\/\/)[^\s/]*@/g, '$1');
}

export function findMirrors(): Mirror[] {
  return ADDRESS_VARIABLES.flatMap((name) => process.env[name]?.match(ADDRESS) ?? [])
    .filter((address) => URL.canParse(address))
    .map((address) => {
      const url = new URL(address);
      const port = url.port || (url.protocol === 'https:' ? 443 : 80);
      return { url, endpoint: `${url.hostname}:${port}`, authorization: basicAuthorization(url) };
    });
}

export function mirrorsWithCredentials(): Mirror[] {
  return findMirrors().filter(({ authorization }) => authorization);
}

/** A Python index keeps its files beside its `simple` folder. */
function folderOf({ url }: Mirror): string {
  return `${url.origin}${url.pathname.replace(/(\/\+?simple)?\/*$/, '')}/`;
}

/** The mirror whose password a request may have. One server can hold several, and much else. */
export function mirrorServing(mirrors: readonly Mirror[], url: URL): Mirror | undefined {
  return mirrors
    .filter((mirror) => `${url.origin}${url.pathname}/`.startsWith(folderOf(mirror)))
    .sort((a, b) => folderOf(b).length - folderOf(a).length)[0];
}

export function mirrorVariables(): Record<string, string> {
  return Object.fromEntries(
    [...ADDRESS_VARIABLES, ...OTHER_VARIABLES].flatMap((name) => {
      const value = process.env[name];
      return value ? [[name, withoutCredentials(value)]] : [];
    }),
  );
}
