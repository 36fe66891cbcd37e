import { type Change, type Checkpoint, isUndone, netChanges, type Plan } from '@coppice/core';
import { fromJson } from './columns';
import type { Checkpoint as Row } from './generated/client';
import { findById } from './ids';
import { decode, encode } from './plan-codec';
import type { Sql } from './sql';
import { query, type Write } from './sql';
import type { Db } from './store';
import { CHECKPOINTS } from './tables';

function toCheckpoint(row: Row): Checkpoint {
  const changes = fromJson<Change[]>(row.changes);
  return {
    ...row,
    changes,
    version: row.version === null ? null : decode('version', row.version),
    at: row.at.getTime(),
  };
}

export async function findCheckpoint(db: Db, plan: Plan, reference: string): Promise<Checkpoint> {
  const row = await findById('checkpoint', reference, (id) =>
    db.checkpoint.findMany({ where: { planId: plan.id, id }, take: 2 }),
  );
  return toCheckpoint(row);
}

// The LIMIT keeps each link a look-up by its key, whatever the planner believes of the table's size.
const CHAIN = `
  WITH RECURSIVE chain AS (
    SELECT *, 0 AS distance FROM checkpoints WHERE checkpoint_id = $1
    UNION ALL
    SELECT earlier.*, distance + 1 FROM chain, LATERAL (
      SELECT * FROM checkpoints WHERE checkpoint_id = chain.parent_checkpoint_id LIMIT 1) AS earlier
  )
  SELECT ${CHECKPOINTS.fields} FROM chain AS checkpoints ORDER BY distance DESC`;

/** The checkpoints that lead to `id`, oldest first. A child's chain begins with its parent's. */
export async function loadChain(db: Sql, id: string | null): Promise<Checkpoint[]> {
  if (id === null) return [];
  const rows = await query<Row>(db, CHAIN, [id]);
  return rows.map(toCheckpoint);
}

/** The part of the chain to `head` that a plan made itself. */
export async function loadOwnChain(
  db: Sql,
  plan: Plan,
  head = plan.content.head,
): Promise<Checkpoint[]> {
  return (await loadChain(db, head)).filter((checkpoint) => checkpoint.planId === plan.id);
}

/** The plan's own chain, followed by the edits so far of the steps that are ahead of their turn. */
export async function loadShownChain(db: Db, plan: Plan): Promise<Checkpoint[]> {
  const chain = await loadOwnChain(db, plan);
  const runs = plan.steps.flatMap(({ isAhead, run }) => (isAhead && run?.journal) || []);
  if (runs.length === 0) return chain;
  const text = `SELECT ${CHECKPOINTS.fields} FROM checkpoints WHERE plan_id = $1 AND run = ANY ($2) ORDER BY seq, checkpoint_id`;
  const edits = (await query<Row>(db, text, [plan.id, runs])).map(toCheckpoint);
  return [...chain, ...edits.filter(({ seq }) => !isUndone(plan.content.undone, seq))];
}

export async function loadChangeset(
  db: Db,
  plan: Plan,
  head = plan.content.head,
): Promise<Change[]> {
  return netChanges(await loadOwnChain(db, plan, head));
}

/** Every checkpoint that a plan ever made, oldest first, whether or not it still leads anywhere. */
export async function loadCheckpoints(db: Db, planId: string): Promise<Checkpoint[]> {
  const text = `SELECT ${CHECKPOINTS.fields} FROM checkpoints WHERE plan_id = $1 ORDER BY seq, checkpoint_id`;
  return (await query<Row>(db, text, [planId])).map(toCheckpoint);
}

/** Whether any version of these plans has changed that path, or a file to or from that content. */
export async function hasChanged(
  db: Db,
  planIds: string[],
  wanted: { path: string } | { hash: string },
): Promise<boolean> {
  // A search of the text spares loading every checkpoint. A quote within a path is escaped there, so no path can pass for a field.
  const field = JSON.stringify(wanted).slice(1, -1);
  const text = `SELECT 1 FROM checkpoints WHERE plan_id = ANY ($1) AND strpos(changes::text, $2) > 0 LIMIT 1`;
  return (await query(db, text, [planIds, field])).length > 0;
}

export function checkpointWrites(checkpoints: readonly Checkpoint[]): Write[] {
  return CHECKPOINTS.insert(
    checkpoints.map(({ version, at, ...row }) => ({
      ...row,
      version: version && encode('version', version),
      at: new Date(at),
    })),
  );
}
