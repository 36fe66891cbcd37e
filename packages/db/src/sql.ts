import { createHash } from 'node:crypto';
import type { Pool, PoolClient } from 'pg';
import type { Prisma } from './generated/client';

// Prepared statements, for what every plan or every request pays for. Through Prisma a statement
// takes several times the CPU, and a process's first one loads a query compiler, for half a second.

/** The database, or a transaction in it. */
export type Db = Prisma.TransactionClient;

/** Where a statement can run: the database, a transaction of Prisma's, or one of our own. */
export type Sql = Db | PoolClient;

// Next bundles each route apart, so a module's own variable would not be one for the process.
const shared = globalThis as { coppicePools?: WeakMap<Sql, Pool> };
shared.coppicePools ??= new WeakMap();
const pools = shared.coppicePools;

/** Outside a transaction, `query` then goes around this client, to its connections. */
export function registerPool(db: Db, pool: Pool): void {
  pools.set(db, pool);
}

/** Prisma writes another text for each length of a list, and a connection keeps all that it prepares. */
const MAX_PREPARED = 400;
const names = new Map<string, string>();

/** The name under which a text is prepared, or none once there are too many. */
export function statementName(text: string): string | undefined {
  if (!names.has(text) && names.size < MAX_PREPARED)
    names.set(text, createHash('sha1').update(text).digest('base64url'));
  return names.get(text);
}

/** Prisma and `pg` agree on text, int, float8, boolean, timestamptz, json and text[]. Cast the rest. */
export async function query<Row>(db: Sql, text: string, values: unknown[] = []): Promise<Row[]> {
  const connection = pools.get(db) ?? db;
  if ('$queryRawUnsafe' in connection) return connection.$queryRawUnsafe<Row[]>(text, ...values);
  return (await connection.query({ name: statementName(text), text, values })).rows;
}

/** For a statement that gives exactly one row. */
export async function queryOne<Row>(db: Sql, text: string, values?: unknown[]): Promise<Row> {
  const [row] = await query<Row>(db, text, values);
  if (!row) throw new Error(`The database has no row for: ${text}`);
  return row;
}

/** An INSERT, UPDATE or DELETE with one parameter, `$1`. */
export interface Write {
  text: string;
  value: string;
  /** It is a SELECT of one row, made for its function's effect. PostgreSQL runs that only if it is read. */
  isCall?: boolean;
}

/**
 * Makes several writes in one statement. None of them sees another's rows, so no two may touch the
 * same one. Foreign keys are checked when all are done.
 */
export async function writeTogether(db: Sql, writes: readonly Write[]): Promise<void> {
  if (writes.length === 0) return;
  const parts = writes.map(
    ({ text }, index) => `write_${index} AS (${text.replaceAll('$1', () => `$${index + 1}`)})`,
  );
  const values = writes.map(({ value }) => value);
  const calls = writes.flatMap(({ isCall }, index) => (isCall ? `write_${index}` : []));
  const from = calls.length > 0 ? `FROM ${calls}` : '';
  await query(db, `WITH ${parts} SELECT ${from}`, values);
}

/** A transaction without Prisma. */
export async function inTransaction<Result>(
  pool: Pool,
  work: (db: Sql) => Promise<Result>,
): Promise<Result> {
  const connection = await pool.connect();
  // A connection that breaks also fails the statement that is under way, or the next.
  let isBroken = false;
  const noteBreak = (): void => {
    isBroken = true;
  };
  connection.on('error', noteBreak);
  try {
    await connection.query('BEGIN');
    const result = await work(connection);
    await connection.query('COMMIT');
    return result;
  } catch (error) {
    await connection.query('ROLLBACK').catch(noteBreak);
    throw error;
  } finally {
    connection.release(isBroken);
    connection.off('error', noteBreak);
  }
}
