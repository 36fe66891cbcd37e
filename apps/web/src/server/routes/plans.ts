import { qualify } from '@coppice/core';
import {
  findPlan,
  findPlanId,
  listPlans,
  loadChildren,
  loadLiveOutput,
  viewPlans,
} from '@coppice/db';
import { readAttachment } from '../plans/attachments';
import { readBlame } from '../plans/authorship';
import { readDiff } from '../plans/changes';
import { readCheckout, readCheckoutPart, startCheckout } from '../plans/checkouts';
import { readContent } from '../plans/contents';
import { correct, forecastCorrection } from '../plans/correct';
import { explain } from '../plans/explain';
import { follow, previewUndo, undo } from '../plans/follow-up';
import { applySuggestion, dropChange, editFile, pushEdits, readFile } from '../plans/hand-edits';
import { readCheckpoints, readLog, readTree } from '../plans/history';
import { command, offeredTo, resume, viewPlan } from '../plans/move';
import { mend, refresh } from '../plans/pull-requests';
import { previewRollback, rollBack } from '../plans/rollback';
import { say } from '../plans/say';
import { startFromAction } from '../plans/start';
import { startFromSentence } from '../plans/start-from-sentence';
import { readTimeline } from '../plans/timeline';
import { compareVariants, tryVariants } from '../plans/variants';
import { ask } from '../review/ask';
import { route } from './route';

const { plans, decisions } = route;

export const planRoutes = {
  list: plans.list.handler(async ({ context, input: { waiting, group, project, ...query } }) => {
    const groups = [...(waiting ? ['waiting' as const] : []), ...(group ? [group] : [])];
    const page = await listPlans(
      context.db,
      { ...query, visible: context.caller.projects, groups, project: project && qualify(project) },
      context.origin,
    );
    return { ...page, plans: page.plans.map((view) => offeredTo(context.caller, view)) };
  }),
  use: plans.use.handler(({ context, input }) => startFromAction(context, input)),
  do: plans.do.handler(({ context, input }) => startFromSentence(context, input)),

  get: plans.get.handler(async ({ context, input }) =>
    viewPlan(context, await findPlan(context.db, input.plan)),
  ),
  children: plans.children.handler(async ({ context: { db, origin, caller }, input }) => {
    const views = await viewPlans(
      db,
      await loadChildren(db, await findPlan(db, input.plan)),
      origin,
    );
    return { plans: views.map((view) => offeredTo(caller, view)) };
  }),
  tree: plans.tree.handler(({ context, input }) => readTree(context.db, input)),
  diff: plans.diff.handler(({ context, input }) => readDiff(context.db, input)),
  blame: plans.blame.handler(({ context, input }) => readBlame(context.db, input)),
  content: plans.content.handler(({ context, input }) => readContent(context.db, input)),
  log: plans.log.handler(({ context, input }) => readLog(context.db, input)),
  refresh: plans.refresh.handler(({ context, input }) => refresh(context, input)),
  mend: plans.mend.handler(({ context, input }) => mend(context, input)),
  timeline: plans.timeline.handler(({ context, input }) => readTimeline(context, input)),
  checkpoints: plans.checkpoints.handler(({ context, input }) =>
    readCheckpoints(context.db, input),
  ),

  execute: plans.execute.handler(({ context, input }) =>
    command(context, { ...input, type: 'approve', gate: 'execute' }),
  ),
  apply: plans.apply.handler(({ context, input }) =>
    command(context, { ...input, type: 'approve', gate: 'apply' }),
  ),
  approve: plans.approve.handler(({ context, input }) =>
    command(context, { ...input, type: 'approve' }),
  ),
  reject: plans.reject.handler(({ context, input }) =>
    command(context, { ...input, type: 'reject' }),
  ),
  answer: plans.answer.handler(({ context, input }) =>
    command(context, { ...input, type: 'answer' }),
  ),
  say: plans.say.handler(({ context, input }) => say(context, input)),
  attachment: plans.attachment.handler(({ context, input }) => readAttachment(context.db, input)),
  ask: plans.ask.handler(({ context, input }) => ask(context, input)),
  live: plans.live.handler(async ({ context: { db, caller }, input }) => ({
    outputs: await loadLiveOutput(db, await findPlanId(db, input.plan, caller.projects)),
  })),
  checkout: plans.checkout.handler(({ context, input }) => startCheckout(context, input)),
  getCheckout: plans.getCheckout.handler(({ context, input }) => readCheckout(context.db, input)),
  getCheckoutPart: plans.getCheckoutPart.handler(({ context, input }) =>
    readCheckoutPart(context.db, input),
  ),
  push: plans.push.handler(({ context, input }) => pushEdits(context, input)),
  file: plans.file.handler(({ context, input }) => readFile(context.db, input)),
  edit: plans.edit.handler(({ context, input }) => editFile(context, input)),
  drop: plans.drop.handler(({ context, input }) => dropChange(context, input)),
  applySuggestion: plans.applySuggestion.handler(({ context, input }) =>
    applySuggestion(context, input),
  ),
  setMessage: plans.setMessage.handler(({ context, input }) =>
    command(context, { ...input, type: 'set_commit_message' }),
  ),
  waive: plans.waive.handler(({ context, input }) => command(context, { ...input, type: 'waive' })),
  recheck: plans.recheck.handler(({ context, input }) =>
    command(context, { ...input, type: 'recheck' }),
  ),
  follow: plans.follow.handler(({ context, input }) => follow(context, input)),
  previewUndo: plans.previewUndo.handler(({ context, input }) => previewUndo(context, input)),
  undo: plans.undo.handler(({ context, input }) => undo(context, input)),
  try: plans.try.handler(({ context, input }) => tryVariants(context, input)),
  compare: plans.compare.handler(({ context, input }) => compareVariants(context, input)),
  pick: plans.pick.handler(({ context, input }) => command(context, { ...input, type: 'pick' })),
  budget: plans.budget.handler(({ context, input }) =>
    command(context, { ...input, type: 'budget' }),
  ),
  revert: plans.revert.handler(({ context, input }) =>
    command(context, { ...input, type: 'revert' }),
  ),
  abandon: plans.abandon.handler(({ context, input }) =>
    command(context, { ...input, type: 'abandon' }),
  ),
  cancel: plans.cancel.handler(({ context, input }) =>
    command(context, { ...input, type: 'cancel' }),
  ),
  resume: plans.resume.handler(({ context, input }) => resume(context, input)),
  previewRollback: plans.previewRollback.handler(({ context, input }) =>
    previewRollback(context, input),
  ),
  rollback: plans.rollback.handler(({ context, input }) => rollBack(context, input)),
};

export const decisionRoutes = {
  explain: decisions.explain.handler(({ context, input }) => explain(context.db, input.decision)),
  previewCorrection: decisions.previewCorrection.handler(({ context, input }) =>
    forecastCorrection(context, input),
  ),
  correct: decisions.correct.handler(({ context, input }) => correct(context, input)),
};
