import {
  type ApiOutputs,
  FINAL_STATES,
  type State,
  type VisibleProjects,
  WAITS_ON_PEOPLE,
} from '@coppice/core';
import { literally, storable } from './columns';
import type { Prisma } from './generated/client';
import { toPlan, WITH_STEPS } from './plan-rows';
import { viewPlans } from './plan-views';
import { inProjects } from './plans';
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
    include: WITH_STEPS,
  });
  const page = rows.slice(0, limit).map(toPlan);
  const next_cursor = rows.length > limit ? (page.at(-1)?.id ?? null) : null;
  return { plans: await viewPlans(db, page, origin), next_cursor };
}
