import {
  CoppiceError,
  childIdsOf,
  FINAL_STATES,
  type Plan,
  reachable,
  type VisibleProjects,
} from '@coppice/core';
import type { Status, Usage, Wait } from '@coppice/core/plan';
import { totalUsage } from '@coppice/core/plan';
import type { Prisma } from './generated/client';
import { findById } from './ids';
import {
  PLAN_FIELDS,
  type PlanRow,
  toPlan,
  USAGE_FIELDS,
  type UsageColumns,
  usageOf,
  WITH_STEPS,
} from './plan-rows';
import { query, queryOne, type Sql } from './sql';
import { toStep } from './steps';
import type { Db } from './store';
import { PLANS } from './tables';

export function noSuchPlan(id: string): CoppiceError {
  return new CoppiceError('not_found', `There is no plan ${id}.`);
}

function selectPlans(db: Sql, condition: string, value: unknown): Promise<PlanRow[]> {
  return query(db, `SELECT ${PLAN_FIELDS} FROM plans WHERE ${condition}`, [value]);
}

export async function loadPlan(db: Sql, id: string): Promise<Plan> {
  const [row] = await selectPlans(db, 'plan_id = $1', id);
  if (!row) throw noSuchPlan(id);
  return toPlan(row);
}

/** The plan that a person means by an id or the end of one. */
export async function findPlan(db: Db, reference: string): Promise<Plan> {
  const row = await findById('plan', reference, (id) =>
    typeof id === 'string'
      ? selectPlans(db, 'plan_id = $1', id)
      : selectPlans(db, 'plan_id LIKE $1 LIMIT 2', `%${id.endsWith}`),
  );
  return toPlan(row);
}

export function inProjects(projects: VisibleProjects): Prisma.PlanWhereInput {
  return projects === 'all' ? {} : { project: { in: [...projects] } };
}

/** The whole id of a plan, found as if no other projects existed. */
export async function findPlanId(
  db: Db,
  reference: string,
  projects: VisibleProjects,
): Promise<string> {
  const row = await findById('plan', reference, (id) =>
    db.plan.findMany({ where: { id, ...inProjects(projects) }, select: { id: true }, take: 2 }),
  );
  return row.id;
}

export async function loadChildren(db: Db, parent: Pick<Plan, 'steps'>): Promise<Plan[]> {
  const ids = childIdsOf(parent);
  const rows = ids.length > 0 ? await selectPlans(db, 'plan_id = ANY ($1)', ids) : [];
  const plans = new Map(rows.map((row) => [row.id, toPlan(row)]));
  return ids.flatMap((id) => plans.get(id) ?? []);
}

export interface ChildStanding {
  id: string;
  state: Status['state'];
  waitingFor: Wait['for'] | null;
}

/** Where some plans stand, for a parent that has too many children to read them whole at each wake. */
export function loadStandings(db: Db, ids: readonly string[]): Promise<ChildStanding[]> {
  const fields = PLANS.only('id', 'state', 'waitingFor');
  return query(db, `SELECT ${fields} FROM plans WHERE plan_id = ANY ($1)`, [ids]);
}

export async function findUnfinishedByKey(
  db: Db,
  key: string,
  projects: VisibleProjects,
): Promise<Plan | undefined> {
  const row = await db.plan.findFirst({
    where: { key, ...inProjects(projects), state: { notIn: [...FINAL_STATES] } },
    include: WITH_STEPS,
  });
  return row ? toPlan(row) : undefined;
}

export async function countPlans(db: Sql, condition: string, values: unknown[]): Promise<number> {
  const text = `SELECT count(*)::int FROM plans WHERE ${condition}`;
  return (await queryOne<{ count: number }>(db, text, values)).count;
}

/** Whether a tree has more than `size` plans, not counting the children that were replaced. */
export async function isTreeLarger(db: Db, rootId: string, size: number): Promise<boolean> {
  if ((await countPlans(db, 'root_plan_id = $1', [rootId])) <= size) return false;
  const rows = await db.plan.findMany({ where: { rootId }, select: { id: true, ...WITH_STEPS } });
  const children = new Map(
    rows.map(({ id, steps }) => [id, childIdsOf({ steps: steps.map(toStep) })]),
  );
  return reachable([rootId], (id) => children.get(id) ?? []).size > size;
}

export async function loadTreeUsage(db: Sql, rootId: string): Promise<Usage> {
  const rows = await query<UsageColumns>(
    db,
    `SELECT ${USAGE_FIELDS} FROM plans WHERE root_plan_id = $1`,
    [rootId],
  );
  return totalUsage(rows.map(usageOf));
}
