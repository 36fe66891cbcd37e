import { randomUUID } from 'node:crypto';
import { type Outcome, type Plan, webhookEventsOf } from '@coppice/core';
import { checkpointWrites } from './checkpoints';
import {
  correctionStatusWrites,
  type DecisionRow,
  decisionWrites,
  IN_FORCE,
  toDecision,
} from './decisions';
import { journalWrites } from './journal';
import { noticeWrite } from './notices';
import { type PlanParts, partsAfter, recallParts, rememberParts } from './plan-memory';
import {
  changedColumns,
  newRow,
  type PlanRow,
  STEPS_OF_PLAN,
  toPlan,
  toPlanWithSpec,
} from './plan-rows';
import { wordWrites } from './plan-words';
import { noSuchPlan } from './plans';
import { runWrites } from './runs';
import { query, type Sql, type Write, writeTogether } from './sql';
import { stepWrites } from './steps';
import { DEPENDENCIES, PLANS } from './tables';
import { publish } from './webhooks';

/** A plan as it is stored. */
export interface StoredPlan {
  plan: Plan;
  parts: PlanParts;
}

const stale = (value: string): string => `CASE WHEN (stamp = $2) IS NOT TRUE THEN ${value} END`;
const LOAD = `
  SELECT ${PLANS.except('spec')}, stamp, ${stale('spec')} AS spec,
    ${stale(STEPS_OF_PLAN)} AS steps, ${stale(IN_FORCE)} AS decisions
  FROM plans, json_extract_path_text(progress, 'stamp') AS stamp WHERE plan_id = $1`;

type Loaded = Omit<PlanRow, 'steps'> & {
  stamp: string | null;
  steps: PlanRow['steps'] | null;
  decisions: DecisionRow[] | null;
};

export async function loadStoredPlan(db: Sql, planId: string): Promise<StoredPlan> {
  const known = recallParts(planId);
  const [row] = await query<Loaded>(db, LOAD, [planId, known?.stamp ?? null]);
  if (!row) throw noSuchPlan(planId);
  const { stamp, steps, decisions } = row;
  if (known && !decisions) {
    const plan = toPlanWithSpec({ ...row, steps: [] }, known.spec);
    return { plan: { ...plan, steps: known.steps }, parts: { ...known, spec: plan.spec } };
  }
  const plan = toPlan({ ...row, steps: steps ?? [] });
  return {
    plan,
    parts: {
      stamp,
      spec: plan.spec,
      steps: plan.steps,
      inForce: (decisions ?? []).map(toDecision),
    },
  };
}

function planWrites(plan: Plan, stamp: string, stored: Plan | undefined): Write[] {
  if (!stored) return PLANS.insert([newRow(plan, stamp)]);
  const spec = plan.spec === stored.spec ? {} : { spec: plan.spec };
  return PLANS.update([{ id: plan.id, ...changedColumns(plan, stamp), ...spec }]);
}

/**
 * Stores an outcome, most often in one statement. `stored` is what it was decided on, and is absent
 * for a new plan. Returns its plan, after those that it spawned.
 */
export async function saveOutcome(
  db: Sql,
  outcome: Outcome,
  stored?: StoredPlan,
): Promise<StoredPlan[]> {
  const { plan } = outcome;
  const stamp = randomUUID();
  const parts = partsAfter(outcome, stamp, stored?.parts);
  const [runs = [], ...laterRuns] = runWrites(outcome);
  await writeTogether(db, [
    ...planWrites(plan, stamp, stored?.plan),
    ...wordWrites(plan, stored?.plan),
    ...decisionWrites(outcome),
    ...runs,
    ...stepWrites(plan.id, parts.steps, stored?.parts.steps ?? []),
    ...journalWrites(outcome),
    ...checkpointWrites(outcome.checkpoints),
    noticeWrite({ type: 'plan', plan_id: plan.id, root_plan_id: plan.rootId }),
  ]);
  for (const round of laterRuns) await writeTogether(db, round);
  const spawned: StoredPlan[] = [];
  for (const child of outcome.spawned) spawned.push(...(await saveOutcome(db, child)));
  // A dependency may lead to a decision of a new child.
  await writeTogether(db, [
    ...correctionStatusWrites(outcome),
    ...DEPENDENCIES.insert(outcome.dependencies, 'keep'),
  ]);
  await publish(db, webhookEventsOf(outcome));
  rememberParts(plan.id, parts);
  return [...spawned, { plan, parts }];
}
