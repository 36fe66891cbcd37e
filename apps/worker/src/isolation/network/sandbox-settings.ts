import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROXY_VARIABLES, TRUST_VARIABLES } from '@coppice/machine/company-network';
import { INSIDE, type Mount } from '../isolation';
import { mirrorVariables, withoutCredentials } from './mirrors';
import { PROXY_PORT } from './network-policy';
import { JAVA_STORE_PASSWORD, needsOwnTrust, trustFiles } from './trust';

// The files and variables by which each toolchain in a sandbox finds the proxy, the mirrors and whom to trust.

/** Most programs never fetch, so they are spared loading the rest. */
const NODE_PRELOAD = `const plain = globalThis.fetch;
if (plain && parseInt(process.versions.node) < 24)
  globalThis.fetch = (...args) => import('./fetch-proxy.mjs').then(() => plain(...args), () => plain(...args));
`;

const JAVA_OPTIONS = [
  ...['http', 'https'].flatMap((scheme) => [
    `-D${scheme}.proxyHost=127.0.0.1`,
    `-D${scheme}.proxyPort=${PROXY_PORT}`,
  ]),
  // Maven 3.9 and Maven 4 heed those only when told to.
  '-Daether.connector.http.useSystemProperties=true',
  '-Daether.transport.apache.useSystemProperties=true',
];

const JAVA_TRUST = [
  `-Djavax.net.ssl.trustStore=${INSIDE.support}/trust.jks`,
  `-Djavax.net.ssl.trustStorePassword=${JAVA_STORE_PASSWORD}`,
];

/** `link` is the program that joins the sandbox's loopback to the proxy. */
export async function writeNetworkFiles(
  scratch: string,
  link: 'bridge' | 'gateway',
): Promise<Mount> {
  const folder = join(scratch, 'support');
  mkdirSync(folder, { recursive: true });
  // The bundler writes these beside the worker's own code, which an engine's virtual machine may not see.
  for (const name of [link, 'fetch-proxy'])
    copyFileSync(new URL(`./${name}.js`, import.meta.url), join(folder, `${name}.mjs`));
  const files = { 'preload.cjs': NODE_PRELOAD, ...(await trustFiles()) };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return { source: folder, target: INSIDE.support };
}

/** A process's variables, for a sandbox that has a proxy. Its own mirrors and options stay. */
export function withNetworkVariables(own: Record<string, string>): Record<string, string> {
  const proxy = `http://127.0.0.1:${PROXY_PORT}`;
  const direct = 'localhost,127.0.0.1,::1';
  const trust = needsOwnTrust() ? TRUST_VARIABLES : [];
  const java = [...JAVA_OPTIONS, ...(needsOwnTrust() ? JAVA_TRUST : [])];
  const node = `--require ${INSIDE.support}/preload.cjs`;
  return {
    ...mirrorVariables(),
    ...Object.fromEntries(trust.map((name) => [name, `${INSIDE.support}/trust.pem`])),
    ...own,
    ...{ HTTP_PROXY: proxy, HTTPS_PROXY: proxy, NO_PROXY: direct, NODE_USE_ENV_PROXY: '1' },
    ...{ http_proxy: proxy, https_proxy: proxy, no_proxy: direct },
    NODE_OPTIONS: [node, own.NODE_OPTIONS].join(' ').trim(),
    JAVA_TOOL_OPTIONS: [...java, own.JAVA_TOOL_OPTIONS].join(' ').trim(),
  };
}

/** For a process with the worker's own network. Nothing adds a password for it. */
export function directNetworkVariables(): Record<string, string> {
  const named = (names: string[], clean = (value: string) => value): string[][] =>
    names.flatMap((name) => (process.env[name] ? [[name, clean(process.env[name])]] : []));
  return {
    ...mirrorVariables(),
    ...Object.fromEntries(named([...TRUST_VARIABLES, 'NO_PROXY', 'no_proxy'])),
    ...Object.fromEntries(named(PROXY_VARIABLES, withoutCredentials)),
  };
}
