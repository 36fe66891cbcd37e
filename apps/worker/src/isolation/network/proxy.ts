import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type Duplex, pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { messageOf } from '@coppice/core/base';
import { proxyFor } from '@coppice/machine/company-network';
import { type Mirror, mirrorServing, mirrorsWithCredentials } from './mirrors';
import { admit, endpointOf, type NetworkPolicy } from './network-policy';
import { connectBy, connectToProxy, proxyHeaders, type Route, secure } from './route';
import { mirrorCertificates } from './trust';

export interface RunningProxy {
  /** Why connections were refused, for the command's output. */
  refusals: Set<string>;
  /** Serves a client that speaks to it as to an HTTP proxy. */
  accept(client: Duplex): void;
  /** Joins a client to HOST:PORT, if the policy allows. */
  forward(target: string, client: Duplex): void;
  close(): void;
}

/** A mirror's password is good for fetching, and not for publishing. */
const READING = ['GET', 'HEAD'];

/** The only way out of a sandbox. It lives as long as one command. */
export function startProxy(policy: NetworkPolicy): RunningProxy {
  const refusals = new Set<string>();
  const sockets = new Set<Duplex>();
  const mirrors = mirrorsWithCredentials();
  /** The tunnels in which the proxy answers for a mirror. */
  const standingIn = new WeakMap<Duplex, Mirror>();
  let isClosed = false;

  function track(socket: Duplex): void {
    sockets.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    if (isClosed) socket.destroy();
  }

  function refuse(reason: string): never {
    refusals.add(reason);
    throw new Error(reason);
  }

  async function findRoute(url: string): Promise<Route> {
    const { host, port } = endpointOf(url);
    const proxy = proxyFor(url);
    const admission = await admit(policy, host, port, { isProxied: proxy !== undefined });
    if (!admission.allowed) refuse(admission.reason);
    return { host, port, proxy, addresses: admission.addresses };
  }

  /** A command cannot see why the company's proxy or a certificate failed, unless it is told. */
  const telling =
    ({ host, port }: Route) =>
    (error: unknown): never =>
      refuse(`${host}:${port} cannot be reached: ${messageOf(error)}`);

  async function answerFor(mirror: Mirror, client: Duplex): Promise<void> {
    const isSecure = mirror.url.protocol === 'https:';
    const secureContext = isSecure ? (await mirrorCertificates()).context : undefined;
    const plain = isSecure ? new TLSSocket(client, { isServer: true, secureContext }) : client;
    standingIn.set(plain, mirror);
    server.emit('connection', plain);
  }

  /** Returns what joins a client to the target. */
  async function openTunnel(target: string): Promise<(client: Duplex) => void> {
    const route = await findRoute(`https://${target}`);
    const mirror = mirrors.find(({ endpoint }) => endpoint === target);
    if (mirror) return (client) => answerFor(mirror, client).catch(() => client.destroy());
    const connecting = connectBy(route, track);
    const upstream = await (route.proxy ? connecting.catch(telling(route)) : connecting);
    return (client) => pipeline(client, upstream, client, () => upstream.destroy());
  }

  async function tunnel(
    { url = '' }: IncomingMessage,
    client: Duplex,
    head: Buffer,
  ): Promise<void> {
    try {
      const join = await openTunnel(url);
      client.write('HTTP/1.1 200 Connection established\r\n\r\n');
      client.unshift(head);
      join(client);
    } catch (error) {
      client.end(`HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n${messageOf(error)}\n`);
    }
  }

  /** The connection for one request, and what its first line and headers need on it. */
  async function openRequest(url: URL) {
    const route = await findRoute(url.href);
    const { proxy, host } = route;
    if (proxy && url.protocol === 'http:') {
      const socket = await connectToProxy(proxy, track).catch(telling(route));
      return { socket, path: url.href, headers: proxyHeaders(proxy) };
    }
    const connecting = connectBy(route, track);
    const socket = await (url.protocol === 'https:'
      ? connecting.then((it) => secure(it, host, track)).catch(telling(route))
      : connecting);
    return { socket, path: url.pathname + url.search, headers: {} };
  }

  async function relay(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const { method = 'GET' } = incoming;
      const url = new URL(incoming.url ?? '', standingIn.get(incoming.socket)?.url.origin);
      const { socket, path, ...opened } = await openRequest(url);
      // The host is the one that was admitted, or a mirror's password could go to its neighbour.
      const headers = { ...incoming.headers, ...opened.headers, host: url.host };
      const mirror = mirrorServing(mirrors, url);
      if (mirror && READING.includes(method)) headers.authorization ??= mirror.authorization;
      const how = { method, path, headers, createConnection: () => socket };
      const outgoing = request(how, (answer) => {
        response.writeHead(answer.statusCode ?? 502, answer.rawHeaders);
        pipeline(answer, response, () => socket.destroy());
      });
      outgoing.on('error', () => response.destroy());
      incoming.pipe(outgoing);
    } catch (error) {
      response.writeHead(403).end(`${messageOf(error)}\n`);
    }
  }

  const server = createServer(relay).on('connect', tunnel).on('connection', track);
  return {
    refusals,
    accept: (client) => void server.emit('connection', client),
    forward(target, client) {
      track(client);
      openTunnel(target).then(
        (join) => join(client),
        () => client.destroy(),
      );
    },
    close() {
      isClosed = true;
      for (const socket of sockets) socket.destroy();
    },
  };
}
