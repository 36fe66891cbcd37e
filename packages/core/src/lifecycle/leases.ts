import type { Counts } from '../plan/plan';
import { holdApply } from './apply-gate';
import type { CommandOf } from './commands';
import type { Move } from './move';

// Taking a plan, and each way of letting it go without finishing the phase.

const MAX_CRASHES = 4;
export const MAX_RETRIES = 12;
const LONGEST_BACKOFF_MS = 5 * 60_000;
const LONGEST_RETRY_AFTER_MS = 24 * 3_600_000;

/** Counts a crash or retry among those in a row with no work recorded between them. */
function countStall(move: Move, kind: 'crashes' | 'retries', message: string): number {
  const { counts, journalSeq } = move.plan;
  const progress: Partial<Counts> = journalSeq > counts.stalledAt ? { crashes: 0, retries: 0 } : {};
  Object.assign(counts, progress);
  counts[kind] += 1;
  move.announce(kind === 'crashes' ? 'recovered' : 'postponed', message);
  counts.stalledAt = move.plan.journalSeq;
  return counts[kind];
}

export function fail(move: Move, { error, resource }: Omit<CommandOf<'failed'>, 'type'>): void {
  const { plan } = move;
  const running = plan.steps.filter((step) => step.status === 'running' && !step.child);
  for (const step of running) step.status = 'failed';
  move.announce('errored', `Failed in ${plan.phase}`, { detail: error.message });
  if (plan.phase === 'execute') move.checkpoint('on_error', running[0]);
  const stopped = plan.results.find(
    (it) => it.status === 'pending' && (resource ?? it.resource) === it.resource,
  );
  if (stopped) stopped.status = 'failed';
  move.rest('errored');
  plan.error = error;
  move.markCorrections('failed');
  move.wakeParent();
}

export function claim(move: Move, { worker, mayRun }: CommandOf<'claim'>): void {
  const { plan, now } = move;
  if (plan.dueAt === null || plan.dueAt > now) move.refuse('The plan is not due.');
  if (holdApply(move)) return;
  if (!mayRun) move.refuse('The plan has to wait its turn.');

  const crashed = plan.worker !== null;
  if (crashed && countStall(move, 'crashes', 'Its worker went silent') >= MAX_CRASHES) {
    const message =
      `Workers died ${MAX_CRASHES} times in a row at the same point of this plan. ` +
      `Look at their logs and memory, then run: agents plan resume ${plan.id}`;
    fail(move, { error: { code: 'crash_loop', message } });
    return;
  }
  move.makeDue('processing');
  plan.worker = worker;
  plan.dueAt = now + move.situation.settings['worker.lease-seconds'] * 1000;
  plan.nudged = false;
  move.markCorrections('executing');
}

export function interrupt(move: Move): void {
  const step = move.plan.steps.find((candidate) => candidate.status === 'running');
  move.announce('interrupted', `Its worker shut down${step ? ` during "${step.key}"` : ''}`);
  move.makeDue('processing');
  move.plan.interrupted = true;
}

export function park(move: Move, { waiting }: CommandOf<'parked'>): void {
  // Its children or its budget changed after the worker looked, and that wake-up is spent.
  if (move.plan.nudged && (waiting.for === 'children' || waiting.for === 'budget')) {
    move.makeDue('processing');
    return;
  }
  const { turnAt } = move.plan;
  move.rest('processing', waiting);
  if (waiting.for === 'children') move.plan.turnAt = turnAt;
  else move.announce('waiting', `Waiting for ${waiting.for}`, { detail: waiting.reason });
}

export function postpone(move: Move, { error, afterMs }: CommandOf<'postponed'>): void {
  const retries = countStall(move, 'retries', error.message);
  if (retries > MAX_RETRIES) {
    const advice = `Gave up after ${MAX_RETRIES} retries. Run: agents plan resume ${move.plan.id}`;
    fail(move, { error: { ...error, message: `${error.message}\n${advice}` } });
    return;
  }
  const backoff = Math.min(1000 * 2 ** (retries - 1), LONGEST_BACKOFF_MS);
  const dueAt = move.now + Math.max(Math.min(afterMs ?? 0, LONGEST_RETRY_AFTER_MS), backoff);
  const until = new Date(dueAt).toISOString();
  move.rest('processing', { for: 'retry', reason: error.message, until });
  move.plan.dueAt = dueAt;
}
