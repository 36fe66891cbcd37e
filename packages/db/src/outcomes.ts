import { type Outcome, type Plan, webhookEventsOf } from '@coppice/core';
import { checkpointWrites } from './checkpoints';
import { correctionStatusWrites, decisionWrites } from './decisions';
import { journalWrites } from './journal';
import { noticeWrite } from './notices';
import { changedColumns, newRow } from './plan-rows';
import { runWrites } from './runs';
import { type Sql, type Write, writeTogether } from './sql';
import { stepWrites } from './steps';
import { DEPENDENCIES, PLANS } from './tables';
import { publish } from './webhooks';

function planWrites(plan: Plan, stored: Plan | undefined): Write[] {
  if (!stored) return PLANS.insert([newRow(plan)]);
  const spec = plan.spec === stored.spec ? {} : { spec: plan.spec };
  return PLANS.update([{ id: plan.id, ...changedColumns(plan), ...spec }]);
}

/** Stores an outcome, most often in one statement. `stored` is absent for a new plan. */
export async function saveOutcome(db: Sql, outcome: Outcome, stored?: Plan): Promise<void> {
  const { plan } = outcome;
  const [runs = [], ...laterRuns] = runWrites(outcome);
  await writeTogether(db, [
    ...planWrites(plan, stored),
    ...decisionWrites(outcome),
    ...runs,
    ...stepWrites(plan, stored?.steps ?? []),
    ...journalWrites(outcome),
    ...checkpointWrites(outcome.checkpoints),
    noticeWrite({ type: 'plan', plan_id: plan.id, root_plan_id: plan.rootId }),
  ]);
  for (const round of laterRuns) await writeTogether(db, round);
  for (const child of outcome.spawned) await saveOutcome(db, child);
  // A dependency may lead to a decision of a new child.
  await writeTogether(db, [
    ...correctionStatusWrites(outcome),
    ...DEPENDENCIES.insert(outcome.dependencies, 'keep'),
  ]);
  await publish(db, webhookEventsOf(outcome));
}
