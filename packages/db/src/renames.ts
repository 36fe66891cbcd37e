import type { Rename } from '@coppice/core';
import { recordRename } from './former-names';
import { notify } from './notices';
import { query, queryOne } from './sql';
import { type Db, lock } from './store';

const LOCK_ROOTS = `
  SELECT coalesce(array_agg(plan_id), '{}') AS roots FROM (
    SELECT plan_id FROM plans WHERE project = $1 AND depth = 0 ORDER BY plan_id FOR NO KEY UPDATE) AS locked`;

/** A plan's project is read from this column, and never from its snapshot. See `withPresentProject`. */
async function movePlans(db: Db, rename: Rename): Promise<void> {
  // Roots are locked first, as in a transition.
  const { roots } = await queryOne<{ roots: string[] }>(db, LOCK_ROOTS, [rename.from]);
  if (roots.length === 0) return;
  await query(db, 'UPDATE plans SET project = $2 WHERE root_plan_id = ANY ($1)', [
    roots,
    rename.to,
  ]);
  // A transition that this waited for may have added a root.
  await movePlans(db, rename);
}

async function moveWebhooks(db: Db, { from, to }: Rename): Promise<void> {
  await query(
    db,
    `UPDATE webhooks SET projects = array_replace(projects, $1, $2), version = version + 1
    WHERE $1 = ANY (projects)`,
    [from, to],
  );
}

/** Saving the project starts its search for labels again, under the new name. */
async function moveWatches(db: Db, { from, to }: Rename): Promise<void> {
  const ofProject = "record ->> 'project' = $1";
  await query(db, `DELETE FROM host_watches WHERE kind = 'labels' AND ${ofProject}`, [from]);
  await query(
    db,
    `UPDATE host_watches SET record = jsonb_set(record::jsonb, '{project}', to_jsonb($2::text))::json
    WHERE kind = 'issue_text' AND ${ofProject}`,
    [from, to],
  );
}

/**
 * Moves a definition's row, and every other row that has its name. The caller holds the catalog's
 * lock, and then saves the definitions and settings whose text has it.
 */
export async function moveName(db: Db, rename: Rename): Promise<void> {
  const { kind, from, to } = rename;
  await db.definition.update({ where: { kind_name: { kind, name: from } }, data: { name: to } });
  await recordRename(db, rename);
  if (kind !== 'project') return;
  await lock(db, 'webhooks');
  await movePlans(db, rename);
  // Its members follow by their foreign key.
  await db.restrictedProject.updateMany({ where: { project: from }, data: { project: to } });
  await db.sideJob.updateMany({ where: { project: from }, data: { project: to } });
  await moveWebhooks(db, rename);
  await moveWatches(db, rename);
  await notify(db, { type: 'sync' });
}
