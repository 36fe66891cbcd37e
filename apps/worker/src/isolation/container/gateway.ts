// Runs in a small container of its own, whose loopback the project's container shares. The worker
// speaks HTTP/2 to it over its standard input and output, so it needs no socket or program of the
// machine, and works where the engine is in a virtual one. It imports nothing but Node.
//   /listen/PORT   listens while the request is open, and sends a line with an id for each client
//   /take/ID       joins the request to that client
//   /dial/PORT     joins the request to a new connection
import { createServer as createHttp2Server, type ServerHttp2Stream } from 'node:http2';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { Duplex, pipeline } from 'node:stream';

const HOST = '127.0.0.1';
const waiting = new Map<string, Socket>();
const listening = new Map<number, Server>();
let clients = 0;

function splice(stream: ServerHttp2Stream, socket: Socket | undefined): void {
  stream.respond({ ':status': socket ? 200 : 404 }, { endStream: !socket });
  if (!socket) return;
  stream.on('close', () => stream.rstCode && socket.destroy());
  pipeline(stream, socket, (error) => error && socket.destroy());
  pipeline(socket, stream, () => {});
}

function listen(stream: ServerHttp2Stream, port: number): void {
  const server = createServer({ allowHalfOpen: true, pauseOnConnect: true, noDelay: true });
  const own = new Set<string>();
  // The request of the last command may not have been seen to close yet.
  listening.get(port)?.close();
  listening.set(port, server);
  server.on('connection', (client) => {
    const id = String(++clients);
    waiting.set(
      id,
      client.on('error', () => client.destroy()),
    );
    own.add(id);
    stream.write(`${id}\n`);
  });
  server.on('error', () => stream.close());
  server.listen(port, HOST, () => stream.closed || stream.respond());
  stream.on('close', () => {
    server.close();
    for (const id of own) take(id)?.destroy();
  });
}

function take(id: string): Socket | undefined {
  const client = waiting.get(id);
  waiting.delete(id);
  return client;
}

const server = createHttp2Server({ maxSessionMemory: 1000 });
server.on('stream', (stream: ServerHttp2Stream, headers) => {
  const [, verb, argument = ''] = (headers[':path'] ?? '').split('/');
  const port = Number(argument);
  stream.on('error', () => {});
  if (verb === 'listen') listen(stream, port);
  else if (verb === 'take') splice(stream, take(argument));
  else splice(stream, connect({ host: HOST, port, allowHalfOpen: true, noDelay: true }));
});
process.stdin.on('end', () => process.exit(0));
server.emit('connection', Duplex.from({ readable: process.stdin, writable: process.stdout }));
