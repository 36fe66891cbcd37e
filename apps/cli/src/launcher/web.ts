import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { CoppiceError, messageOf } from '@coppice/core';
import { keptSecret, logFile } from '../home';
import { ROOT } from '../installation';
import type { Servers } from '../running-server';
import { Child } from './child';
import type { Foreground } from './foreground';
import { NODE, serviceEnvironment } from './node-process';
import { probePort } from './ports';
import { supervise } from './service';

const DEFAULT_PORT = 4270;
const SPARE_PORTS = 20;
const LOOPBACK_OF: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

export interface Listener {
  host: string;
  port: number;
  /** How this machine reaches it. */
  url: string;
  /** How browsers reach it. */
  publicUrl: string;
}

function cannotListen(error: unknown, host: string, port: number): CoppiceError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE' || code === 'EACCES') {
    const cause = code === 'EACCES' ? 'needs more privileges' : 'is already in use';
    const advice = `Choose another, for example: agents up --port ${code === 'EACCES' ? DEFAULT_PORT : port + 1}`;
    return new CoppiceError('port_unavailable', `Port ${port} on ${host} ${cause}.\n${advice}`);
  }
  const advice = 'Give --host an address of this machine, or 0.0.0.0 for all of them.';
  return new CoppiceError(
    'invalid',
    `Cannot listen on "${host}" (${messageOf(error)}).\n${advice}`,
  );
}

/** The port that was asked for, or else the first free one from the default up. */
async function freePort(host: string, asked: number | undefined): Promise<number> {
  for (let port = asked ?? DEFAULT_PORT; ; port += 1) {
    try {
      return await probePort(port, host);
    } catch (error) {
      const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      const mayMoveOn = isBusy && asked === undefined && port < DEFAULT_PORT + SPARE_PORTS;
      if (!mayMoveOn) throw cannotListen(error, host, port);
    }
  }
}

function publicOrigin(): string | undefined {
  const given = process.env.COPPICE_PUBLIC_URL?.trim();
  if (!given) return undefined;
  if (/^https?:\/\/[^/]+\/?$/i.test(given) && URL.canParse(given)) return new URL(given).origin;
  const example = 'such as https://coppice.example.com, with no path';
  throw new CoppiceError('invalid', `COPPICE_PUBLIC_URL must be an origin ${example}.`);
}

export async function chooseListener(host: string, asked: number | undefined): Promise<Listener> {
  const port = await freePort(host, asked);
  const near = LOOPBACK_OF[host] ?? host;
  const url = new URL(`http://${isIPv6(near) ? `[${near}]` : near}:${port}`).origin;
  return { host, port, url, publicUrl: publicOrigin() ?? url };
}

/** Another home's server may have taken the port, so this one has to name itself. */
async function isHealthy(url: string, startId: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/api/health`, { signal: AbortSignal.timeout(10_000) });
    await response.body?.cancel();
    return response.ok && response.headers.get('coppice-start-id') === startId;
  } catch {
    return false;
  }
}

export async function startWeb(
  run: Foreground,
  servers: Servers,
  listener: Listener,
): Promise<void> {
  const title = 'The web server';
  const folder = join(ROOT, 'apps/web');
  const { host, port, url, publicUrl } = listener;
  // A release has Next's standalone server, which takes its address from the environment.
  const args = existsSync(join(folder, 'server.js'))
    ? ['server.js']
    : ['node_modules/next/dist/bin/next', 'start', `--hostname=${host}`, `--port=${port}`];
  const env = {
    ...serviceEnvironment(run.home, servers),
    COPPICE_PUBLIC_URL: publicUrl,
    COPPICE_LISTEN_HOST: host,
    COPPICE_AUTH_SECRET:
      process.env.COPPICE_AUTH_SECRET || keptSecret(join(run.home, 'auth-secret')),
    COPPICE_START_ID: randomUUID(),
    HOSTNAME: host,
    PORT: String(port),
    NODE_ENV: 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    // Next's own handler waits for every connection to end, and an event stream never does.
    NEXT_MANUAL_SIG_HANDLE: '1',
  };
  const start = (signal?: AbortSignal): Promise<Child> =>
    new Child({
      title,
      command: [...NODE, ...args],
      env,
      cwd: folder,
      log: logFile(run.home, 'web'),
      stop: { signal: 'SIGTERM', graceSeconds: 2 },
    }).until(() => isHealthy(url, env.COPPICE_START_ID), signal);
  run.keep(await supervise(title, start, run.signal));
}
