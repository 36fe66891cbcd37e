import { delimiter, dirname, join } from 'node:path';
import { CoppiceError, messageOf, operationFrom } from '@coppice/core';
import { migrate } from '@coppice/db';
import { BUBBLEWRAP } from '@coppice/machine';
import { logFile } from '../home';
import { ROOT, shellPath } from '../installation';
import { obtainProgram } from '../machine/install';
import { runningServer, type Servers } from '../running-server';
import { Child } from './child';
import { type Foreground, runInForeground } from './foreground';
import { logLine, logsToStdout, tell } from './logs';
import { NODE, serviceEnvironment } from './node-process';
import { outsideServers } from './outside-servers';
import { probePort } from './ports';
import { supervise } from './service';

/** Where a worker serves its probes and metrics, in place of what the variables say. */
export interface WorkerOptions {
  host?: string;
  port?: number;
}

async function monitorVariables(options: WorkerOptions): Promise<NodeJS.ProcessEnv> {
  const { COPPICE_WORKER_HOST, COPPICE_WORKER_PORT } = operationFrom(process.env);
  const { host = COPPICE_WORKER_HOST, port = COPPICE_WORKER_PORT } = options;
  if (!port) return {};
  await probePort(port, host).catch(({ code }) => {
    const message = `The worker cannot serve its probes on port ${port} of ${host} (${code}). Each worker needs a free port of its own.`;
    throw new CoppiceError('port_unavailable', message);
  });
  return { COPPICE_WORKER_HOST: host, COPPICE_WORKER_PORT: String(port) };
}

/** The PATH of a worker, with bubblewrap on it wherever that can be had. */
export async function workerPath(): Promise<string> {
  const folders = [...shellPath(), dirname(process.execPath)];
  try {
    if (process.platform === 'linux') folders.push(dirname(await obtainProgram(BUBBLEWRAP)));
  } catch (error) {
    tell('warn', messageOf(error));
  }
  return [...new Set(folders)].join(delimiter);
}

export async function startWorker(
  run: Foreground,
  servers: Servers,
  path: string,
  options: WorkerOptions = {},
): Promise<void> {
  const monitor = await monitorVariables(options);
  const title = 'The worker';
  const start = (signal?: AbortSignal): Promise<Child> => {
    const child = new Child({
      title,
      command: [...NODE, join(ROOT, 'apps/worker/dist/main.js')],
      env: { ...serviceEnvironment(run.home, servers), ...monitor, PATH: path },
      cwd: run.home,
      log: logFile(run.home, 'worker'),
      ipc: true,
      stop: { signal: 'SIGTERM', graceSeconds: 15 },
    });
    let isReady = false;
    child.process.on('message', (message) => {
      isReady ||= message === 'ready';
    });
    return child.until(() => isReady, signal);
  };
  run.keep(await supervise(title, start, run.signal));
}

function serversFor(home: string): Servers {
  const { databaseUrl, redisUrl } = outsideServers();
  const servers = databaseUrl ? { databaseUrl, redisUrl } : runningServer(home)?.serving;
  if (servers) return servers;
  throw new CoppiceError(
    'unreachable',
    `A worker needs a database, and Coppice is not running with the data in ${home}.\n` +
      'Set COPPICE_DATABASE_URL, or first run: agents up',
  );
}

export function runWorker(options: WorkerOptions): Promise<void> {
  return runInForeground(async (run) => {
    const servers = serversFor(run.home);
    await migrate(servers.databaseUrl);
    await startWorker(run, servers, await workerPath(), options);
    if (logsToStdout()) return logLine('info', 'Worker ready');
    console.log(`Worker ready. It logs to ${logFile(run.home, 'worker')}. Ctrl-C stops it.`);
  });
}
