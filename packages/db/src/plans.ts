import {
  type ApiOutputs,
  CoppiceError,
  childIdsOf,
  type Descendant,
  FINAL_STATES,
  type Plan,
  type PlanView,
  planView,
  reachable,
  type State,
  type VisibleProjects,
  WAITS_ON_PEOPLE,
} from '@coppice/core';
import { loadRules } from './apply-controls';
import { fromJson, literally, storable } from './columns';
import type { Prisma } from './generated/client';
import { findById } from './ids';
import { type Progress, planOf, usageOf } from './plan-rows';
import { type Db, databaseNow } from './store';

export async function loadPlan(db: Db, id: string): Promise<Plan> {
  const row = await db.plan.findUnique({ where: { id } });
  if (!row) throw new CoppiceError('not_found', `There is no plan ${id}.`);
  return planOf(row);
}

/** The plan that a person means by an id or the end of one. */
export async function findPlan(db: Db, reference: string): Promise<Plan> {
  const row = await findById('plan', reference, (id) =>
    db.plan.findMany({ where: { id }, take: 2 }),
  );
  return planOf(row);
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
  const rows = await db.plan.findMany({ where: { id: { in: ids } } });
  return rows.map(planOf).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export async function findUnfinishedByKey(
  db: Db,
  key: string,
  projects: VisibleProjects,
): Promise<Plan | undefined> {
  const row = await db.plan.findFirst({
    where: { key, ...inProjects(projects), state: { notIn: [...FINAL_STATES] } },
  });
  return row ? planOf(row) : undefined;
}

/** Whether a tree has more than `size` plans, not counting the children that were replaced. */
export async function isTreeLarger(db: Db, rootId: string, size: number): Promise<boolean> {
  if ((await db.plan.count({ where: { rootId } })) <= size) return false;
  const rows = await db.plan.findMany({ where: { rootId }, select: { id: true, progress: true } });
  const children = new Map(
    rows.map(({ id, progress }) => [id, childIdsOf(fromJson<Progress>(progress))]),
  );
  return reachable([rootId], (id) => children.get(id) ?? []).size > size;
}

const GROUPS = {
  failed: { state: { in: ['errored', 'constrained'] } },
  finished: { state: { in: [...FINAL_STATES] } },
  waiting: {
    tree: { some: { waitingFor: { in: [...WAITS_ON_PEOPLE] } } },
    state: { notIn: [...FINAL_STATES] },
  },
  running: {
    state: { in: ['queued', 'processing'] },
    tree: { none: { waitingFor: { in: [...WAITS_ON_PEOPLE] } } },
  },
} satisfies Record<string, Prisma.PlanWhereInput>;

export interface PlanQuery {
  visible: VisibleProjects;
  project?: string;
  state?: State;
  groups: (keyof typeof GROUPS)[];
  search?: string;
  cursor?: string;
  limit: number;
}

function mentioning(search: string): Prisma.PlanWhereInput {
  const contains = literally(storable(search.trim()));
  const text = { contains, mode: 'insensitive' } as const;
  return { OR: [{ title: text }, { action: text }, { id: { contains: contains.toUpperCase() } }] };
}

export async function listPlans(
  db: Db,
  query: PlanQuery,
  origin: string,
): Promise<ApiOutputs['plans']['list']> {
  const { project, state, groups, search, cursor, limit } = query;
  const rows = await db.plan.findMany({
    where: {
      depth: 0,
      project: project && storable(project),
      state,
      id: { lt: cursor },
      AND: [
        inProjects(query.visible),
        ...groups.map((group) => GROUPS[group]),
        search ? mentioning(search) : {},
      ],
    },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const page = rows.slice(0, limit).map(planOf);
  const next_cursor = rows.length > limit ? (page.at(-1)?.id ?? null) : null;
  return { plans: await viewPlans(db, page, origin), next_cursor };
}

export async function viewPlans(db: Db, plans: Plan[], origin: string): Promise<PlanView[]> {
  const rootIds = [...new Set(plans.map((plan) => plan.rootId))];
  const [now, rulesOf, rows] = await Promise.all([
    databaseNow(db),
    loadRules(db, plans),
    db.plan.findMany({ where: { rootId: { in: rootIds } }, omit: { spec: true } }),
  ]);
  const members = new Map(
    rows.map((row) => [row.id, { row, progress: fromJson<Progress>(row.progress) }]),
  );
  const below = new Map<string | null, string[]>();
  for (const { id, parentId } of rows) below.set(parentId, [...(below.get(parentId) ?? []), id]);

  const busyRoots = new Set(rows.filter((row) => row.dueAt).map((row) => row.rootId));

  const describe = (id: string): Descendant[] => {
    const { row, progress } = members.get(id) ?? {};
    if (!row || !progress) return [];
    const { waiting, isolated } = progress;
    return [{ id, waiting, isolated, dueAt: row.dueAt?.getTime() ?? null, usage: usageOf(row) }];
  };
  return plans.map((plan) => {
    const ids = reachable(below.get(plan.id) ?? [], (id) => below.get(id) ?? []);
    const budget = members.get(plan.rootId)?.progress.budget ?? plan.budget;
    const view = planView(plan, {
      now,
      origin,
      budget,
      prunedAt: members.get(plan.id)?.row.prunedAt?.toISOString(),
      rules: rulesOf(plan),
      treeIsBusy: busyRoots.has(plan.rootId),
      descendants: [...ids].flatMap(describe),
    });
    // The plan was read before its tree. If it has moved since, the two say nothing of rest.
    const awaitsOthers = plan.waiting?.for === 'children' || plan.waiting?.for === 'parent';
    const moved = members.get(plan.id)?.row.epoch !== plan.epoch;
    return moved && awaitsOthers ? { ...view, settled: false } : view;
  });
}
