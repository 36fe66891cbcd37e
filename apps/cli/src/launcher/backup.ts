import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { CoppiceError, messageOf } from '@coppice/core';
import {
  closeStore,
  describeDatabase,
  migrate,
  openStore,
  requireKnownMigrations,
  Vault,
} from '@coppice/db';
import { findPostgresClient, postgresProgram } from '@coppice/machine';
import { execa } from 'execa';
import { homeFolder } from '../home';
import { obtain } from '../machine/install';
import { claimHome, runningServer } from '../running-server';
import { makeHome } from './foreground';
import { withGivenSecret } from './node-process';
import { outsideServers } from './outside-servers';
import { clusterMajor, startCluster } from './postgres';

/** The queue is a cache, and BullMQ makes its tables again. */
const QUEUE_SCHEMA = 'bullmq';

function ownVault(): Vault {
  return new Vault(homeFolder(), withGivenSecret(process.env));
}

/** Runs this home's private database for as long as `work` takes, with no server or worker. */
async function withPrivateDatabase<Result>(
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const home = makeHome();
  const claim = claimHome(home);
  try {
    const cluster = await startCluster(home);
    return await work(cluster.url).finally(cluster.stop);
  } finally {
    claim.release();
  }
}

/** Runs pg_dump or pg_restore. The password goes in a variable, since others can read arguments. */
async function runClient(
  program: 'pg_dump' | 'pg_restore',
  server: { url: string; major: number },
  args: string[],
): Promise<string> {
  const path = await obtain(postgresProgram(server.major), () =>
    findPostgresClient(program, server.major),
  );
  const url = new URL(server.url);
  const PGPASSWORD = url.searchParams.get('password') ?? decodeURIComponent(url.password);
  url.password = '';
  if (url.searchParams.has('password')) url.searchParams.delete('password');
  const onlyReadsFile = args.includes('--list') || args.includes('--file=-');
  const connection = onlyReadsFile ? [] : ['--no-password', `--dbname=${url}`];
  const env = PGPASSWORD ? { PGPASSWORD } : {};
  const result = await execa(path, [...connection, ...args], { env, reject: false });
  if (!result.failed) return String(result.stdout);
  throw new CoppiceError('failed', String(result.stderr || result.shortMessage).trim());
}

/** Returns whether anything in it is encrypted. */
async function dump(url: string, file: string): Promise<boolean> {
  const { major, isCoppice, hasSealed } = await describeDatabase(url);
  if (!isCoppice) {
    throw new CoppiceError(
      'not_found',
      'Coppice has never run on this database. Check COPPICE_DATABASE_URL.',
    );
  }
  // Made here, so that it is private from its first byte, and moved into place only when whole.
  const draft = `${file}.${process.pid}.partial`;
  let output: number;
  try {
    output = openSync(draft, 'wx', 0o600);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CoppiceError(
      'invalid',
      `Cannot write ${file} (${code}). Choose a folder that exists, and that you can write in.`,
    );
  }
  try {
    const args = ['--format=custom', `--exclude-schema=${QUEUE_SCHEMA}`, `--file=${draft}`];
    await runClient('pg_dump', { url, major }, args);
    fsyncSync(output);
    renameSync(draft, file);
    return hasSealed;
  } finally {
    closeSync(output);
    rmSync(draft, { force: true });
  }
}

export async function backUp(
  file: string,
  mayReplace: boolean,
): Promise<{ file: string; bytes: number; secret_key: string | null }> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    throw new CoppiceError('invalid', `${file} is not a file. Name one, such as coppice.dump.`);
  }
  if (existing && !mayReplace) {
    throw new CoppiceError('conflict', `${file} exists. Choose another name, or add --force.`);
  }
  const home = homeFolder();
  const url = outsideServers().databaseUrl ?? runningServer(home)?.serving?.databaseUrl;
  if (!url && !clusterMajor(home)) {
    const message = `There is no database in ${home}. Set COPPICE_HOME or COPPICE_DATABASE_URL to the one to back up.`;
    throw new CoppiceError('not_found', message);
  }
  const hasSealed = await (url ? dump(url, file) : withPrivateDatabase((own) => dump(own, file)));
  return { file, bytes: statSync(file).size, secret_key: hasSealed ? ownVault().keySource : null };
}

/** The names in a dump of the table of migrations, whose rows are its only lines with tabs. */
function migrationsIn(script: string): string[] {
  return script.split('\n').flatMap((line) => line.split('\t')[3] ?? []);
}

interface Restored {
  plans: number;
  /** Why its secrets cannot be opened here yet. */
  key_problem: string | null;
}

async function load(url: string, file: string): Promise<Restored> {
  const { major, tables } = await describeDatabase(url);
  if (tables > 0) {
    const message =
      'The database is not empty, and a restore replaces nothing.\nSet COPPICE_HOME to a new folder, or COPPICE_DATABASE_URL to an empty database.';
    throw new CoppiceError('conflict', message);
  }
  const restore = (...args: string[]): Promise<string> =>
    runClient('pg_restore', { url, major }, [...args, '--', file]).catch((error) => {
      const message = `${file} could not be restored, and nothing was changed.\n${messageOf(error)}`;
      throw new CoppiceError('invalid', message);
    });
  const contents = await restore('--list');
  if (
    !['_prisma_migrations', 'journal', 'plans'].every((it) =>
      contents.includes(` TABLE public ${it} `),
    )
  ) {
    throw new CoppiceError('invalid', `${file} is a dump of another database than Coppice's.`);
  }
  requireKnownMigrations(
    migrationsIn(await restore('--data-only', '--table=_prisma_migrations', '--file=-')),
  );
  await restore('--single-transaction', '--no-owner', '--no-privileges');
  await migrate(url);
  const store = openStore(url);
  const problem = await ownVault()
    .findProblem(store.db)
    .finally(() => closeStore(store));
  return { plans: (await describeDatabase(url)).plans, key_problem: problem?.message ?? null };
}

export async function restore(file: string): Promise<Restored & { file: string }> {
  if (!existsSync(file)) throw new CoppiceError('not_found', `${file} does not exist.`);
  const { databaseUrl } = outsideServers();
  const into = (url: string): Promise<Restored> => load(url, file);
  return { file, ...(await (databaseUrl ? into(databaseUrl) : withPrivateDatabase(into))) };
}
