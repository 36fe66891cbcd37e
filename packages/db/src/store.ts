import { randomFillSync } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { asLibpqReadsIt } from '@coppice/core';
import { PrismaPg } from '@prisma/adapter-pg';
import pg, { type Pool } from 'pg';
import { monotonicFactory } from 'ulid';
import { PrismaClient } from './generated/client';
import { type Db, query, queryOne, registerPool, type Sql, statementName } from './sql';

export type { Db };

export interface Store {
  db: PrismaClient;
  /** The same connections, for transactions without Prisma. */
  pool: Pool;
  /** Called after a commit with the plans that it made due. Workers also sweep, so it may fail. */
  wake: (planIds: string[]) => void;
}

const entropy = Buffer.alloc(4096);
let used = entropy.length;

/** The library would ask the system for each character of an id. */
function random(): number {
  if (used === entropy.length) {
    randomFillSync(entropy);
    used = 0;
  }
  return entropy.readUInt8(used++) / 256;
}

export const newId: () => string = monotonicFactory(random);

/** A statement with more has a long list in it, and is unlikely to come again. */
const MAX_PREPARED_VALUES = 24;

export function openStore(connectionString: string, wake: Store['wake'] = () => {}): Store {
  const pool = new pg.Pool({
    connectionString: asLibpqReadsIt(connectionString),
    max: 10,
    // A new connection must fill its caches and plan every statement again.
    idleTimeoutMillis: 60_000,
    // The adapter reads and writes timestamps as if the session were in UTC.
    // PgBouncer refuses a client that asks for settings as it connects.
    onConnect: (client) =>
      client.query("SET timezone = 'UTC'; SET idle_in_transaction_session_timeout = '20s'"),
  });
  // The pool drops an idle connection that breaks, and opens another when it needs one.
  pool.on('error', () => {});
  const adapter = new PrismaPg(pool, {
    disposeExternalPool: true,
    // The adapter passes on no name as it is, though its type does not say so.
    statementNameGenerator: ({ sql, args }) =>
      (args.length <= MAX_PREPARED_VALUES ? statementName(sql) : undefined) as string,
  });
  const transactionOptions = { maxWait: 60_000, timeout: 60_000 };
  const db = new PrismaClient({ adapter, transactionOptions });
  registerPool(db, pool);
  return { db, pool, wake };
}

export async function closeStore({ db, pool }: Store): Promise<void> {
  await db.$disconnect();
  // Prisma ends the pool only if it has been used itself.
  if (!pool.ending) await pool.end();
}

/** Leases and due times are measured on the database's clock alone. */
export async function databaseNow(db: Sql): Promise<number> {
  const row = await queryOne<{ now: Date }>(db, 'SELECT clock_timestamp() AS now');
  return row.now.getTime();
}

const PROBE_MS = 3000;

/** A database that is cut off may neither answer nor fail, so this waits only so long. */
export function isAnswering(db: Db): Promise<boolean> {
  const answered = databaseNow(db).then(Boolean, () => false);
  return Promise.race([answered, pause(PROBE_MS, false, { ref: false })]);
}

/** Holds a lock on a name until the transaction ends. */
export async function lock(db: Sql, name: string): Promise<void> {
  await query(db, 'SELECT FROM pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
}
