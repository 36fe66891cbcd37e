import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashOf } from '@coppice/core/base';
import type { Resource } from '@coppice/core/definitions';
import { CLUSTER_LOCALE, findPostgres } from '@coppice/machine';
import { execa } from 'execa';
import pg, { type Client } from 'pg';
import type { Isolation } from '../../isolation/isolation';
import { inTurn } from '../../process/turns';
import { addressOf, inRealDatabase } from '../../resources/postgres/connection';
import { readMarker } from '../../resources/postgres/marker';
import { OWN_SCHEMA } from '../../resources/postgres/schema';
import { unavailable } from '../../resources/resource';
import { Cluster, type Login, newName, newPassword } from './cluster';

/** A template holds real data, so one whose plan has gone elsewhere does not linger. */
const IDLE_MS = 15 * 60_000;

/** These hold credentials, or would need a superuser at work in every copy. */
const LEFT_OUT = /^\d+; \d+ \d+ (USER MAPPING|EVENT TRIGGER|COMMENT - EVENT TRIGGER) /;

/** A dump of a real database, from which copies are cloned. Nobody connects to it. */
export interface Template {
  cluster: Cluster;
  /** Names both the database and the role that owns all that is in it. */
  name: string;
  searchPath: string;
  /** The plan had already landed in the real database when it was dumped. */
  hasLanded: boolean;
}

/** Names a template. Each tree of plans has its own, so that its rows are no older than it is. */
export interface Wanted {
  resource: Resource;
  attempt: number;
  rootId: string;
  isolation: Isolation;
  signal: AbortSignal;
}

interface Facts {
  major: number;
  encoding: string;
  collation: string;
  searchPath: string;
  roles: string[];
}

async function factsOf(client: Client): Promise<Facts | undefined> {
  const { rows } = await client.query<Facts>(`
    SELECT current_setting('server_version_num')::int / 10000 AS major,
      pg_encoding_to_char(encoding) AS encoding, datcollate AS collation,
      replace(current_setting('search_path'), '"$user"', quote_ident(current_user)) AS "searchPath",
      ARRAY(SELECT rolname::text FROM pg_roles WHERE rolname !~ '^pg_') AS roles
    FROM pg_database WHERE datname = current_database()`);
  return rows[0];
}

async function runClient(
  { resource, signal }: Wanted,
  program: string,
  args: string[],
  variables: Record<string, string | undefined> = {},
): Promise<void> {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, LC_MESSAGES: 'C', ...variables };
  const options = {
    env,
    extendEnv: false,
    reject: false,
    cancelSignal: signal,
    stdin: 'ignore',
  } as const;
  const { failed, stderr, originalMessage } = await execa(program, args, options);
  signal.throwIfAborted();
  if (failed) throw unavailable(resource, `it cannot be copied: ${stderr || originalMessage}`);
}

async function dump(wanted: Wanted, programs: string, file: string): Promise<void> {
  const flags = [
    '--format=custom',
    '--compress=1',
    '--no-password',
    '--no-privileges',
    '--lock-wait-timeout=60000',
  ];
  const skipped = [
    '--no-publications',
    '--no-subscriptions',
    '--no-security-labels',
    `--exclude-schema=${OWN_SCHEMA}`,
  ];
  const args = [...flags, ...skipped, `--file=${file}`];
  await runClient(wanted, join(programs, 'pg_dump'), args, addressOf(wanted.resource).variables);
}

async function createEmpty(
  cluster: Cluster,
  { database, password }: Login,
  facts: Facts,
): Promise<void> {
  const { escapeIdentifier, escapeLiteral } = pg;
  await inTurn(`roles ${cluster.folder}`, () =>
    cluster.asAdmin(async (admin) => {
      // Policies and grants name the real roles, so the names must exist. None can sign in.
      const { rows } = await admin.query<{ rolname: string }>('SELECT rolname FROM pg_roles');
      for (const role of facts.roles.filter((it) => !rows.some(({ rolname }) => rolname === it))) {
        await admin.query(`CREATE ROLE ${escapeIdentifier(role)}`);
      }
    }),
  );
  const creation = (locale: string): string =>
    `CREATE DATABASE ${database} TEMPLATE template0 ENCODING ${escapeLiteral(facts.encoding)} LOCALE ${escapeLiteral(locale)}`;
  await cluster.administer(`CREATE ROLE ${database} LOGIN SUPERUSER PASSWORD '${password}'`);
  await cluster
    .administer(creation(facts.collation))
    // This machine may lack the real one's locale.
    .catch(() => cluster.administer(creation(facts.encoding === 'UTF8' ? CLUSTER_LOCALE : 'C')));
  await cluster.asAdmin(
    (admin) =>
      admin.query(
        `REVOKE ALL ON DATABASE ${database} FROM PUBLIC; ALTER SCHEMA public OWNER TO ${database}`,
      ),
    database,
  );
}

async function restore(
  wanted: Wanted,
  cluster: Cluster,
  login: Login,
  file: string,
): Promise<void> {
  const program = join(cluster.programs, 'pg_restore');
  const list = `${file}.list`;
  await runClient(wanted, program, ['--list', `--file=${list}`, file]);
  const entries = (await readFile(list, 'latin1')).split('\n');
  await writeFile(list, entries.filter((entry) => !LEFT_OUT.test(entry)).join('\n'), 'latin1');

  const flags = [
    '--no-owner',
    '--no-tablespaces',
    '--exit-on-error',
    `--use-list=${list}`,
    `--dbname=${login.database}`,
  ];
  const load = (...sections: string[]): Promise<void> =>
    runClient(
      wanted,
      program,
      [...flags, ...sections.map((it) => `--section=${it}`), file],
      cluster.variablesFor(login),
    );
  // Extensions need a superuser. Loading rows runs the database's own functions, and gets none.
  await load('pre-data');
  await cluster.administer(
    `ALTER ROLE ${login.user} NOSUPERUSER BYPASSRLS`,
    `GRANT ALL ON DATABASE ${login.database} TO ${login.user}`,
  );
  await load('data', 'post-data');
  await cluster.administer(
    `ALTER ROLE ${login.user} NOLOGIN`,
    `ALTER DATABASE ${login.database} ALLOW_CONNECTIONS false`,
  );
}

/** This worker's templates, and the servers that hold them. All of it is a cache. */
export class Templates {
  private readonly clusters = new Map<string, Cluster>();
  private readonly kept = new Map<
    string,
    { template: Template; rootId: string; expiry: NodeJS.Timeout }
  >();

  constructor(private readonly folder: string) {}

  private async clusterFor({ resource, isolation }: Wanted, major: number): Promise<Cluster> {
    const key = `${major} ${isolation.name}`;
    return inTurn(`cluster ${key}`, async () => {
      const running = this.clusters.get(key);
      if (running?.isAlive) return running;
      const programs = (await findPostgres(major)) ?? (await findPostgres());
      if (!programs || programs.major < major) {
        throw unavailable(
          resource,
          `copying it needs PostgreSQL ${major} or later on the worker's machine. Install that`,
        );
      }
      const cluster = await Cluster.start(
        programs,
        join(this.folder, newName('server')),
        isolation,
      );
      await cluster.administer('REVOKE ALL ON DATABASE postgres, template1 FROM PUBLIC');
      this.clusters.set(key, cluster);
      return cluster;
    });
  }

  private async make(wanted: Wanted): Promise<Template> {
    const { resource, rootId, signal } = wanted;
    const [facts, marker] = await inRealDatabase(
      resource,
      signal,
      async (client) =>
        [await factsOf(client), await readMarker(client, [rootId, resource.name])] as const,
    );
    if (!facts) throw unavailable(resource, 'it does not list itself in pg_database');
    const cluster = await this.clusterFor(wanted, facts.major);
    const name = newName('template');
    const template = {
      cluster,
      name,
      searchPath: facts.searchPath,
      hasLanded: marker !== undefined,
    };
    const login = { user: name, database: name, password: newPassword() };
    const file = join(this.folder, `${name}.dump`);
    try {
      await dump(wanted, cluster.programs, file);
      await createEmpty(cluster, login, facts);
      await restore(wanted, cluster, login, file);
      return template;
    } catch (error) {
      await this.drop(template);
      throw error;
    } finally {
      await Promise.all([file, `${file}.list`].map((path) => rm(path, { force: true })));
    }
  }

  /** The role stays for as long as a copy has something of it. */
  private drop({ cluster, name }: Template): Promise<void> {
    return cluster
      .administer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`, `DROP ROLE ${name}`)
      .catch(() => {});
  }

  private forget(key: string): Promise<void> {
    return inTurn(key, async () => {
      const known = this.kept.get(key);
      this.kept.delete(key);
      clearTimeout(known?.expiry);
      if (known) await this.drop(known.template);
    });
  }

  /** Drops the templates of a tree that has no more work to do on them. */
  async release(rootId: string): Promise<void> {
    for (const [key, known] of [...this.kept]) if (known.rootId === rootId) await this.forget(key);
  }

  /** Lends a template, which is dumped first if need be. It is not dropped meanwhile. */
  use<Result>(wanted: Wanted, work: (template: Template) => Promise<Result>): Promise<Result> {
    const { resource, attempt, rootId, isolation } = wanted;
    const key = hashOf([resource.name, attempt, rootId, isolation.name]);
    return inTurn(key, async () => {
      const known = this.kept.get(key);
      clearTimeout(known?.expiry);
      const template = known?.template.cluster.isAlive ? known.template : await this.make(wanted);
      this.kept.set(key, { template, rootId, expiry: setTimeout(() => this.forget(key), IDLE_MS) });
      return work(template);
    });
  }
}
