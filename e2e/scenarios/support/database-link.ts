import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { deferred } from './plan';

/** Stands before a database, and holds back the first statement that has the text `holdAt`. */
export async function startDatabaseLink(databaseUrl: string, { holdAt }: { holdAt: string }) {
  const { hostname, port } = new URL(databaseUrl);
  const holding = deferred();
  let held: { database: Socket; bytes: Buffer[] } | undefined;
  let isDelivered = false;

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ host: hostname, port: Number(port), noDelay: true });
    database.pipe(client);
    client.on('data', (bytes) => {
      if (!held && bytes.includes(holdAt)) {
        held = { database, bytes: [] };
        holding.resolve();
      }
      if (held?.database === database && !isDelivered) held.bytes.push(bytes);
      else database.write(bytes);
    });
    client.on('error', () => {}).on('close', () => database.destroy());
    database.on('error', () => client.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());

  const url = new URL(databaseUrl);
  url.port = String(server.address().port);
  return {
    url: url.href,
    holding: holding.promise,
    /** Lets the statement through, and waits for the database's answer. */
    async deliver() {
      isDelivered = true;
      held.database.write(Buffer.concat(held.bytes));
      await once(held.database, 'data');
    },
  };
}
