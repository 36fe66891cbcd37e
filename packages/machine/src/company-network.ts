import { existsSync, readFileSync } from 'node:fs';
import { rootCertificates } from 'node:tls';
import { getProxyForUrl } from 'proxy-from-env';

// The proxy and the private certificate authorities that this process's environment names.

/** The variables by which programs are told of a file of trusted certificates. */
export const TRUST_VARIABLES = [
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'npm_config_cafile',
  'PIP_CERT',
  'GIT_SSL_CAINFO',
  'CARGO_HTTP_CAINFO',
];

export const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY'].flatMap((name) => [
  name,
  name.toLowerCase(),
]);

/** Debian, Fedora, and then Alpine and macOS. */
const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

function readCertificates(files: (string | undefined)[]): string[] {
  return [...new Set(files)].flatMap((file) =>
    file && existsSync(file) ? (readFileSync(file, 'utf8').match(CERTIFICATE) ?? []) : [],
  );
}

export function namesAuthorities(): boolean {
  return TRUST_VARIABLES.some((name) => process.env[name]);
}

/** As PEM: those of the system, and those that any of the variables adds. */
export function trustedAuthorities(): string[] {
  const system = readCertificates([SYSTEM_BUNDLES.find(existsSync)]);
  const named = readCertificates(TRUST_VARIABLES.map((name) => process.env[name]));
  return [...new Set([...(system.length > 0 ? system : rootCertificates), ...named])];
}

/** The proxy that a request must go through, if any. This machine is never reached through one. */
export function proxyFor(url: string): URL | undefined {
  const { hostname } = new URL(url);
  if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return undefined;
  const given = getProxyForUrl(url);
  if (!given) return undefined;
  // For a proxy that is written with no scheme, the library assumes the request's, and curl plain HTTP.
  const isWrittenSo = PROXY_VARIABLES.some((name) => process.env[name] === given);
  const address = isWrittenSo ? given : given.replace(/^https:/, 'http:');
  // The address is not repeated, since it may hold a password.
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new Error('The proxy in HTTPS_PROXY or HTTP_PROXY must be an http:// or https:// URL');
  return new URL(address);
}

/** The value of an authorization header for the name and password in a URL, if it has any. */
export function basicAuthorization({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(unescape(`${username}:${password}`), 'latin1').toString('base64')}`;
}

/** Has every `fetch` of this process use the proxy, and trust the authorities. */
export async function useCompanyNetwork(): Promise<void> {
  if (!namesAuthorities() && !PROXY_VARIABLES.some((name) => process.env[name])) return;
  (await import('./company-dispatcher')).useDispatcher(trustedAuthorities(), (origin) => {
    const proxy = proxyFor(origin);
    return proxy && { uri: proxy.origin, token: basicAuthorization(proxy) };
  });
}
