import type { Person } from '../base/person';
import type { Gate } from '../definitions/profile';
import { findOpenWait } from '../plan/plan';
import { noReversions } from '../plan/rebuild';
import type { Verdict } from '../plan/review';
import type { Wait } from '../plan/status';
import { waitOfStep } from '../plan/step';
import { admitApproval, passIfApproved, raiseObjection } from './apply-gate';
import type { CommandOf } from './commands';
import { enterExecute } from './execute';
import { dropAddition } from './on-top';
import { revertFor } from './reversion';
import { describeStanding } from './standing';
import type { TransitionBuilder } from './transition-builder';

// What a person's reply to a gate or a question does.

/** A worker that has the plan, for its other steps, finds the reply by itself. */
function carryOn(transition: TransitionBuilder): void {
  if (!transition.plan.lease.worker) transition.makeDue('processing');
}

function revertAsAsked(transition: TransitionBuilder, by: Person): void {
  const { plan } = transition;
  const reversion = plan.rebuild.pendingReversion ?? transition.refuse('No reversion is waiting.');
  plan.reversions = noReversions();
  revertFor(transition, reversion, by);
}

function sendBack(transition: TransitionBuilder, by: Person, reason: string, gate: Gate): void {
  const findings = `A reviewer rejected the ${gate} gate: ${reason}`;
  revertFor(transition, { cause: 'findings', findings }, by);
}

const ON_APPROVAL: Record<Gate, (transition: TransitionBuilder, by: Person) => void> = {
  decisions: carryOn,
  execute: enterExecute,
  child_plans: carryOn,
  // A step that only asks for more paths has no reversion waiting.
  revert_from_execute: (transition, by) =>
    transition.plan.rebuild.pendingReversion ? revertAsAsked(transition, by) : carryOn(transition),
  revert_from_apply: revertAsAsked,
  apply: passIfApproved,
};

// Where the actor's own call is pending, carrying on hands it the reason as that call's result.
const ON_REJECTION: Record<
  Gate,
  (transition: TransitionBuilder, by: Person, reason: string, gate: Gate) => void
> = {
  decisions: carryOn,
  execute: (transition, by, reason, gate) => {
    if (!dropAddition(transition)) sendBack(transition, by, reason, gate);
  },
  child_plans: sendBack,
  revert_from_execute: (transition) => {
    transition.plan.rebuild.pendingReversion = null;
    carryOn(transition);
  },
  revert_from_apply: (transition) => {
    transition.plan.status.waiting = null;
    transition.wakeParent();
  },
  apply: sendBack,
};

function findWait(
  transition: TransitionBuilder,
  isWanted: (wait: Wait) => boolean,
  expect: string | undefined,
): Wait | undefined {
  const wait = findOpenWait(transition.plan, isWanted, expect);
  if (wait && expect !== undefined && expect !== wait.hash) {
    const message = `The plan has changed since you looked: it now waits on ${wait.hash}. Review it again.`;
    transition.refuse(message, 'stale_approval');
  }
  return wait;
}

function requireGate(
  transition: TransitionBuilder,
  expect: string | undefined,
  wanted?: Gate,
): { gate: Gate; hash: string } {
  const wait = findWait(
    transition,
    (it) => it.for === 'approval' && (wanted ?? it.gate) === it.gate,
    expect,
  );
  if (wait?.gate) return wait;
  const missing = wanted ? `The ${wanted} gate is not open` : 'No gate is open';
  return transition.refuse(`${missing}: ${describeStanding(transition.plan)}.`);
}

function recordVerdict({ plan, now }: TransitionBuilder, verdict: Omit<Verdict, 'at'>): void {
  plan.review.verdicts.push({ ...verdict, at: now });
  for (const step of plan.steps) if (waitOfStep(step)?.hash === verdict.hash) step.stop = null;
}

export function approve(
  transition: TransitionBuilder,
  { by, gate: wanted, expect }: CommandOf<'approve'>,
): void {
  const { gate, hash } = requireGate(transition, expect, wanted);
  if (gate === 'apply' && !transition.plan.parentId) admitApproval(transition, by);
  recordVerdict(transition, { gate, hash, approved: true, text: null, by });
  transition.announce('approved', `Approved ${gate}`, { by, detail: `Hash ${hash}` });
  ON_APPROVAL[gate](transition, by);
}

export function reject(
  transition: TransitionBuilder,
  { by, reason, expect }: CommandOf<'reject'>,
): void {
  const { gate, hash } = requireGate(transition, expect);
  recordVerdict(transition, { gate, hash, approved: false, text: reason, by });
  if (gate === 'apply' && !transition.plan.parentId) raiseObjection(transition, by, reason);
  transition.announce('rejected', `Rejected ${gate}`, { by, detail: reason });
  ON_REJECTION[gate](transition, by, reason, gate);
}

export function answer(
  transition: TransitionBuilder,
  { by, text, expect }: CommandOf<'answer'>,
): void {
  const hash = findWait(transition, (it) => it.for === 'answer', expect)?.hash;
  if (hash === undefined)
    transition.refuse(`No question is open: ${describeStanding(transition.plan)}.`);
  recordVerdict(transition, { gate: 'question', hash, approved: true, text, by });
  transition.announce('answered', 'Answered the question', { by, detail: text });
  carryOn(transition);
}
