import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';

export const PROXY_PASSWORD = 'pass@of the proxy';

/** A private authority, and a certificate of its own for every name under corp.test. */
export function makeAuthority(folder: string) {
  const openssl = (line: string) =>
    execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' });
  const make = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2';
  openssl(`${make} -subj /CN=Company -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign`);
  const extensions = '-addext subjectAltName=DNS:*.corp.test -addext basicConstraints=CA:false';
  openssl(
    `${make} -subj /CN=corp -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key ${extensions}`,
  );
  const [ca, key, cert] = ['ca.pem', 'server.key', 'server.pem'].map((name) => join(folder, name));
  return { ca, key, cert };
}

const listen = async (server) => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
};

function pass(incoming, response, port: number, path: string) {
  const { method, headers } = incoming;
  const outgoing = request({ host: '127.0.0.1', port, method, path, headers }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  incoming.pipe(outgoing.on('error', () => response.destroy()));
}

/**
 * A company's network on loopback. Its hosts have names that only its proxy knows, so that is the
 * only way to them. The proxy wants a password, tunnels only to port 443, and reaches nothing else.
 */
export async function startCompany() {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-company-'));
  const { ca, key, cert } = makeAuthority(folder);
  const ports = new Map<string, number>();
  const asked: string[] = [];
  const front = createSecureServer(
    { key: readFileSync(key), cert: readFileSync(cert) },
    (incoming, response) =>
      pass(incoming, response, ports.get(incoming.headers.host), incoming.url),
  );
  const frontPort = await listen(front);

  const isSignedIn = ({ headers }) =>
    headers['proxy-authorization'] === `Basic ${btoa(`worker:${PROXY_PASSWORD}`)}`;
  const proxy = createServer((incoming, response) => {
    if (!isSignedIn(incoming))
      return response.writeHead(407, { 'proxy-authenticate': 'Basic' }).end();
    const { host, pathname, search } = new URL(incoming.url);
    asked.push(`http://${host}`);
    return ports.has(host)
      ? pass(incoming, response, ports.get(host), pathname + search)
      : response.writeHead(403).end();
  }).on('connect', (incoming, client) => {
    client.on('error', () => {});
    if (!isSignedIn(incoming))
      return client.end(
        'HTTP/1.1 407 No\r\nProxy-Authenticate: Basic\r\nConnection: close\r\n\r\n',
      );
    const host = incoming.url.replace(/:443$/, '');
    asked.push(`https://${host}`);
    if (!ports.has(host)) return client.end('HTTP/1.1 403 No\r\n\r\n');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(frontPort, '127.0.0.1'), client, () => {});
  });
  const address = `http://worker:${encodeURIComponent(PROXY_PASSWORD)}@127.0.0.1:${await listen(proxy)}`;

  return {
    asked,
    env: { HTTPS_PROXY: address, HTTP_PROXY: address, NODE_EXTRA_CA_CERTS: ca },
    /** Gives a server on loopback a name in the company, and returns its address under that name. */
    publish(name: string, url: string, scheme = 'https') {
      const { port, origin } = new URL(url);
      ports.set(`${name}.corp.test`, Number(port));
      return url.replace(origin, `${scheme}://${name}.corp.test`);
    },
    stop() {
      for (const server of [front, proxy]) {
        server.closeAllConnections();
        server.close();
      }
      rmSync(folder, { recursive: true });
    },
  };
}
