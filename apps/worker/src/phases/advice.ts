import { CoppiceError, FENCED, firstLine, hashOf } from '@coppice/core/base';
import type { EffectiveInvariant, ModelActor } from '@coppice/core/definitions';
import type { Estimate } from '@coppice/core/plan';
import { gatherPlanFacts, listStrategy } from '@coppice/core/plan';
import { conflictTask, estimateTask } from '../actors/advisers';
import type { ActorTask } from '../actors/task';
import type { RunOutcome } from '../run/outcome';
import type { Job } from './job';
import { closeRun, openRun } from './open-run';

// Asks the two optional actors of Strategize.

async function consult<Ending>(
  job: Job,
  run: string,
  task: ActorTask<Ending, ModelActor>,
): Promise<RunOutcome<Ending>> {
  // Loaded late, like all that calls a model.
  const { converse } = await import('../actors/model/conversation');
  const io = await openRun(job, run, null);
  // Messages are for the strategy's actor.
  return converse(task, { ...io, inbox: { ...io.inbox, unread: async () => [] } });
}

/** Like `consult`, for advice that a plan can do without. Only the budget makes it wait. Undefined if it now does. */
export async function seekAdvice<Advice>(
  job: Job,
  run: string,
  task: ActorTask<Advice, ModelActor>,
  none: (why: string) => Advice,
): Promise<Advice | undefined> {
  try {
    const outcome = await consult(job, run, task);
    if (outcome.kind === 'waiting' && outcome.wait.for !== 'budget')
      return none('The model got nowhere.');
    return 'error' in outcome
      ? none(firstLine(outcome.error.message, 300))
      : await closeRun(job, outcome);
  } catch (error) {
    if (!(error instanceof CoppiceError) || error.code === FENCED) throw error;
    return none(firstLine(error.message, 300));
  }
}

/** Returns undefined if the plan now waits. */
export async function resolveConflicts(
  job: Job,
  actor: ModelActor,
  invariants: EffectiveInvariant[],
): Promise<EffectiveInvariant[] | undefined> {
  const task = conflictTask(actor, job.plan.goal, invariants);
  const { text } = await task.brief(Number.POSITIVE_INFINITY);
  // The same invariants name the same run, so entering Strategize again buys no second ruling.
  return closeRun(job, await consult(job, `invariants-${hashOf(text).slice(0, 16)}`, task));
}

function noEstimate(why: string): Estimate {
  return { summary: `No estimate. ${why}`, risk: null, cost_usd: null };
}

/** Returns undefined if the plan now waits. */
export async function estimate(job: Job, actor: ModelActor): Promise<Estimate | undefined> {
  const { plan, tree } = job;
  const inputs = {
    plan: gatherPlanFacts(plan, tree),
    strategy: listStrategy(tree),
    executor: plan.spec.actors.execution,
  };
  return seekAdvice(job, `estimate-${plan.attempt}`, estimateTask(actor, inputs), noEstimate);
}
