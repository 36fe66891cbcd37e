import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { connect, type Socket } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { messageOf } from '@coppice/core/base';
import { admit, endpointOf, type NetworkPolicy } from './network-policy';

export interface RunningProxy {
  /** Why connections were refused, for the command's output. */
  refusals: Set<string>;
  close(): void;
}

/** An HTTP proxy on a Unix socket: the only way out of a sandbox. It lives as long as one command. */
export async function startProxy(socketPath: string, policy: NetworkPolicy): Promise<RunningProxy> {
  const refusals = new Set<string>();
  const sockets = new Set<Duplex>();
  const track = (socket: Duplex): void => {
    sockets.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  };

  async function dial(url: string): Promise<Socket> {
    const { host, port } = endpointOf(url);
    const admission = await admit(policy, host, port);
    if (!admission.allowed) {
      refusals.add(admission.reason);
      throw new Error(admission.reason);
    }
    const addresses = admission.addresses.map((address) => ({
      address,
      family: address.includes(':') ? 6 : 4,
    }));
    const upstream = connect({
      host,
      port,
      allowHalfOpen: true,
      autoSelectFamily: true,
      lookup: (_host, _options, done) => done(null, addresses),
    });
    track(upstream);
    await once(upstream, 'connect');
    return upstream;
  }

  async function tunnel({ url }: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    try {
      const upstream = await dial(`http://${url}`);
      client.write('HTTP/1.1 200 Connection established\r\n\r\n');
      upstream.write(head);
      pipeline(client, upstream, client, () => upstream.destroy());
    } catch (error) {
      client.end(`HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n${messageOf(error)}\n`);
    }
  }

  async function relay(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const { url = '', method, headers } = incoming;
      const upstream = await dial(url);
      const outgoing = request(
        url,
        { method, headers, createConnection: () => upstream },
        (answer) => {
          response.writeHead(answer.statusCode ?? 502, answer.rawHeaders);
          pipeline(answer, response, () => upstream.destroy());
        },
      );
      outgoing.on('error', () => response.destroy());
      incoming.pipe(outgoing);
    } catch (error) {
      response.writeHead(403).end(`${messageOf(error)}\n`);
    }
  }

  const server = createServer(relay)
    .on('connect', tunnel)
    .on('connection', track)
    .listen(socketPath);
  await once(server, 'listening');
  return {
    refusals,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
