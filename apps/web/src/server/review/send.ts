import type { CorrectionPreview, Placement } from '@coppice/core';
import {
  type Anchor,
  authorNear,
  CoppiceError,
  type Decision,
  hashOf,
  historyOf,
  isCarry,
  isCommand,
  isHandEdit,
  type LineAnchor,
  mapLines,
  type Plan,
  type PlanHistory,
  type PlanView,
  placeRemarks,
  previewBatch,
  type Remark,
  reachesAgent,
  type SendPreview,
  type sendSchema,
} from '@coppice/core';
import {
  type Db,
  dryRun,
  findPlan,
  findThreadForActor,
  loadHistory,
  loadPlan,
  markSent,
  noteDiscussion,
  type Thread,
  type Transition,
  transact,
} from '@coppice/db';
import type { z } from 'zod';
import { traceFile } from '../plans/authorship';
import { decideAs } from '../plans/decide-as';
import { personOf, viewPlan } from '../plans/move';
import type { Context } from '../routes/route';
import { Anchors } from './anchors';
import { auditOn, lockDiscussion } from './discussion';
import { describeAnchor } from './threads';

type Request = z.output<typeof sendSchema>;

/** The step that wrote a line. Through a child plan, the step in that child. */
async function writerOf(
  db: Db,
  history: PlanHistory,
  { path, side, line }: Pick<LineAnchor, 'path' | 'side' | 'line'>,
  countedIn?: string,
): Promise<Decision | undefined> {
  const trace = await traceFile(db, history.plan, path);
  if (!trace) return undefined;
  const { texts, ranges } = trace;
  const own = countedIn === undefined ? line : mapLines(countedIn, texts[side])(line).line;
  const across = mapLines(texts[side], texts[side === 'new' ? 'old' : 'new'])(own).line;
  const key = authorNear(ranges, { old: across, new: across, [side]: own }, side);
  const step = history.plan.steps.find((it) => it.key === key);
  const child = history.children.get(step?.child?.id ?? '');
  const inChild = child && (await writerOf(db, child, { path, side, line: own }, texts[side]));
  return inChild ?? history.tree.find(key ?? '');
}

function decisionAt(db: Db, history: PlanHistory, anchor: Anchor) {
  if (anchor.kind === 'line') return writerOf(db, history, anchor);
  return anchor.kind === 'plan' ? history.tree.root : history.tree.find(anchor.key);
}

/** Later steps may have moved the line, so it is quoted too. */
export function guidanceOf({ comments }: Thread, anchor: Anchor): string {
  const said = comments.map(({ author, body }) => `${author.name}: ${body}`).join('\n');
  if (anchor.kind === 'plan') return said;
  if (anchor.kind === 'decision') return `On ${describeAnchor(anchor)}:\n${said}`;
  const { path, side, line, excerpt } = anchor;
  const which = side === 'old' ? 'which the work removed' : 'as the work left it';
  return `On line ${line} of ${path}, ${which}:\n> ${excerpt.at(-1)}\n${said}`;
}

function explainPlaybookRefusal(decision: Decision): string {
  const { key, work, alternatives_considered: others } = decision;
  const advice =
    isCommand(work) && others.length > 0
      ? `Choose one of its other options (${others.join(', ')}) in a correction of that decision.`
      : 'Correct a step that has options, or edit the playbook and start a new plan.';
  return `"${key}" is carried out by a playbook, which cannot follow comments. ${advice}`;
}

/** The thread as guidance for a decision, or why it cannot be. */
async function threadAsGuidance(
  db: Db,
  anchors: Anchors,
  root: PlanHistory,
  thread: Thread,
  mode: Request['mode'],
): Promise<Remark | string> {
  const history = historyOf(root, thread.planId);
  const anchor = await anchors.locate(thread.planId, thread.anchor);
  const decision = history && anchor && (await decisionAt(db, history, anchor));
  const holder = decision && historyOf(root, decision.plan_id);
  if (!anchor || !decision || !holder) {
    return `It is outdated: ${describeAnchor(thread.anchor)} has changed since. Comment on what is there now.`;
  }
  if (decision.origin === 'history') {
    return `"${decision.key}" records what happened, and is no choice to correct.`;
  }
  if (isHandEdit(decision.work))
    return 'It is about a hand edit, which no correction rewrites. Send it as a message instead.';
  if (isCarry(decision.work))
    return 'Its line was merged from work that has landed. Send it as a message instead.';
  if (!reachesAgent(holder, decision, mode)) return explainPlaybookRefusal(decision);
  return { threadId: thread.id, decision, text: guidanceOf(thread, anchor) };
}

/** Makes the correction out of the threads that can be sent, and says what it did. */
async function revise(
  context: Context,
  transition: Transition,
  plan: Plan,
  { threads: references, mode, strict }: Request,
): Promise<Omit<SendPreview, keyof CorrectionPreview> & { placements: Placement[] }> {
  const { db } = transition;
  const root = await loadHistory(db, await transition.load(plan.rootId), { withRuns: false });
  const threads = new Map<string, Thread>();
  for (const reference of references) {
    const thread = await findThreadForActor(db, plan, reference);
    threads.set(thread.id, thread);
  }
  const anchors = new Anchors(db);
  const remarks: Remark[] = [];
  const unsendable: SendPreview['unsendable'] = [];
  for (const thread of threads.values()) {
    const remark = await threadAsGuidance(db, anchors, root, thread, mode);
    if (typeof remark === 'string') unsendable.push({ thread_id: thread.id, reason: remark });
    else remarks.push(remark);
  }
  const { revision, placements } = placeRemarks(root, remarks);
  if (placements.length > 0) {
    const command = { type: 'revise' as const, ...revision, mode, strict, by: personOf(context) };
    await decideAs(transition, context.caller, plan.rootId, command);
  }
  return {
    placements,
    hash: hashOf([revision, mode, strict]),
    corrections: placements.map(({ address, decision, guidance, threadIds }) => ({
      key: address,
      decision_id: decision.decision_id,
      guidance,
      threads: threadIds,
    })),
    unsendable,
  };
}

export async function previewSend(context: Context, input: Request): Promise<SendPreview> {
  const plan = await findPlan(context.db, input.plan);
  // Read before the tree is locked, so that running work does not wait for it.
  const root = await loadHistory(context.db, await loadPlan(context.db, plan.rootId));
  const { placements, ...sent } = await dryRun(context.store, plan.id, (transition) =>
    revise(context, transition, plan, input),
  );
  return { ...previewBatch(root, placements, input), ...sent };
}

/** All of the threads are sent, or none. */
export async function send(
  context: Context,
  input: Request & { expect?: string },
): Promise<PlanView> {
  const plan = await findPlan(context.db, input.plan);
  const root = await transact(context.store, plan.id, async (transition) => {
    const { db } = transition;
    await lockDiscussion(db, plan);
    const { hash, corrections, unsendable } = await revise(context, transition, plan, input);
    if (unsendable.length > 0) {
      const reasons = unsendable.map((it) => `Thread ${it.thread_id}: ${it.reason}`);
      throw new CoppiceError('invalid', ['Nothing was sent.', ...reasons].join('\n'));
    }
    if (input.expect !== undefined && input.expect !== hash) {
      const message =
        'The comments or the plan changed after the preview. Nothing was sent. Look again.';
      throw new CoppiceError('conflict', message);
    }
    const threads = corrections.flatMap((it) => it.threads);
    await markSent(db, threads, context.caller.name);
    await noteDiscussion(db, plan);
    await auditOn({ ...context, db }, plan, {
      event: 'comment.sent',
      summary: 'Sent comments to the agent',
      after: { threads, decisions: corrections.map(({ key }) => key) },
    });
    return transition.load(plan.rootId);
  });
  return viewPlan(context, root);
}
