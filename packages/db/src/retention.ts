import { FINAL_STATES, prunedEntry, prunedObservation } from '@coppice/core';
import { appendAudit } from './audit';
import { loadJournal } from './journal';
import { notify } from './notices';
import { pruneRuns } from './runs';
import { query } from './sql';
import { type Db, databaseNow, type Store } from './store';

const PAGE = 200;

async function pruneJournal(db: Db, planId: string): Promise<void> {
  for (let after = 0; ; ) {
    const rows = await loadJournal(db, planId, after, PAGE);
    if (rows.length === 0) return;
    const entries = rows.map(({ entry }) => JSON.stringify(prunedEntry(entry)));
    const seen = rows.map(({ observed }) => JSON.stringify(observed?.map(prunedObservation) ?? []));
    // Raw, for one statement a page. PostgreSQL cannot do the pruning: it parses no JSON with a NUL.
    await db.$executeRaw`
      UPDATE journal SET entry = pruned.entry::json, observed = pruned.observed::json
      FROM unnest(${rows.map(({ seq }) => seq)}::int[], ${entries}::text[], ${seen}::text[])
        AS pruned (seq, entry, observed)
      WHERE plan_id = ${planId} AND journal.seq = pruned.seq`;
    after = rows.at(-1)?.seq ?? after;
  }
}

/**
 * Prunes the journals of one tree whose root ended before that time, and says whether there was one.
 * Only the root counts, since a correction can reopen a child. Pruning can repeat, and the mark
 * comes last, so a tree that was interrupted is finished next time.
 */
export async function pruneOneTree({ db }: Store, endedBefore: Date): Promise<boolean> {
  const [root] = await query<{ id: string; project: string; title: string }>(
    db,
    `
    SELECT plan_id AS id, project, title FROM plans
    WHERE depth = 0 AND pruned_at IS NULL AND completed_at < $1::timestamptz AND state = ANY ($2) LIMIT 1`,
    [endedBefore.toISOString(), [...FINAL_STATES]],
  );
  if (!root) return false;
  for (const { id } of await db.plan.findMany({
    where: { rootId: root.id },
    select: { id: true },
  })) {
    await pruneJournal(db, id);
    await pruneRuns(db, id);
  }
  await db.$transaction(async (tx) => {
    const data = { prunedAt: new Date(await databaseNow(tx)) };
    // Of several workers that pruned it at once, one gets the root's row, and audits.
    const { count } = await tx.plan.updateMany({ where: { id: root.id, prunedAt: null }, data });
    if (count === 0) return;
    await tx.plan.updateMany({ where: { rootId: root.id }, data });
    await appendAudit(tx, null, {
      event: 'plan.pruned',
      subject: root.id,
      project: root.project,
      summary: `Pruned the journal: ${root.title}`,
    });
    await notify(tx, { type: 'plan', plan_id: root.id, root_plan_id: root.id });
  });
  return true;
}
