import {
  type CommandOf,
  type CorrectionPreview,
  type correctionSchema,
  type Decision,
  type Person,
  type PlanView,
  previewCorrection,
} from '@coppice/core';
import {
  dryRun,
  findDecision,
  loadHistory,
  loadPlan,
  loadTree,
  type Transition,
  transact,
} from '@coppice/db';
import type { z } from 'zod';
import type { Context } from '../routes/route';
import { decideAs } from './decide-as';
import { correctLanded } from './follow-up';
import { personOf, viewPlan } from './move';

type Request = z.output<typeof correctionSchema>;

function commandFor(
  { decision_id }: Decision,
  { choose, guidance, mode, strict, fresh }: Request,
  by: Person,
): CommandOf<'correct'> {
  return { type: 'correct', decisionId: decision_id, choose, guidance, mode, strict, fresh, by };
}

/** Returns the id of the root that is corrected. */
async function makeCorrection(
  context: Context,
  transition: Transition,
  decision: Decision,
  input: Request,
): Promise<string> {
  const command = commandFor(decision, input, personOf(context));
  if (input.follow_up) return correctLanded(context, transition, decision, command);
  return (await decideAs(transition, context.caller, decision.plan_id, command)).plan.rootId;
}

export async function forecastCorrection(
  context: Context,
  input: Request,
): Promise<CorrectionPreview> {
  const { db, store } = context;
  const decision = await findDecision(db, input.decision);
  const { plan_id: planId } = decision;
  const { rootId } = await loadPlan(db, planId);
  // Read before the tree is locked, so that running work does not wait for it.
  const root = await loadHistory(db, await loadPlan(db, rootId));
  const own = await loadTree(db, planId);
  // A person may ask what a decision affects before knowing what to choose instead.
  const stated =
    input.choose || input.guidance ? input : { ...input, choose: decision.chosen_option };
  await dryRun(store, planId, (transition) =>
    makeCorrection(context, transition, decision, stated),
  );
  return previewCorrection(root, own, { ...stated, decision });
}

export async function correct(context: Context, input: Request): Promise<PlanView> {
  const decision = await findDecision(context.db, input.decision);
  const root = await transact(context.store, decision.plan_id, async (transition) =>
    transition.load(await makeCorrection(context, transition, decision, input)),
  );
  return viewPlan(context, root);
}
