import {
  between,
  type Checkpoint,
  childIdsOf,
  childrenUndoneBy,
  netChanges,
  type Person,
  type PlanView,
  pathsOf,
  type RollbackPreview,
  stepsMovedBy,
} from '@coppice/core';
import {
  dryRun,
  findCheckpoint,
  findPlan,
  loadChangeset,
  loadOwnChain,
  type Transition,
  transact,
} from '@coppice/db';
import type { Context } from '../routes/route';
import { decideAs } from './decide-as';
import { personOf, viewPlan } from './move';
import { findVersionsBelow } from './versions-below';

interface Request {
  plan: string;
  checkpoint: string;
}

/** Each child that was corrected or rebuilt since the version was saved goes back as well. */
async function restoreChildren(
  transition: Transition,
  { version, at }: Checkpoint,
  by: Person,
): Promise<string[]> {
  const restored: string[] = [];
  for (const checkpoint of await findVersionsBelow(
    transition.db,
    version ? childIdsOf(version) : [],
    at,
  )) {
    const outcome = await transition.attempt(checkpoint.planId, {
      type: 'restore_child',
      checkpoint,
      by,
    });
    if (!(outcome instanceof Error)) restored.push(checkpoint.planId);
  }
  return restored;
}

async function goBack(
  transition: Transition,
  planId: string,
  reference: string,
  context: Context,
): Promise<RollbackPreview> {
  const { db } = transition;
  const by = personOf(context);
  const plan = await transition.load(planId);
  const checkpoint = await findCheckpoint(db, plan, reference);
  const chain = await loadOwnChain(db, plan);
  const current = chain.some(({ id }) => id === checkpoint.id);
  await decideAs(transition, context.caller, planId, { type: 'rollback', checkpoint, current, by });
  const restored_children = await restoreChildren(transition, checkpoint, by);
  return {
    checkpoint_id: checkpoint.id,
    ...stepsMovedBy(checkpoint, plan),
    files: pathsOf(between(netChanges(chain), await loadChangeset(db, plan, checkpoint.id))),
    children: childrenUndoneBy(checkpoint, plan),
    restored_children,
  };
}

export async function previewRollback(context: Context, input: Request): Promise<RollbackPreview> {
  const { db, store } = context;
  const { id } = await findPlan(db, input.plan);
  return dryRun(store, id, (transition) => goBack(transition, id, input.checkpoint, context));
}

export async function rollBack(context: Context, input: Request): Promise<PlanView> {
  const { id } = await findPlan(context.db, input.plan);
  const plan = await transact(context.store, id, async (transition) => {
    await goBack(transition, id, input.checkpoint, context);
    return transition.load(id);
  });
  return viewPlan(context, plan);
}
