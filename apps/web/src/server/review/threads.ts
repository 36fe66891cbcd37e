import {
  type Anchor,
  type ApiInputs,
  authorize,
  type CommentView,
  CoppiceError,
  type NotificationKind,
  type Plan,
  type ThreadView,
  threadPath,
  webhookEvent,
} from '@coppice/core';
import type { Db } from '@coppice/db';
import {
  addComment,
  addNotifications,
  addThread,
  databaseNow,
  deleteComment,
  findComment,
  findPlan,
  findQuestion,
  findThread,
  loadThreads,
  markResolved,
  publish,
  saveComment,
  type Thread,
} from '@coppice/db';
import type { Context } from '../routes/route';
import { Anchors } from './anchors';
import { auditOn, discuss } from './discussion';
import { mentionsIn, teamOf } from './team';

type Inputs = ApiInputs['threads'];

export function describeAnchor(anchor: Anchor): string {
  if (anchor.kind === 'line') return `${anchor.path}:${anchor.line}`;
  return anchor.kind === 'decision' ? `the decision "${anchor.key}"` : 'the plan';
}

/** A thread of a child plan may have been passed to that plan, or to its root. */
async function findTakingUp(
  anchors: Anchors,
  { id, planId, sent }: Thread,
): Promise<ThreadView['taken_up']> {
  if (!sent) return null;
  const own = await anchors.plan(planId);
  for (const { messages, steps } of [own, await anchors.plan(own.rootId)]) {
    const message = messages.findLast(({ threads }) => threads.includes(id));
    const step = steps.find(({ key }) => key === message?.step);
    if (step) return { step: step.key, summary: message?.isHeard ? step.summary : null };
  }
  return null;
}

async function viewQuestion(db: Db, { id }: Thread): Promise<ThreadView['question']> {
  const job = await findQuestion(db, id);
  if (!job) return null;
  return { state: !job.hasEnded ? 'pending' : job.error ? 'failed' : 'answered', error: job.error };
}

async function viewThread(anchors: Anchors, thread: Thread, origin: string): Promise<ThreadView> {
  const { id, planId, resolved, sent } = thread;
  const question = await viewQuestion(anchors.db, thread);
  // The answer may have come since the thread was read.
  const { comments } =
    question?.state === 'answered'
      ? await findThread(anchors.db, await anchors.plan(planId), id)
      : thread;
  const current = await anchors.locate(planId, thread.anchor);
  const anchor = current ?? thread.anchor;
  return {
    thread_id: id,
    plan_id: planId,
    anchor: anchor.kind === 'decision' ? { ...anchor, decision_id: anchor.decisionId } : anchor,
    outdated: current === null,
    ...{ resolved, sent, comments },
    question,
    taken_up: await findTakingUp(anchors, thread),
    url: origin + threadPath(planId, id),
  };
}

export async function readThreads({ db, origin }: Context, plan: string): Promise<ThreadView[]> {
  const threads = await loadThreads(db, await findPlan(db, plan));
  const anchors = new Anchors(db);
  return Promise.all(threads.map((thread) => viewThread(anchors, thread, origin)));
}

async function reread({ db, origin }: Context, plan: Plan, id: string): Promise<ThreadView> {
  return viewThread(new Anchors(db), await findThread(db, plan, id), origin);
}

export async function post(
  context: Context,
  plan: Plan,
  thread: Thread,
  body: string,
): Promise<ThreadView> {
  const { db, caller } = context;
  const team = await teamOf(db, plan);
  const mentions = mentionsIn(body, team);
  const commentId = await addComment(db, thread.id, caller, { body, mentions });

  // Each person is told once, for the last of these reasons that holds.
  const inThread = thread.comments.flatMap((it) => [it.author, ...it.mentions]);
  const reasons = new Map<string, NotificationKind>([
    [plan.createdBy.id, 'comment'],
    ...inThread.map(({ id }) => [id, 'reply'] as const),
    ...mentions.map(({ id }) => [id, 'mention'] as const),
  ]);
  const news = [...reasons]
    .filter(([id]) => id !== caller.id && team.some((it) => it.id === id))
    .map(([userId, kind]) => ({ userId, kind, planId: thread.planId, commentId, by: caller.name }));
  await addNotifications(db, news);

  const summary = `${inThread.length > 0 ? 'Replied' : 'Commented'} on ${describeAnchor(thread.anchor)}`;
  await auditOn(context, plan, {
    event: 'comment.added',
    summary,
    after: { thread: thread.id, body },
  });
  const facts = { summary, detail: body, by: caller.name, plan, thread_id: thread.id };
  await publish(db, [webhookEvent('comment.added', await databaseNow(db), facts)]);
  return reread(context, plan, thread.id);
}

export function startThread(outer: Context, input: Inputs['create']): Promise<ThreadView> {
  return discuss(outer, input.plan, async (context, plan) => {
    const { planId, anchor } = await new Anchors(context.db).place(plan, input);
    return post(context, plan, await addThread(context.db, planId, anchor), input.body);
  });
}

export function reply(outer: Context, input: Inputs['reply']): Promise<ThreadView> {
  return discuss(outer, input.plan, async (context, plan) =>
    post(context, plan, await findThread(context.db, plan, input.thread), input.body),
  );
}

export function resolve(outer: Context, input: Inputs['resolve']): Promise<ThreadView> {
  return discuss(outer, input.plan, async (context, plan) => {
    const { id, anchor, resolved } = await findThread(context.db, plan, input.thread);
    if (Boolean(resolved) !== input.resolved) {
      await markResolved(context.db, id, resolved ? null : context.caller.name);
      await auditOn(context, plan, {
        event: resolved ? 'comment.reopened' : 'comment.resolved',
        summary: `${resolved ? 'Reopened' : 'Resolved'} the thread on ${describeAnchor(anchor)}`,
        after: { thread: id },
      });
    }
    return reread(context, plan, id);
  });
}

function requireUnchanged({ version }: CommentView, seen = version): void {
  if (seen === version) return;
  const message = 'The comment was edited after you opened it. Read it again, then make your edit.';
  throw new CoppiceError('conflict', message);
}

export function editComment(outer: Context, input: Inputs['edit']): Promise<ThreadView> {
  return discuss(outer, input.plan, async (context, plan) => {
    const { db, caller } = context;
    const { thread, comment } = await findComment(db, plan, input.comment);
    if (comment.author.id !== caller.id) {
      throw new CoppiceError('forbidden', `Only ${comment.author.name} may edit that comment.`);
    }
    requireUnchanged(comment, input.version);
    const { body } = input;
    const { comment_id: commentId } = comment;
    const mentions = mentionsIn(body, await teamOf(db, plan));
    await saveComment(db, commentId, { body, mentions });
    const told = [caller, ...comment.mentions].map(({ id }) => id);
    const news = { kind: 'mention' as const, planId: thread.planId, commentId, by: caller.name };
    const added = mentions.filter(({ id }) => !told.includes(id));
    await addNotifications(
      db,
      added.map(({ id }) => ({ ...news, userId: id })),
    );
    await auditOn(context, plan, {
      event: 'comment.edited',
      summary: `Edited a comment on ${describeAnchor(thread.anchor)}`,
      before: { body: comment.body },
      after: { body },
    });
    return reread(context, plan, thread.id);
  });
}

export function removeComment(
  outer: Context,
  input: Inputs['remove'],
): Promise<{ comment_id: string }> {
  return discuss(outer, input.plan, async (context, plan) => {
    const { thread, comment } = await findComment(context.db, plan, input.comment);
    const { comment_id, author, body } = comment;
    if (author.id !== context.caller.id) authorize(context.caller, 'moderate');
    await deleteComment(context.db, comment_id);
    await auditOn(context, plan, {
      event: 'comment.deleted',
      summary: `Deleted ${author.name}'s comment on ${describeAnchor(thread.anchor)}`,
      before: { thread: thread.id, body },
    });
    return { comment_id };
  });
}
