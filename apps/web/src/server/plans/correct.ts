import {
  type CommandOf,
  type CorrectionPreview,
  type correctionSchema,
  type Decision,
  type Person,
  type PlanView,
  previewCorrection,
} from '@coppice/core';
import { dryRun, findDecision, loadHistory, loadPlan, loadTree, transact } from '@coppice/db';
import type { z } from 'zod';
import type { Context } from '../routes/route';
import { decideAs } from './decide-as';
import { personOf, viewPlan } from './move';

type Request = z.output<typeof correctionSchema>;

function commandFor(
  { decision_id }: Decision,
  { choose, guidance, mode, strict, fresh }: Request,
  by: Person,
): CommandOf<'correct'> {
  return { type: 'correct', decisionId: decision_id, choose, guidance, mode, strict, fresh, by };
}

export async function forecastCorrection(
  context: Context,
  input: Request,
): Promise<CorrectionPreview> {
  const { db, store, caller } = context;
  const decision = await findDecision(db, input.decision);
  const { plan_id: planId } = decision;
  const { rootId } = await loadPlan(db, planId);
  // Read before the tree is locked, so that running work does not wait for it.
  const root = await loadHistory(db, await loadPlan(db, rootId));
  const own = await loadTree(db, planId);
  // A person may ask what a decision affects before knowing what to choose instead.
  const stated =
    input.choose || input.guidance ? input : { ...input, choose: decision.chosen_option };
  const command = commandFor(decision, stated, personOf(context));
  await dryRun(store, planId, (transition) => decideAs(transition, caller, planId, command));
  return previewCorrection(root, own, { ...stated, decision });
}

export async function correct(context: Context, input: Request): Promise<PlanView> {
  const decision = await findDecision(context.db, input.decision);
  const root = await transact(context.store, decision.plan_id, async (transition) => {
    const { plan } = await decideAs(
      transition,
      context.caller,
      decision.plan_id,
      commandFor(decision, input, personOf(context)),
    );
    return transition.load(plan.rootId);
  });
  return viewPlan(context, root);
}
