import { type Change, type Checkpoint, netChanges, type Plan } from '@coppice/core';
import { fromJson } from './columns';
import type { Checkpoint as Row } from './generated/client';
import { findById } from './ids';
import { decode } from './plan-codec';
import type { Db } from './store';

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

/** The checkpoints that lead to `id`, oldest first. A child's chain begins with its parent's. */
export async function loadChain(db: Db, id: string | null): Promise<Checkpoint[]> {
  if (id === null) return [];
  // Raw, because Prisma has no recursive query.
  const rows = await db.$queryRaw<Row[]>`
    WITH RECURSIVE chain AS (
      SELECT *, 0 AS distance FROM checkpoints WHERE checkpoint_id = ${id}
      UNION ALL
      SELECT earlier.*, distance + 1
      FROM checkpoints earlier JOIN chain ON earlier.checkpoint_id = chain.parent_checkpoint_id
    )
    SELECT checkpoint_id AS id, plan_id AS "planId", parent_checkpoint_id AS "parentId", trigger,
           offered, seq, run, step, decision_id AS "decisionId", changes, version, created_at AS at
    FROM chain ORDER BY distance DESC`;
  return rows.map(toCheckpoint);
}

/** The part of the chain to `head` that a plan made itself. */
export async function loadOwnChain(
  db: Db,
  plan: Plan,
  head = plan.content.head,
): Promise<Checkpoint[]> {
  return (await loadChain(db, head)).filter((checkpoint) => checkpoint.planId === plan.id);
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
  const rows = await db.checkpoint.findMany({
    where: { planId },
    orderBy: [{ seq: 'asc' }, { id: 'asc' }],
  });
  return rows.map(toCheckpoint);
}
