import type { Person } from '../base/person';
import type { Gate } from '../definitions/profile';
import { noReversions } from '../plan/rebuild';
import type { Verdict } from '../plan/review';
import { admitApproval, passIfApproved, raiseObjection } from './apply-gate';
import type { CommandOf } from './commands';
import { enterExecute } from './execute';
import { revertFor } from './reversion';
import { describeStanding } from './standing';
import type { TransitionBuilder } from './transition-builder';

// What a person's reply to a gate or a question does.

function carryOn(transition: TransitionBuilder): void {
  transition.makeDue('processing');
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
  execute: sendBack,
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

function requireHash(transition: TransitionBuilder, expect: string | undefined): string {
  const hash = transition.plan.status.waiting?.hash ?? '';
  if (expect !== undefined && expect !== hash) {
    const message = `The plan has changed since you looked: it now waits on ${hash}. Review it again.`;
    transition.refuse(message, 'stale_approval');
  }
  return hash;
}

function openGate(transition: TransitionBuilder, wanted?: Gate): Gate {
  const gate = transition.plan.status.waiting?.gate;
  if (gate && (wanted ?? gate) === gate) return gate;
  const missing = wanted ? `The ${wanted} gate is not open` : 'No gate is open';
  return transition.refuse(`${missing}: ${describeStanding(transition.plan)}.`);
}

function recordVerdict(transition: TransitionBuilder, verdict: Omit<Verdict, 'at'>): void {
  transition.plan.review.verdicts.push({ ...verdict, at: transition.now });
}

export function approve(
  transition: TransitionBuilder,
  { by, gate: wanted, expect }: CommandOf<'approve'>,
): void {
  const gate = openGate(transition, wanted);
  const hash = requireHash(transition, expect);
  if (gate === 'apply' && !transition.plan.parentId) admitApproval(transition, by);
  recordVerdict(transition, { gate, hash, approved: true, text: null, by });
  transition.announce('approved', `Approved ${gate}`, { by, detail: `Hash ${hash}` });
  ON_APPROVAL[gate](transition, by);
}

export function reject(
  transition: TransitionBuilder,
  { by, reason, expect }: CommandOf<'reject'>,
): void {
  const gate = openGate(transition);
  recordVerdict(transition, {
    gate,
    hash: requireHash(transition, expect),
    approved: false,
    text: reason,
    by,
  });
  if (gate === 'apply' && !transition.plan.parentId) raiseObjection(transition, by, reason);
  transition.announce('rejected', `Rejected ${gate}`, { by, detail: reason });
  ON_REJECTION[gate](transition, by, reason, gate);
}

export function answer(
  transition: TransitionBuilder,
  { by, text, expect }: CommandOf<'answer'>,
): void {
  if (transition.plan.status.waiting?.for !== 'answer') {
    transition.refuse(`No question is open: ${describeStanding(transition.plan)}.`);
  }
  const hash = requireHash(transition, expect);
  recordVerdict(transition, { gate: 'question', hash, approved: true, text, by });
  transition.announce('answered', 'Answered the question', { by, detail: text });
  carryOn(transition);
}
