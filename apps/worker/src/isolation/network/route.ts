import { once } from 'node:events';
import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { basicAuthorization } from '@coppice/machine/company-network';
import { endpointOf } from './network-policy';
import { trustedContext } from './trust';

// The ways from the worker to a host: directly, or through the company's proxy.

export interface Route {
  host: string;
  port: number;
  /** Those that the policy has admitted. */
  addresses: string[];
  proxy: URL | undefined;
}

/** Is told of each socket as it is made, so that all can be closed. */
export type Track = (socket: Socket) => void;

export async function secure(socket: Socket, host: string, track: Track): Promise<Socket> {
  const servername = isIP(host) ? undefined : host;
  const secured = connectTls({ socket, host, servername, secureContext: trustedContext() });
  track(secured);
  await once(secured, 'secureConnect');
  return secured;
}

export async function connectToProxy(proxy: URL, track: Track): Promise<Socket> {
  const { host, port } = endpointOf(proxy.href);
  const socket = connect({ host, port, allowHalfOpen: true, autoSelectFamily: true });
  track(socket);
  await once(socket, 'connect');
  return proxy.protocol === 'https:' ? secure(socket, host, track) : socket;
}

export function proxyHeaders(proxy: URL): OutgoingHttpHeaders {
  const authorization = basicAuthorization(proxy);
  return authorization ? { 'proxy-authorization': authorization } : {};
}

async function tunnelThrough(proxy: URL, { host, port }: Route, track: Track): Promise<Socket> {
  const socket = await connectToProxy(proxy, track);
  const path = `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
  const headers = { host: path, ...proxyHeaders(proxy) };
  const asking = request({ method: 'CONNECT', path, headers, createConnection: () => socket });
  const [answer, , head] = (await once(asking.end(), 'connect')) as [
    IncomingMessage,
    Socket,
    Buffer,
  ];
  if (answer.statusCode !== 200) {
    socket.destroy();
    throw new Error(`the proxy at ${proxy.host} answered ${answer.statusCode}`);
  }
  socket.unshift(head);
  return socket;
}

export async function connectBy(route: Route, track: Track): Promise<Socket> {
  const { host, port, proxy } = route;
  if (proxy) return tunnelThrough(proxy, route, track);
  const addresses = route.addresses.map((address) => ({ address, family: isIP(address) }));
  const socket = connect({
    host,
    port,
    allowHalfOpen: true,
    autoSelectFamily: true,
    lookup: (_host, _options, done) => done(null, addresses),
  });
  track(socket);
  await once(socket, 'connect');
  return socket;
}
