import type { ApplyControls, ApprovalRules, Freeze, Plan, Project } from '@coppice/core';
import { storable } from './columns';
import { notify } from './notices';
import { query, type Sql } from './sql';
import { type Db, lock } from './store';

const FREEZE_LOCK = 'freeze';

export async function loadFreeze(db: Sql): Promise<Freeze | null> {
  const [row] = await query<Omit<Freeze, 'at'> & { at: Date }>(
    db,
    'SELECT by, reason, at FROM "freeze"',
  );
  return row ? { ...row, at: row.at.getTime() } : null;
}

/** Returns the freeze that there was. It waits for any intent that is being recorded. */
export async function saveFreeze(db: Db, freeze: Freeze | null): Promise<Freeze | null> {
  await lock(db, FREEZE_LOCK);
  const before = await loadFreeze(db);
  await db.freeze.deleteMany();
  if (freeze) await db.freeze.create({ data: { ...storable(freeze), at: new Date(freeze.at) } });
  await notify(db, { type: 'definitions' });
  return before;
}

/** Gives each plan its project's rules as they are now. A deleted project's stay as they were. */
export async function loadRules(
  db: Sql,
  plans: readonly Plan[],
): Promise<(plan: Plan) => ApprovalRules | undefined> {
  const rows = await query<{ name: string; body: Project }>(
    db,
    "SELECT name, body FROM definitions WHERE kind = 'project' AND name = ANY ($1)",
    [plans.map(({ spec }) => spec.project.name)],
  );
  const projects = new Map(rows.map(({ name, body }) => [name, body]));
  return ({ spec }) => (projects.get(spec.project.name) ?? spec.project).approvals;
}

/** No freeze can begin between this read and the end of the transaction. */
export async function holdControls(db: Sql, plan: Plan): Promise<ApplyControls> {
  await query(db, 'SELECT FROM pg_advisory_xact_lock_shared(hashtextextended($1, 0))', [
    FREEZE_LOCK,
  ]);
  const rulesOf = await loadRules(db, [plan]);
  return { rules: rulesOf(plan), freeze: await loadFreeze(db) };
}
