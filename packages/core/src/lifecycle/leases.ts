import { completeText } from '../base/errors';
import { advise } from '../base/terminal-wording';
import { noStalls } from '../plan/lease';
import { holdApply } from './apply-gate';
import type { CommandOf } from './commands';
import { setAside } from './steps';
import type { TransitionBuilder } from './transition-builder';

// Taking a plan, and each way of letting it go without finishing the phase.

export const MAX_CRASHES = 4;
export const MAX_RETRIES = 12;
const LONGEST_BACKOFF_MS = 5 * 60_000;
const LONGEST_RETRY_AFTER_MS = 24 * 3_600_000;

/** Counts a crash or retry among those in a row with no work recorded between them. */
function countStall(
  transition: TransitionBuilder,
  kind: 'crashes' | 'retries',
  message: string,
): number {
  const { plan } = transition;
  if (plan.journalSeq > plan.stalls.atSeq) plan.stalls = noStalls();
  plan.stalls[kind] += 1;
  transition.announce(kind === 'crashes' ? 'recovered' : 'postponed', message);
  plan.stalls.atSeq = plan.journalSeq;
  return plan.stalls[kind];
}

export function fail(
  transition: TransitionBuilder,
  { error, resource }: Omit<CommandOf<'failed'>, 'type'>,
): void {
  const { plan } = transition;
  for (const step of plan.steps) if (step.isAhead) setAside(transition, step);
  const atWork = plan.steps.find((step) => !step.child && (step.status === 'running' || step.stop));
  if (atWork) {
    atWork.status = 'failed';
    atWork.stop = null;
  }
  transition.announce('errored', `Failed in ${plan.phase}`, {
    detail: completeText(error).summary,
  });
  if (plan.phase === 'execute') transition.checkpoint('on_error', atWork);
  const stopped = plan.landing.results.find(
    (it) => it.status === 'pending' && (resource ?? it.resource) === it.resource,
  );
  if (stopped) stopped.status = 'failed';
  transition.rest({ state: 'errored', waiting: null, error });
  transition.markCorrections('failed');
  transition.wakeParent();
}

export function claim(transition: TransitionBuilder, { worker, mayRun }: CommandOf<'claim'>): void {
  const { plan, now } = transition;
  if (plan.lease.dueAt === null || plan.lease.dueAt > now)
    transition.refuse('The plan is not due.');
  if (holdApply(transition)) return;
  if (!mayRun) transition.refuse('The plan has to wait its turn.');

  const crashed = plan.lease.worker !== null;
  if (crashed && countStall(transition, 'crashes', 'Its worker went silent') >= MAX_CRASHES) {
    const text = advise(
      `Workers died ${MAX_CRASHES} times in a row at the same point of this plan.`,
      { do: 'resume', plan_id: plan.id, after: 'Look at their logs and memory' },
    );
    fail(transition, { error: { code: 'crash_loop', ...text } });
    return;
  }
  transition.makeDue('processing');
  plan.lease.worker = worker;
  plan.lease.dueAt = now + transition.situation.settings['worker.lease-seconds'] * 1000;

  transition.markCorrections('executing');
}

export function interrupt(transition: TransitionBuilder): void {
  const step = transition.plan.steps.find((candidate) => candidate.status === 'running');
  transition.announce('interrupted', `Its worker shut down${step ? ` during "${step.key}"` : ''}`);
  transition.makeDue('processing');
  transition.plan.lease.interrupted = true;
}

export function park(transition: TransitionBuilder, { waiting }: CommandOf<'parked'>): void {
  // Its children or its budget changed after the worker looked, and that wake-up is spent.
  if (transition.plan.lease.nudged && (waiting.for === 'children' || waiting.for === 'budget')) {
    transition.makeDue('processing');
    return;
  }
  const { turnAt } = transition.plan.lease;
  transition.wait('processing', waiting);
  if (waiting.for === 'children') transition.plan.lease.turnAt = turnAt;
  else transition.announce('waiting', `Waiting for ${waiting.for}`, { detail: waiting.reason });
}

export function postpone(
  transition: TransitionBuilder,
  { error, afterMs }: CommandOf<'postponed'>,
): void {
  const retries = countStall(transition, 'retries', error.message);
  if (retries > MAX_RETRIES) {
    const summary = `${error.message}\nGave up after ${MAX_RETRIES} retries.`;
    const text = advise(summary, { do: 'resume', plan_id: transition.plan.id });
    fail(transition, { error: { code: error.code, ...text } });
    return;
  }
  const backoff = Math.min(1000 * 2 ** (retries - 1), LONGEST_BACKOFF_MS);
  const dueAt = transition.now + Math.max(Math.min(afterMs ?? 0, LONGEST_RETRY_AFTER_MS), backoff);
  const until = new Date(dueAt).toISOString();
  transition.wait('processing', { for: 'retry', reason: error.message, until });
  transition.plan.lease.dueAt = dueAt;
}
