import type { ApiInputs, ApiOutputs, Plan } from '@coppice/core';
import { CoppiceError, findAnswerer } from '@coppice/core';
import type { Thread } from '@coppice/db';
import { addSideJob, addThread, findQuestion, findThread, loadPlan } from '@coppice/db';
import type { Context } from '../routes/route';
import { Anchors } from './anchors';
import { auditOn, discuss } from './discussion';
import { describeAnchor, post } from './threads';

type Request = ApiInputs['plans']['ask'];

async function threadFor(
  { db }: Context,
  plan: Plan,
  { thread, ...wanted }: Request,
): Promise<Thread> {
  if (thread) return findThread(db, plan, thread);
  const { planId, anchor } = await new Anchors(db).place(plan, wanted);
  return addThread(db, planId, anchor);
}

/** Posts the question as a comment, for a worker to answer below it. */
export function ask(outer: Context, input: Request): Promise<ApiOutputs['plans']['ask']> {
  return discuss(outer, input.plan, async (context, plan) => {
    const { db } = context;
    const thread = await threadFor(context, plan, input);
    const { spec } = await loadPlan(db, thread.planId);
    if (!findAnswerer(spec.actors))
      throw new CoppiceError(
        'invalid',
        'A playbook does this plan, so there is no model or agent to ask.',
      );
    if ((await findQuestion(db, thread.id))?.hasEnded === false)
      throw new CoppiceError(
        'conflict',
        'The last question in this thread is still being answered.',
      );
    await post(context, plan, thread, input.text);
    await addSideJob(db, { planId: thread.planId, kind: 'question', threadId: thread.id });
    await auditOn(context, plan, {
      event: 'plan.asked',
      summary: `Asked about ${describeAnchor(thread.anchor)}`,
      after: { thread: thread.id },
    });
    return { thread_id: thread.id, answer: null };
  });
}
