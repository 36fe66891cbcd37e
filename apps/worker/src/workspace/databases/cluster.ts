import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CoppiceError, clip } from '@coppice/core/base';
import { CLUSTER_LOCALE, type PostgresPrograms } from '@coppice/machine';
import type { Client } from 'pg';
import { destroy } from '../../files/folder';
import type { Isolation, Mount, MountPlan, SandboxedProcess } from '../../isolation/isolation';
import { connect } from '../../resources/postgres/connection';

const ADMIN = 'coppice_admin';

/** Nothing here has to survive a crash. */
const SETTINGS = [
  'fsync=off',
  'full_page_writes=off',
  'synchronous_commit=off',
  'wal_level=minimal',
  'max_wal_senders=0',
  'max_connections=300',
  'lc_messages=C',
  'log_min_error_statement=panic',
];

/** Makes the cluster and serves it. With no folder of programs, they are those on the PATH. */
const SERVE = `set -e; programs=$1 folder=$2; shift 2
(umask 077; printf %s "$ADMIN_PASSWORD" >"$folder/password"); unset ADMIN_PASSWORD
"$programs"initdb --pgdata="$folder/data" --username=${ADMIN} --pwfile="$folder/password" --auth=scram-sha-256 --encoding=UTF8 --locale="$LC_ALL" --no-sync >/dev/null
exec "$programs"postgres -D "$folder/data" "$@"`;

const PORT = 5432;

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
 * A throwaway PostgreSQL server for copies. The worker reaches it by a socket, and it runs in a sandbox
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

  static async start(
    programs: PostgresPrograms,
    folder: string,
    isolation: Isolation,
  ): Promise<Cluster> {
    await mkdir(folder, { recursive: true });
    // A socket's path is limited to about 100 bytes, and a home's is not.
    const cluster = new Cluster(
      programs.folder,
      folder,
      await mkdtemp(join(tmpdir(), 'coppice-pg-')),
    );
    await cluster.serve(isolation, programs.major);
    return cluster;
  }

  get socket(): string {
    return join(this.sockets, `.s.PGSQL.${PORT}`);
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

  private launch(isolation: Isolation, major: number): Promise<SandboxedProcess> {
    const { programs, folder, sockets, password: ADMIN_PASSWORD } = this;
    const argv = (from: string, where: string, ...own: string[]): string[] => [
      ...['/bin/sh', '-c', SERVE, 'sh', from, where],
      ...[...SETTINGS, ...own].flatMap((setting) => ['-c', setting]),
    ];
    if (isolation.servePostgres)
      return isolation.servePostgres({
        major,
        argv: argv('', '/var/tmp', 'listen_addresses=127.0.0.1', 'unix_socket_directories='),
        variables: { LC_ALL: 'C.UTF-8', ADMIN_PASSWORD },
        port: PORT,
        socket: this.socket,
      });
    return isolation.spawn({
      ...this.planMounts(),
      argv: argv(`${programs}/`, folder, 'listen_addresses=', `unix_socket_directories=${sockets}`),
      variables: { LC_ALL: CLUSTER_LOCALE, ADMIN_PASSWORD },
      hidden: [],
      network: null,
      limits: null,
      scratch: folder,
      signal: new AbortController().signal,
      orphanSignal: 'QUIT',
    });
  }

  private async serve(isolation: Isolation, major: number): Promise<void> {
    const { folder, sockets } = this;
    const server = await this.launch(isolation, major);
    server.stdout.resume();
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
    return connect({ ...login, host: this.sockets, port: PORT, ssl: false });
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
