import { type AddressInfo, createServer } from 'node:net';

/** Checks that a port can be listened on, and returns it. Port 0 stands for any that is free. */
export function probePort(port: number, host: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).once('error', reject);
    server.listen(port, host, () => {
      const address = server.address() as AddressInfo;
      server.close(() => resolve(address.port));
    });
  });
}
