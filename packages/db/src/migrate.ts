import { createHash, randomUUID } from 'node:crypto';
import { asLibpqReadsIt, CoppiceError, messageOf } from '@coppice/core';
import pg from 'pg';
import { MIGRATIONS } from './generated/migrations';
import { SEALED } from './vault';

// Prisma's own runner needs its native engine. This one keeps the same record, so either can follow.
const RECORD = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

async function connect(connectionString: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({
      connectionString: asLibpqReadsIt(connectionString),
      connectionTimeoutMillis: 10_000,
    });
    await client.connect();
    return client;
  } catch (error) {
    const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    const advice =
      'Check that it is running, and that COPPICE_DATABASE_URL is right if you set it.';
    throw new CoppiceError(
      'database_unreachable',
      `Cannot connect to PostgreSQL: ${cause}.\n${advice}`,
    );
  }
}

export function requireKnownMigrations(applied: readonly string[]): void {
  const unknown = applied.find((name) => !MIGRATIONS.some((known) => known.name === name));
  if (!unknown) return;
  const message = `A newer release of Coppice, or another program, has migrated this database (${unknown}). Upgrade Coppice, or use another database.`;
  throw new CoppiceError('database_newer', message);
}

/** Brings a database up to this release, all at once or not at all. */
export async function migrate(connectionString: string): Promise<void> {
  const client = await connect(connectionString);
  try {
    await client.query('BEGIN');
    await client.query("SELECT pg_advisory_xact_lock(hashtextextended('migrate', 0))");
    await client.query(RECORD);
    const { rows } = await client.query<{ name: string }>(
      'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
    );
    const applied = rows.map((row) => row.name);
    requireKnownMigrations(applied);
    for (const { name, sql } of MIGRATIONS.filter((it) => !applied.includes(it.name))) {
      await client.query(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
      );
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

export interface DatabaseFacts {
  major: number;
  tables: number;
  isCoppice: boolean;
  plans: number;
  /** Whether it holds anything that takes the secret key to read. */
  hasSealed: boolean;
}

/** What can be said of a database that may be empty, or another program's. */
export async function describeDatabase(connectionString: string): Promise<DatabaseFacts> {
  const client = await connect(connectionString);
  const number = async (sql: string): Promise<number> =>
    Number((await client.query(`SELECT (${sql}) AS value`)).rows[0].value);
  const tables = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'";
  try {
    const isCoppice = (await number(`${tables} AND tablename IN ('plans', 'journal')`)) === 2;
    const hasSecrets = (await number(`${tables} AND tablename = 'secrets'`)) === 1;
    const sealed = `(SELECT count(*) FROM secrets) + (SELECT count(*) FROM webhooks WHERE secret LIKE '${SEALED}%')`;
    return {
      hasSealed: isCoppice && hasSecrets && (await number(sealed)) > 0,
      major: await number("current_setting('server_version_num')::int / 10000"),
      tables: await number(tables),
      isCoppice,
      plans: isCoppice ? await number('SELECT count(*) FROM plans WHERE depth = 0') : 0,
    };
  } finally {
    await client.end();
  }
}
