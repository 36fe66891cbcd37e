import type { ApplyControls, ApprovalRules, Freeze, Plan, Project } from '@coppice/core';
import { fromJson, storable } from './columns';
import { notify } from './notices';
import { type Db, lock } from './store';

const FREEZE_LOCK = 'freeze';

export async function loadFreeze(db: Db): Promise<Freeze | null> {
  const row = await db.freeze.findFirst();
  return row && { by: row.by, reason: row.reason, at: row.at.getTime() };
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
  db: Db,
  plans: readonly Plan[],
): Promise<(plan: Plan) => ApprovalRules | undefined> {
  const rows = await db.definition.findMany({
    where: { kind: 'project', name: { in: plans.map(({ spec }) => spec.project.name) } },
    select: { name: true, body: true },
  });
  const projects = new Map(rows.map(({ name, body }) => [name, fromJson<Project>(body)]));
  return ({ spec }) => (projects.get(spec.project.name) ?? spec.project).approvals;
}

/** No freeze can begin between this read and the end of the transaction. */
export async function holdControls(db: Db, plan: Plan): Promise<ApplyControls> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtextextended(${FREEZE_LOCK}, 0))`;
  const rulesOf = await loadRules(db, [plan]);
  return { rules: rulesOf(plan), freeze: await loadFreeze(db) };
}
