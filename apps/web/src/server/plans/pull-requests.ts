import type { ApiInputs, PlanView } from '@coppice/core/api';
import { authorize, CoppiceError } from '@coppice/core/base';
import type { PullRequest, Round, RoundWork } from '@coppice/core/plan';
import {
  hasWork,
  isBehindRounds,
  isUnderWay,
  listOpenRemarks,
  NO_WORK,
  openerOf,
} from '@coppice/core/plan';
import {
  askForLooks,
  findPlan,
  findThread,
  loadPullRequests,
  loadRounds,
  startRound,
  transact,
} from '@coppice/db';
import type { Context } from '../routes/route';
import { starterOf } from './follow-up';
import { waitForLook } from './host-answers';
import { viewPlan } from './move';

type Inputs = ApiInputs['plans'];

export async function refresh(context: Context, input: Inputs['refresh']): Promise<PlanView> {
  const plan = await findPlan(context.db, input.plan);
  const watches = await askForLooks(context.db, openerOf(plan));
  if (watches.length === 0) throw new CoppiceError('conflict', 'The plan has no pull request.');
  for (const watch of watches) await waitForLook(context.db, watch);
  return viewPlan(context, await findPlan(context.db, plan.id));
}

function findWork(
  pull: PullRequest,
  rounds: readonly Round[],
  only: Inputs['mend']['only'],
  threads: readonly string[],
): RoundWork {
  const remarks = listOpenRemarks(pull, rounds);
  if (threads.length > 0)
    return { ...NO_WORK, remarks: remarks.filter(({ threadId }) => threads.includes(threadId)) };
  const wants = (kind: typeof only): boolean => only === undefined || only === kind;
  const isCurrent = !isBehindRounds(pull, rounds);
  if (wants('conflict') && isCurrent && pull.hasConflict) return { ...NO_WORK, isConflict: true };
  return {
    isConflict: false,
    failures: wants('ci') && isCurrent ? pull.failures : [],
    remarks: wants('comments') ? remarks.filter(({ isTrusted }) => isTrusted) : [],
  };
}

/** Starts by hand the round that `watch` would start, whatever the limits on rounds. */
export async function mend(context: Context, input: Inputs['mend']): Promise<PlanView> {
  const openedBy = openerOf(await findPlan(context.db, input.plan));
  const started = await transact(context.store, openedBy, async (transition) => {
    const { db } = transition;
    const opener = await transition.load(openedBy);
    const pulls = (await loadPullRequests(db, [openedBy])).filter(
      ({ state, resource }) => state === 'open' && resource === (input.resource ?? resource),
    );
    if (pulls.length === 0)
      throw new CoppiceError(
        'conflict',
        `The plan has no open pull request${input.resource ? ` for "${input.resource}"` : ''}.`,
      );
    const rounds = await loadRounds(db, [openedBy]);
    const busy = rounds.find(isUnderWay);
    if (busy)
      throw new CoppiceError(
        'conflict',
        `A round is under way. Finish or cancel it first: ${busy.planId}.`,
      );

    const threads: string[] = [];
    for (const thread of input.threads ?? [])
      threads.push((await findThread(db, opener, thread)).id);
    const chosen = pulls
      .map((pull) => ({ pull, work: findWork(pull, rounds, input.only, threads) }))
      .find(({ work }) => hasWork(work));
    if (!chosen)
      throw new CoppiceError(
        'conflict',
        'When the host was last asked, there was nothing of that kind to mend. A comment by someone with no write access must be named by its thread.',
      );
    if (chosen.work.remarks.some(({ isTrusted }) => !isTrusted))
      authorize(context.caller, 'send_outside_words');
    return startRound(transition, opener, starterOf(context), {
      ...chosen,
      budget: opener.budget,
      isAutomatic: false,
    });
  });
  return viewPlan(context, started);
}
