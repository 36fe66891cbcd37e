import type { Plan } from '@coppice/core';
import {
  type ApiOutputs,
  FINAL_STATES,
  type State,
  type VisibleProjects,
  WAITS_ON_PEOPLE,
} from '@coppice/core';
import { storable } from './columns';
import type { Prisma } from './generated/client';
import { PLAN_FIELDS, type PlanRow, toPlan } from './plan-rows';
import { viewPlans } from './plan-views';
import { mentioning } from './plan-words';
import { inProjects } from './plans';
import { query as select } from './sql';
import type { Db } from './store';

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
  order?: 'started' | 'ended';
  cursor?: string;
  limit: number;
}

/** The state that stands for a group is the first of these that any of its plans is in. */
const MOST_TELLING = [
  'applied',
  'complete',
  'errored',
  'constrained',
  'processing',
  'queued',
  'cancelled',
];

const REPRESENTATIVES = `
  SELECT DISTINCT ON (group_id) plan_id AS id FROM plans WHERE group_id = ANY ($1)
  ORDER BY group_id, EXISTS (
      SELECT FROM plans AS tree WHERE tree.root_plan_id = plans.plan_id AND tree.waiting_for = ANY ($2)) DESC,
    array_position($3, state), plan_id`;

/** Leaves one plan of each group of variants. */
async function withGroupsOnce(db: Db, plans: Plan[]): Promise<Plan[]> {
  const groups = plans.flatMap(({ groupId }) => groupId ?? []);
  if (groups.length === 0) return plans;
  const shown = await select<{ id: string }>(db, REPRESENTATIVES, [
    groups,
    WAITS_ON_PEOPLE,
    MOST_TELLING,
  ]);
  return plans.filter(({ id, groupId }) => groupId === null || shown.some((it) => it.id === id));
}

const BY_IDS = `SELECT ${PLAN_FIELDS} FROM plans WHERE plan_id = ANY ($1) ORDER BY array_position($1, plan_id)`;

/** The plans that ended before this one did, or all that have ended. */
async function endedBefore(db: Db, id: string | undefined): Promise<Prisma.PlanWhereInput> {
  const last = id
    ? await db.plan.findUnique({ where: { id }, select: { completedAt: true } })
    : null;
  const completedAt = last?.completedAt;
  if (!completedAt) return { completedAt: { not: null }, id: { lt: id } };
  return { completedAt: { lte: completedAt }, NOT: { completedAt, id: { gte: id } } };
}

async function loadPage(db: Db, query: PlanQuery, cursor: string | undefined): Promise<Plan[]> {
  const { project, state, groups, search, limit } = query;
  const isByEnd = query.order === 'ended';
  const found = await db.plan.findMany({
    where: {
      depth: 0,
      project: project && storable(project),
      state,
      AND: [
        isByEnd ? await endedBefore(db, cursor) : { id: { lt: cursor } },
        inProjects(query.visible),
        ...groups.map((group) => GROUPS[group]),
        search ? mentioning(search) : {},
      ],
    },
    orderBy: [...(isByEnd ? [{ completedAt: 'desc' } as const] : []), { id: 'desc' }],
    take: limit + 1,
    select: { id: true },
  });
  const rows = await select<PlanRow>(db, BY_IDS, [found.map(({ id }) => id)]);
  return rows.map(toPlan);
}

/** A list by state, or a search for an id, shows every variant that it matches. */
export async function listPlans(
  db: Db,
  query: PlanQuery,
  origin: string,
): Promise<ApiOutputs['plans']['list']> {
  const { limit, state, search } = query;
  const isNamed = ({ id }: Plan): boolean =>
    state !== undefined || (!!search && id.endsWith(search.trim().toUpperCase()));
  const found: Plan[] = [];
  for (let { cursor } = query; found.length <= limit; ) {
    const page = await loadPage(db, query, cursor);
    const shown = await withGroupsOnce(db, page);
    found.push(...page.filter((plan) => shown.includes(plan) || isNamed(plan)));
    if (page.length <= limit) break;
    cursor = page.at(-1)?.id;
  }
  const plans = found.slice(0, limit);
  const next_cursor = found.length > limit ? (plans.at(-1)?.id ?? null) : null;
  return { plans: await viewPlans(db, plans, origin), next_cursor };
}
