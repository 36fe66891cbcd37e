import { type ApiInputs, CoppiceError, type MarksView } from '@coppice/core';
import {
  deleteViewedFile,
  findCheckpoint,
  findPlan,
  findPlanId,
  hasChanged,
  loadMarks,
  type Reader,
  saveLastReview,
  saveViewedFile,
} from '@coppice/db';
import type { Context } from '../routes/route';

type Inputs = ApiInputs['marks'];

async function findReader({ db, caller }: Context, plan: string): Promise<Reader> {
  return { planId: await findPlanId(db, plan, caller.projects), userId: caller.id };
}

export async function readMarks(context: Context, { plan }: Inputs['get']): Promise<MarksView> {
  return loadMarks(context.db, await findReader(context, plan));
}

export async function setViewed(
  context: Context,
  { plan, path, fingerprint, viewed }: Inputs['setViewed'],
): Promise<MarksView> {
  const { db } = context;
  const reader = await findReader(context, plan);
  if (!(await hasChanged(db, [reader.planId], { path })))
    throw new CoppiceError('not_found', `The plan does not change ${path}.`);
  if (viewed) await saveViewedFile(db, reader, { path, fingerprint });
  else await deleteViewedFile(db, reader, path);
  return loadMarks(db, reader);
}

export async function setReviewed(
  { db, caller }: Context,
  { plan: reference, checkpoint, hash }: Inputs['setReviewed'],
): Promise<MarksView> {
  const plan = await findPlan(db, reference);
  const reader = { planId: plan.id, userId: caller.id };
  const { id } = await findCheckpoint(db, plan, checkpoint);
  await saveLastReview(db, reader, { checkpointId: id, hash });
  return loadMarks(db, reader);
}
