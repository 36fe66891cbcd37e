import {
  chownSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CoppiceError, messageOf } from '@coppice/core';
import { CLUSTER_LOCALE, findPostgres, postgresProgram } from '@coppice/machine';
import { execa } from 'execa';
import { keptSecret, logFile, readIfPresent, writePrivate } from '../home';
import { obtain } from '../machine/install';
import { runningProcess } from '../machine/processes';
import { Child } from './child';
import { probePort } from './ports';
import { type Account, accountFor } from './postgres-account';
import { type Service, supervise } from './service';

const HOST = '127.0.0.1';
const NAME = 'coppice';
/** The user's own PG* variables are meant for another server. */
const ENV = { PATH: process.env.PATH, LC_ALL: CLUSTER_LOCALE };
const START_TRIES = 5;

export interface Cluster extends Service {
  url: string;
}

interface Layout {
  folder: string;
  data: string;
  programs: string;
  account: Account;
  log: string;
}

/** The major version that wrote this home's database, if it has one. */
export function clusterMajor(home: string): number | undefined {
  return Number(readIfPresent(join(home, 'postgres', 'data', 'PG_VERSION'))) || undefined;
}

async function programsFor(home: string): Promise<string> {
  const major = clusterMajor(home);
  try {
    return (await obtain(postgresProgram(major), () => findPostgres(major))).folder;
  } catch (error) {
    const cause = major
      ? `The database in ${home} was made by PostgreSQL ${major}, and only that version can open it.\n`
      : '';
    const advice = 'Or set COPPICE_DATABASE_URL to a server that you already have.';
    throw new CoppiceError('missing_program', `${cause}${messageOf(error)}\n${advice}`);
  }
}

/** Builds the cluster beside its place and moves it in, so a crash leaves nothing half-made. */
async function initialise(
  { folder, data, programs, account }: Layout,
  password: string,
): Promise<void> {
  const draft = `${data}.new`;
  const passwordFile = join(folder, 'initial-password');
  const run = async (program: string, args: string[], input = ''): Promise<void> => {
    const [command = '', ...rest] = [...account.prefix, join(programs, program), ...args];
    const options = { ...account.ids, env: ENV, extendEnv: false, cwd: '/', input, reject: false };
    const { failed, stderr, shortMessage } = await execa(command, rest, options);
    if (!failed) return;
    const cause = stderr || shortMessage;
    throw new CoppiceError(
      'start_failed',
      `The database in ${folder} could not be made:\n${cause}`,
    );
  };
  rmSync(draft, { recursive: true, force: true });
  writePrivate(passwordFile, password);
  const { uid, gid } = statSync(folder);
  if (process.getuid?.() === 0) chownSync(passwordFile, uid, gid);
  try {
    await run('initdb', [
      `--pgdata=${draft}`,
      `--username=${NAME}`,
      `--pwfile=${passwordFile}`,
      `--locale=${CLUSTER_LOCALE}`,
      '--encoding=UTF8',
      '--auth=scram-sha-256',
      '--no-sync',
    ]);
  } finally {
    rmSync(passwordFile);
  }
  await run('postgres', ['--single', '-F', '-D', draft, 'postgres'], `CREATE DATABASE ${NAME}\n`);
  renameSync(draft, data);
}

function readPidFile(data: string): { pid: number; status?: string } {
  const lines = readIfPresent(join(data, 'postmaster.pid'))?.split('\n') ?? [];
  return { pid: Number(lines[0]), status: lines[7]?.trim() };
}

/** Stops a server that a killed launcher left behind, and never a process that inherited its id. */
async function clearLeftovers(data: string): Promise<void> {
  const { pid } = readPidFile(data);
  const isOurs = (): boolean => runningProcess(pid)?.command.includes(`-D ${data} `) ?? false;
  if (pid > 0 && isOurs()) {
    process.kill(pid, 'SIGINT');
    for (let waited = 0; isOurs(); waited += 25) {
      if (waited > 60_000) {
        const message = `An earlier PostgreSQL (process ${pid}) will not stop. End it, then try again.`;
        throw new CoppiceError('start_failed', message);
      }
      await pause(25);
    }
  }
  // PostgreSQL still refuses to start while any process of the old server holds its shared memory.
  rmSync(join(data, 'postmaster.pid'), { force: true });
}

async function launch(layout: Layout, port: number, signal?: AbortSignal): Promise<Child> {
  const { data, programs, account, log } = layout;
  await clearLeftovers(data);
  const settings = [
    `listen_addresses=${HOST}`,
    `port=${port}`,
    // A socket's path is limited to about 100 bytes, and a home's is not.
    'unix_socket_directories=',
    'max_connections=200',
  ].flatMap((setting) => ['-c', setting]);
  const child = new Child({
    title: 'PostgreSQL',
    command: [...account.prefix, join(programs, 'postgres'), '-D', data, ...settings],
    ...account.ids,
    env: ENV,
    cwd: '/',
    log,
    stop: { signal: 'SIGINT', graceSeconds: 60 },
  });
  return child.until(() => {
    const { pid, status } = readPidFile(data);
    return pid === child.process.pid && status === 'ready';
  }, signal);
}

/** Runs this home's private PostgreSQL on loopback, behind a password, and restarts it if it dies. */
export async function startCluster(home: string, signal?: AbortSignal): Promise<Cluster> {
  const programs = await programsFor(home);
  mkdirSync(join(home, 'postgres'), { recursive: true, mode: 0o700 });
  const folder = realpathSync(join(home, 'postgres'));
  const account = await accountFor(folder, join(programs, 'postgres'));
  const data = join(folder, 'data');
  const layout: Layout = { folder, data, programs, account, log: logFile(home, 'postgres') };
  const password = keptSecret(join(folder, 'password'));
  if (!existsSync(data)) await initialise(layout, password);
  await clearLeftovers(data);

  // The port stays the same where it can, so that other workers of this home find it again.
  const portFile = join(folder, 'port');
  for (let tries = 1; ; tries += 1) {
    const kept = Number(readIfPresent(portFile)) || 0;
    const port = await probePort(kept, HOST).catch(() => probePort(0, HOST));
    try {
      const { stop } = await supervise(
        'PostgreSQL',
        (abort) => launch(layout, port, abort),
        signal,
      );
      writePrivate(portFile, String(port));
      return { url: `postgresql://${NAME}:${password}@${HOST}:${port}/${NAME}`, stop };
    } catch (error) {
      const passes = /still in use|could not bind/.test(messageOf(error));
      if (!passes || tries === START_TRIES) throw error;
      await pause(tries * 200);
    }
  }
}
