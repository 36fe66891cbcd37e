import { type Descendant, type Plan, type PlanView, planView, reachable } from '@coppice/core';
import { loadRules } from './apply-controls';
import { decode } from './plan-codec';
import { usageOf } from './plan-rows';
import { type Db, databaseNow } from './store';

export async function viewPlans(db: Db, plans: Plan[], origin: string): Promise<PlanView[]> {
  const rootIds = [...new Set(plans.map((plan) => plan.rootId))];
  const [now, rulesOf, rows] = await Promise.all([
    databaseNow(db),
    loadRules(db, plans),
    db.plan.findMany({ where: { rootId: { in: rootIds } }, omit: { spec: true } }),
  ]);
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
    const awaitsOthers =
      plan.status.waiting?.for === 'children' || plan.status.waiting?.for === 'parent';
    const moved = members.get(plan.id)?.row.epoch !== plan.lease.epoch;
    return moved && awaitsOthers ? { ...view, settled: false } : view;
  });
}
