import { once } from 'node:events';
import { connect } from 'node:net';
import { execa } from 'execa';
import { probePort } from '../../apps/cli/src/launcher/ports';
import { printed } from './product';

const HOST = '127.0.0.1';

/** A Redis on loopback that keeps nothing on disk. */
export function redisCommand(port: number): string[] {
  return ['redis-server', '--port', String(port), '--bind', HOST, '--save', ''];
}

export async function startRedis() {
  const port = await probePort(0, HOST);
  const [program, ...args] = redisCommand(port);
  const redis = execa(program, args, { reject: false });
  await printed(redis, /Ready to accept/);
  return {
    url: `redis://${HOST}:${port}`,
    async stop() {
      redis.kill();
      await redis;
    },
  };
}

/** Sends one command, and returns its short reply. */
export async function tellRedis(port: number, command: string): Promise<string> {
  const socket = connect(port, HOST);
  socket.write(`${command}\r\n`);
  const [reply] = await once(socket, 'data').finally(() => socket.destroy());
  return String(reply).slice(1).trim();
}
