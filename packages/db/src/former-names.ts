import type { DefinitionKind, FormerName, Rename } from '@coppice/core';
import { query, queryOne, type Sql } from './sql';

// The audit trail and a plan's snapshot cannot be rewritten, so they keep a name that a rename gave up.
// These rows say which definition such a name meant, also once another definition has taken it.

/** For a SELECT: every `FormerName`, oldest first, as one value. */
export const FORMER_NAMES = `(
  SELECT coalesce(json_agg(json_build_object(
    'kind', kind, 'name', name, 'present', present,
    'takenAt', extract(epoch FROM taken_at) * 1000) ORDER BY id), '[]')
  FROM former_names)`;

export async function loadFormerNames(db: Sql): Promise<FormerName[]> {
  return (await queryOne<{ names: FormerName[] }>(db, `SELECT ${FORMER_NAMES} AS names`)).names;
}

/** From now on the name means the definition that is being given it. */
export async function takeName(db: Sql, kind: DefinitionKind, name: string): Promise<void> {
  await query(
    db,
    `UPDATE former_names SET taken_at = date_trunc('milliseconds', clock_timestamp())
    WHERE kind = $1 AND name = $2 AND taken_at IS NULL`,
    [kind, name],
  );
}

export async function recordRename(db: Sql, { kind, from, to }: Rename): Promise<void> {
  await takeName(db, kind, to);
  const values = [kind, from, to];
  await query(db, 'UPDATE former_names SET present = $3 WHERE kind = $1 AND present = $2', values);
  await query(db, 'INSERT INTO former_names (kind, name, present) VALUES ($1, $2, $3)', values);
}
