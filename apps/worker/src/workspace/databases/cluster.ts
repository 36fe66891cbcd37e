import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CoppiceError, clip } from '@coppice/core/base';
import { CLUSTER_LOCALE } from '@coppice/machine';
import type { Client } from 'pg';
import { destroy } from '../../files/folder';
import type { Isolation, Mount, MountPlan } from '../../isolation/isolation';
import { connect } from '../../resources/postgres/connection';

const ADMIN = 'coppice_admin';

/** Nothing here has to survive a crash. */
const SETTINGS = [
  'listen_addresses=',
  'fsync=off',
  'full_page_writes=off',
  'synchronous_commit=off',
  'wal_level=minimal',
  'max_wal_senders=0',
  'max_connections=300',
  'lc_messages=C',
  'log_min_error_statement=panic',
];

/** Makes the cluster and serves it. */
const SERVE = `set -e; programs=$1 data=$2 secret=$3; shift 3
"$programs/initdb" --pgdata="$data" --username=${ADMIN} --pwfile="$secret" --auth=scram-sha-256 --encoding=UTF8 --locale=${CLUSTER_LOCALE} --no-sync >/dev/null
exec "$programs/postgres" -D "$data" "$@"`;

export interface Login {
  user: string;
  password: string;
  database: string;
}

export function newName(stem: string): string {
  return `${stem}_${randomBytes(8).toString('hex')}`;
}

export function newPassword(): string {
  return randomBytes(24).toString('hex');
}

/**
 * A throwaway PostgreSQL server for copies. It has a socket and no port, and runs in a sandbox
 * with no network, so that no SQL can reach the machine or a real database.
 */
export class Cluster {
  private isRunning = true;
  private readonly password = newPassword();

  private constructor(
    /** The folder of PostgreSQL's programs. */
    readonly programs: string,
    readonly folder: string,
    private readonly sockets: string,
  ) {}

  static async start(programs: string, folder: string, isolation: Isolation): Promise<Cluster> {
    await mkdir(folder, { recursive: true });
    // A socket's path is limited to about 100 bytes, and a home's is not.
    const cluster = new Cluster(programs, folder, await mkdtemp(join(tmpdir(), 'coppice-pg-')));
    await cluster.serve(isolation);
    return cluster;
  }

  get socket(): string {
    return join(this.sockets, '.s.PGSQL.5432');
  }

  get isAlive(): boolean {
    return this.isRunning && existsSync(this.socket) && existsSync(this.folder);
  }

  private planMounts(): MountPlan {
    const { programs, folder, sockets } = this;
    const inPlace = (path: string, writable = false): Mount => ({
      source: path,
      target: path,
      writable,
    });
    const installation = ['bin', 'lib', 'share'].map((name) => join(dirname(programs), name));
    return {
      cwd: inPlace(folder),
      home: inPlace(folder, true),
      mounts: [
        ...installation.filter(existsSync).map((path) => inPlace(path)),
        inPlace(sockets, true),
      ],
    };
  }

  private async serve(isolation: Isolation): Promise<void> {
    const { programs, folder, sockets } = this;
    const secret = join(folder, 'password');
    await writeFile(secret, this.password, { mode: 0o600 });
    const settings = [...SETTINGS, `unix_socket_directories=${sockets}`].flatMap((it) => [
      '-c',
      it,
    ]);
    const server = await isolation.spawn({
      ...this.planMounts(),
      argv: ['/bin/sh', '-c', SERVE, 'sh', programs, join(folder, 'data'), secret, ...settings],
      variables: { LC_ALL: CLUSTER_LOCALE },
      hidden: [],
      network: null,
      scratch: folder,
      signal: new AbortController().signal,
      orphanSignal: 'QUIT',
    });
    const tidy = (): void => rmSync(sockets, { recursive: true, force: true });
    process.once('exit', tidy);
    const ended = server.ended.finally(() => {
      this.isRunning = false;

      process.off('exit', tidy);
      tidy();
      return destroy(folder);
    });

    let said = '';
    const ready = new Promise<true>((resolve) => {
      server.stderr.on('data', (chunk: Buffer) => {
        said = clip(said + chunk.toString(), 4000);
        if (said.includes('ready to accept connections')) resolve(true);
      });
    });
    if ((await Promise.race([ready, ended])) === true) return;
    const message = `The server for copies of databases did not start: ${said.trim()}`;
    throw new CoppiceError('no_database_server', message);
  }

  connect(login: Login): Promise<Client> {
    return connect({ ...login, host: this.sockets, port: 5432, ssl: false });
  }

  /** Variables with which PostgreSQL's own programs reach it. */
  variablesFor({ user, password, database }: Login): Record<string, string> {
    return { PGHOST: this.sockets, PGUSER: user, PGPASSWORD: password, PGDATABASE: database };
  }

  async asAdmin<Result>(
    use: (client: Client) => Promise<Result>,
    database = 'postgres',
  ): Promise<Result> {
    const client = await this.connect({ user: ADMIN, password: this.password, database });
    return use(client).finally(() => client.end());
  }

  /** One at a time, since making or dropping a database cannot share a transaction. */
  administer(...statements: string[]): Promise<void> {
    return this.asAdmin(async (client) => {
      for (const sql of statements) await client.query(sql);
    });
  }
}
