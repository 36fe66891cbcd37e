// Runs inside a sandbox, which has no network but its own loopback. It joins ports there to the
// worker's proxy on a mounted socket, then starts the command. It is mounted alone, so it imports
// nothing but Node.
//   bridge SOCKET PORT FORWARDS PROGRAM [ARGUMENT]...      FORWARDS is a JSON list of HOST:PORT
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer, type Socket } from 'node:net';
import { constants } from 'node:os';
import { pipeline } from 'node:stream';

const [socketPath = '', proxyPort = '', forwards = '[]', program = '', ...args] =
  process.argv.slice(2);

function splice(a: Socket, b: Socket): void {
  pipeline(a, b, a, () => b.destroy());
}

async function serve(port: number, onClient: (client: Socket) => void): Promise<void> {
  const server = createServer({ allowHalfOpen: true }, onClient).listen(port, '127.0.0.1');
  await once(server, 'listening');
}

function tunnel(target: string, client: Socket): void {
  client.on('error', () => client.destroy());
  request({ socketPath, method: 'CONNECT', path: target })
    .on('connect', (response, upstream, head) => {
      upstream.unshift(head);
      if (response.statusCode === 200) splice(client, upstream);
      else client.destroy();
    })
    .on('error', () => client.destroy())
    .end();
}

for (const target of JSON.parse(forwards) as string[]) {
  await serve(Number(target.split(':').at(-1)), (client) => tunnel(target, client));
}
await serve(Number(proxyPort), (client) =>
  splice(client, connect({ path: socketPath, allowHalfOpen: true })),
);

const { COMMAND_NODE_OPTIONS: NODE_OPTIONS, ...env } = process.env;
spawn(program, args, { stdio: 'inherit', env: { ...env, NODE_OPTIONS } }).on(
  'exit',
  (status, signal) => {
    process.exit(status ?? 128 + (signal ? constants.signals[signal] : 0));
  },
);
