import type { ApiInputs, ApiOutputs, PackedCheckout } from '@coppice/core';
import { CoppiceError, fileResourcesOf } from '@coppice/core';
import type { Db } from '@coppice/db';
import { addSideJob, findCheckout, findPlan, listWorkers, loadPart } from '@coppice/db';
import { auditOn } from '../review/discussion';
import type { Context } from '../routes/route';

type Inputs = ApiInputs['plans'];
type Checkout = ApiOutputs['plans']['checkout'];

export async function startCheckout(
  context: Context,
  input: Inputs['checkout'],
): Promise<Checkout> {
  const plan = await findPlan(context.db, input.plan);
  if (!plan.content.base)
    throw new CoppiceError(
      'conflict',
      'The plan has no files yet. Try again when a worker has started on it.',
    );
  if (fileResourcesOf(plan.spec.project).length === 0)
    throw new CoppiceError(
      'invalid',
      'The project has only databases, so there are no files to check out.',
    );
  if ((await listWorkers(context.db)).length === 0)
    throw new CoppiceError('conflict', 'No worker is running, and only a worker has the files.');
  return context.store.db.$transaction(async (db) => {
    await auditOn({ ...context, db }, plan, {
      event: 'plan.checked_out',
      summary: 'Checked out the result',
    });
    return {
      checkout_id: await addSideJob(db, { planId: plan.id, kind: 'checkout' }),
      pack: null,
      error: null,
    };
  });
}

export async function readCheckout(db: Db, input: Inputs['getCheckout']): Promise<Checkout> {
  const { id } = await findPlan(db, input.plan);
  const { result, error } = await findCheckout(db, id, input.checkout);
  return { checkout_id: input.checkout, pack: result as PackedCheckout | null, error };
}

export async function readCheckoutPart(
  db: Db,
  input: Inputs['getCheckout'] & { part: number },
): Promise<{ content: string }> {
  await readCheckout(db, input);
  return { content: (await loadPart(db, input.checkout, input.part)).toString('base64') };
}
