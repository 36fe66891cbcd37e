import { query, queryOne } from './sql';
import type { Db } from './store';

// Facts about the installation that every process needs and no person sets.

const ORIGIN_KEY = 'server.origin';

/** A name that no other database has: the id of its first migration's record. */
export async function installationId(db: Db): Promise<string> {
  const row = await queryOne<{ id: string }>(
    db,
    'SELECT id FROM _prisma_migrations ORDER BY migration_name LIMIT 1',
  );
  return row.id;
}

/** Tells workers where the web server is, so that they keep commands away from it. */
export async function saveServerOrigin(db: Db, value: string): Promise<void> {
  const key = ORIGIN_KEY;
  await db.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
}

export async function loadServerOrigin(db: Db): Promise<string | undefined> {
  const [row] = await query<{ value: unknown }>(db, 'SELECT value FROM settings WHERE key = $1', [
    ORIGIN_KEY,
  ]);
  return typeof row?.value === 'string' ? row.value : undefined;
}

/** Records a hash of the secret that signs sessions, and returns the one that was there. */
export async function swapSecretHash(db: Db, value: string): Promise<unknown> {
  const key = 'server.secret-hash';
  const before = await db.setting.findUnique({ where: { key } });
  await db.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
  return before?.value;
}
