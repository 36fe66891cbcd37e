import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';

export interface PortForwarder {
  port: number;
  close(): void;
}

/** A loopback port that leads to a Unix socket. `socketPath` is asked only when somebody knocks. */
export async function forwardPort(socketPath: () => Promise<string>): Promise<PortForwarder> {
  const clients = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    client.on('error', () => client.destroy()).on('close', () => clients.delete(client));
    socketPath().then(
      (path) => {
        const upstream = connect({ path });
        pipeline(client, upstream, client, () => upstream.destroy());
      },
      () => client.destroy(),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const client of clients) client.destroy();
    },
  };
}
