import {
  type Descendant,
  type Plan,
  type PlanView,
  planView,
  reachable,
  totalUsage,
} from '@coppice/core';
import { openerOf, pullRequestView } from '@coppice/core/plan';
import { loadRules } from './apply-controls';
import { loadDelays } from './delays';
import type { Plan as Row } from './generated/client';
import { loadAddresses } from './people';
import { decode } from './plan-codec';
import { USAGE_FIELDS, usageOf } from './plan-rows';
import { loadPullRequests, loadRounds } from './pull-requests';
import { query } from './sql';
import { type Db, databaseNow } from './store';
import { PLANS } from './tables';

const MEMBERS = `
  SELECT ${PLANS.only('id', 'parentId', 'rootId', 'dueAt', 'prunedAt', 'epoch', 'progress')}, ${USAGE_FIELDS}
  FROM plans WHERE root_plan_id = ANY ($1)`;

export async function viewPlans(db: Db, plans: Plan[], origin: string): Promise<PlanView[]> {
  const rootIds = [...new Set(plans.flatMap((plan) => [plan.rootId, ...plan.links.variants]))];
  // In turn, since each that runs beside another needs a connection of its own.
  const now = await databaseNow(db);
  const rulesOf = await loadRules(db, plans);
  const rows = await query<Omit<Row, 'spec'>>(db, MEMBERS, [rootIds]);
  const withPulls = plans.filter(
    (it) => it.links.round || it.landing.results.some(({ url }) => url),
  );
  const pulls = await loadPullRequests(db, withPulls.map(openerOf));
  const rounds = await loadRounds(db, withPulls.map(openerOf));
  const delays = await loadDelays(db, plans, now);
  const addresses = await loadAddresses(
    db,
    plans.flatMap(({ review }) => review.verdicts.map(({ by }) => by.id)),
  );
  const members = new Map(
    rows.map((row) => [row.id, { row, progress: decode('progress', row.progress) }]),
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
    const sharers = [plan.rootId, ...plan.links.variants];
    const view = planView(plan, {
      budgetUsed: totalUsage(rows.filter(({ rootId }) => sharers.includes(rootId)).map(usageOf)),
      now,
      origin,
      budget,
      pullRequests: pulls
        .filter(({ openedBy }) => openedBy === openerOf(plan))
        .map((pull) =>
          pullRequestView(
            pull,
            rounds.filter(({ openedBy }) => openedBy === pull.openedBy),
          ),
        ),
      prunedAt: members.get(plan.id)?.row.prunedAt?.toISOString(),
      rules: rulesOf(plan),
      addresses,
      delay: delays.get(plan.id) ?? null,
      treeIsBusy: busyRoots.has(plan.rootId),
      descendants: [...ids].flatMap(describe),
    });
    // The plan was read before its tree. If it has moved since, the two say nothing of rest.
    const awaitsOthers =
      plan.status.waiting?.for === 'children' || plan.status.waiting?.for === 'parent';
    const moved = members.get(plan.id)?.row.epoch !== plan.lease.epoch;
    return moved && awaitsOthers ? { ...view, settled: false } : view;
  });
}
