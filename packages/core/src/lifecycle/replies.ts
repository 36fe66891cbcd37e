import type { Gate } from '../definitions/profile';
import type { Person } from '../plan/person';
import type { Verdict } from '../plan/plan';
import { admitApproval, passIfApproved, raiseObjection } from './apply-gate';
import type { CommandOf } from './commands';
import { enterExecute } from './execute';
import type { Move } from './move';
import { revertFor } from './reversion';
import { describeStanding } from './standing';

// What a person's reply to a gate or a question does.

function carryOn(move: Move): void {
  move.makeDue('processing');
}

function revertAsAsked(move: Move, by: Person): void {
  const { setback, counts } = move.plan;
  if (!setback) move.refuse('No reversion is waiting.');
  Object.assign(counts, { reversions: 0, drifts: 0 });
  revertFor(move, setback, by);
}

function sendBack(move: Move, by: Person, reason: string, gate: Gate): void {
  const findings = `A reviewer rejected the ${gate} gate: ${reason}`;
  revertFor(move, { cause: 'findings', findings }, by);
}

const ON_APPROVAL: Record<Gate, (move: Move, by: Person) => void> = {
  decisions: carryOn,
  execute: enterExecute,
  child_plans: carryOn,
  revert_from_execute: revertAsAsked,
  revert_from_apply: revertAsAsked,
  apply: passIfApproved,
};

// Where the actor's own call is pending, carrying on hands it the reason as that call's result.
const ON_REJECTION: Record<Gate, (move: Move, by: Person, reason: string, gate: Gate) => void> = {
  decisions: carryOn,
  execute: sendBack,
  child_plans: sendBack,
  revert_from_execute: (move) => {
    move.plan.setback = null;
    carryOn(move);
  },
  revert_from_apply: (move) => {
    move.plan.waiting = null;
    move.wakeParent();
  },
  apply: sendBack,
};

function requireHash(move: Move, expect: string | undefined): string {
  const hash = move.plan.waiting?.hash ?? '';
  if (expect !== undefined && expect !== hash) {
    const message = `The plan has changed since you looked: it now waits on ${hash}. Review it again.`;
    move.refuse(message, 'stale_approval');
  }
  return hash;
}

function openGate(move: Move, wanted?: Gate): Gate {
  const gate = move.plan.waiting?.gate;
  if (gate && (wanted ?? gate) === gate) return gate;
  const missing = wanted ? `The ${wanted} gate is not open` : 'No gate is open';
  return move.refuse(`${missing}: ${describeStanding(move.plan)}.`);
}

function recordVerdict(move: Move, verdict: Omit<Verdict, 'at'>): void {
  move.plan.verdicts.push({ ...verdict, at: move.now });
}

export function approve(move: Move, { by, gate: wanted, expect }: CommandOf<'approve'>): void {
  const gate = openGate(move, wanted);
  const hash = requireHash(move, expect);
  if (gate === 'apply' && !move.plan.parentId) admitApproval(move, by);
  recordVerdict(move, { gate, hash, approved: true, text: null, by });
  move.announce('approved', `Approved ${gate}`, { by, detail: `Hash ${hash}` });
  ON_APPROVAL[gate](move, by);
}

export function reject(move: Move, { by, reason, expect }: CommandOf<'reject'>): void {
  const gate = openGate(move);
  recordVerdict(move, { gate, hash: requireHash(move, expect), approved: false, text: reason, by });
  if (gate === 'apply' && !move.plan.parentId) raiseObjection(move, by, reason);
  move.announce('rejected', `Rejected ${gate}`, { by, detail: reason });
  ON_REJECTION[gate](move, by, reason, gate);
}

export function answer(move: Move, { by, text, expect }: CommandOf<'answer'>): void {
  if (move.plan.waiting?.for !== 'answer') {
    move.refuse(`No question is open: ${describeStanding(move.plan)}.`);
  }
  const hash = requireHash(move, expect);
  recordVerdict(move, { gate: 'question', hash, approved: true, text, by });
  move.announce('answered', 'Answered the question', { by, detail: text });
  carryOn(move);
}
