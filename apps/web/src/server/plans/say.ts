import type { ApiInputs, Plan, PlanView } from '@coppice/core';
import { CoppiceError, findMentioned, isFinished, may } from '@coppice/core';
import type { Db } from '@coppice/db';
import { findPlan, findThreadForActor, markSent, noteDiscussion, transact } from '@coppice/db';
import { Anchors } from '../review/anchors';
import { lockDiscussion } from '../review/discussion';
import { guidanceOf } from '../review/send';
import type { Context } from '../routes/route';
import { storeAttachments } from './attachments';
import { readDiff } from './changes';
import { decideAs } from './decide-as';
import { personOf, viewPlan } from './move';

type Request = ApiInputs['plans']['say'];

interface PassedThread {
  id: string;
  text: string;
  paths: string[];
}

async function loadPassedThreads(
  db: Db,
  plan: Plan,
  references: readonly string[],
): Promise<PassedThread[]> {
  const anchors = new Anchors(db);
  const passed = new Map<string, PassedThread>();
  for (const reference of references) {
    const thread = await findThreadForActor(db, plan, reference);
    // One that is outdated still quotes its line, which is all that an actor needs.
    const anchor = (await anchors.locate(thread.planId, thread.anchor)) ?? thread.anchor;
    const paths = anchor.kind === 'line' ? [anchor.path] : [];
    passed.set(thread.id, { id: thread.id, text: guidanceOf(thread, anchor), paths });
  }
  return [...passed.values()];
}

export async function say(context: Context, input: Request): Promise<PlanView> {
  const { caller } = context;
  const { text = '', step, threads: references = [], interrupt: isUrgent = false } = input;
  if (!text && references.length === 0)
    throw new CoppiceError('invalid', 'Say something, or name a thread to pass on.');
  const plan = await findPlan(context.db, input.plan);
  const isOnTop = text !== '' && plan.steps.length > 0 && plan.steps.every(isFinished);
  const mentioned = isOnTop
    ? findMentioned(text, (await readDiff(context.db, { plan: plan.id, whole: false })).files)
    : [];
  const moved = await transact(context.store, plan.id, async (transition) => {
    const { db } = transition;
    await lockDiscussion(db, plan);
    const passed = await loadPassedThreads(db, plan, references);
    const threads = passed.map(({ id }) => id);
    await decideAs(transition, caller, plan.id, {
      type: 'say',
      by: personOf(context),
      text: [text, ...passed.map((it) => it.text)].filter(Boolean).join('\n\n'),
      attachments: await storeAttachments(db, input.attachments),
      paths: [...passed.flatMap(({ paths }) => paths), ...mentioned],
      isApproved: may(caller, 'approve'),
      threads,
      step,
      isUrgent,
    });
    if (threads.length > 0) {
      await markSent(db, threads, caller.name);
      await noteDiscussion(db, plan);
    }
    return transition.load(plan.id);
  });
  return viewPlan(context, moved);
}
