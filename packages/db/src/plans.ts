import {
  CoppiceError,
  childIdsOf,
  FINAL_STATES,
  type Plan,
  reachable,
  type VisibleProjects,
} from '@coppice/core';
import type { Usage } from '@coppice/core/plan';
import { totalUsage } from '@coppice/core/plan';
import type { Prisma } from './generated/client';
import { findById } from './ids';
import { toPlan, usageOf, WITH_STEPS } from './plan-rows';
import { toStep } from './steps';
import type { Db } from './store';

export async function loadPlan(db: Db, id: string): Promise<Plan> {
  const row = await db.plan.findUnique({ where: { id }, include: WITH_STEPS });
  if (!row) throw new CoppiceError('not_found', `There is no plan ${id}.`);
  return toPlan(row);
}

/** The plan that a person means by an id or the end of one. */
export async function findPlan(db: Db, reference: string): Promise<Plan> {
  const row = await findById('plan', reference, (id) =>
    db.plan.findMany({ where: { id }, include: WITH_STEPS, take: 2 }),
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

export async function loadChildren(db: Db, parent: Plan): Promise<Plan[]> {
  const ids = childIdsOf(parent);
  const rows = await db.plan.findMany({ where: { id: { in: ids } }, include: WITH_STEPS });
  return rows.map(toPlan).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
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

/** Whether a tree has more than `size` plans, not counting the children that were replaced. */
export async function isTreeLarger(db: Db, rootId: string, size: number): Promise<boolean> {
  if ((await db.plan.count({ where: { rootId } })) <= size) return false;
  const rows = await db.plan.findMany({ where: { rootId }, select: { id: true, ...WITH_STEPS } });
  const children = new Map(
    rows.map(({ id, steps }) => [id, childIdsOf({ steps: steps.map(toStep) })]),
  );
  return reachable([rootId], (id) => children.get(id) ?? []).size > size;
}

export async function loadTreeUsage(db: Db, rootId: string): Promise<Usage> {
  const select = {
    modelCalls: true,
    inputTokens: true,
    outputTokens: true,
    costUsd: true,
    unpriced: true,
  };
  return totalUsage((await db.plan.findMany({ where: { rootId }, select })).map(usageOf));
}
