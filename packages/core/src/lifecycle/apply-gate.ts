import type { Person } from '../plan/person';
import { landedOf, type Plan } from '../plan/plan';
import { passesUnasked } from '../policies/profiles';
import { landsNothing, shortfallOf, tally } from '../review/approvals';
import { enterApply } from './apply';
import type { Command, CommandOf } from './commands';
import { ask, type GateRequest, isCleared, overallConfidence } from './gates';
import type { Move } from './move';
import { requireOpen } from './standing';

// What stands between checked changes and their target: the profile, the project's approval rules,
// requests for changes, and a freeze. All are judged again until an intent is recorded.

/** The code of the refusal that a worker gets for an intent that may no longer be recorded. */
export const APPLY_HELD = 'apply_held';

/** Whether deciding the command may consult the rules or the freeze. Most commands spare the read. */
export function needsControls(plan: Plan, command: Command): boolean {
  return plan.parentId === null && (plan.checked !== null || command.type === 'execution_finished');
}

function requestOf({ plan, tree }: Move): GateRequest {
  return {
    gate: 'apply',
    hash: plan.checked?.hash ?? '',
    confidence: overallConfidence(plan, tree),
    reason: plan.checked?.files
      ? 'The changes are ready for review.'
      : 'The work is done, with no changes.',
  };
}

function mayPass(move: Move): boolean {
  const { plan } = move;
  const request = requestOf(move);
  if (plan.parentId) return isCleared(plan, request);
  const { rules } = move.controls;
  const satisfiesProfile =
    tally(plan, rules).counted.length > 0 ||
    passesUnasked(plan.spec.profile.gates.apply, request.confidence);
  return satisfiesProfile && shortfallOf(plan, rules).length === 0;
}

function noteApprovers(move: Move): void {
  const { rules } = move.controls;
  move.plan.passed = { rules, approvers: tally(move.plan, rules).counted.map(({ by }) => by) };
}

function isFrozen(move: Move): boolean {
  return move.controls.freeze !== null && !landsNothing(move.plan);
}

/** Stops a root in Apply that may not go on, and says whether it did. */
export function holdApply(move: Move): boolean {
  const { plan } = move;
  if (plan.parentId || plan.phase !== 'apply' || plan.intent) return false;
  if (!mayPass(move)) {
    Object.assign(plan, { phase: 'execute', results: landedOf(plan), passed: null });
    ask(move, 'complete', requestOf(move));
    return true;
  }
  const { freeze } = move.controls;
  if (!freeze || !isFrozen(move)) return false;
  const reason = `${freeze.by} froze all applies: ${freeze.reason}`;
  move.rest('queued', { for: 'freeze', reason });
  move.announce('waiting', 'Waiting for the freeze to be lifted', { detail: reason });
  return true;
}

function pass(move: Move): void {
  if (!move.plan.parentId) noteApprovers(move);
  enterApply(move);
  holdApply(move);
}

export function reachApplyGate(move: Move): void {
  if (mayPass(move)) pass(move);
  else ask(move, 'complete', requestOf(move));
}

export function passIfApproved(move: Move): void {
  if (move.plan.waiting?.gate === 'apply' && mayPass(move)) pass(move);
}

/** The last look. With several resources, one intent leads to the next and is not judged again. */
export function requireClearance(move: Move): void {
  const { plan } = move;
  if (plan.intent) return;
  if (!mayPass(move) || isFrozen(move)) move.refuse('Apply may not go on now.', APPLY_HELD);
  noteApprovers(move);
}

/** The worker's intent was refused. Whatever caused that may be gone again by now. */
export function holdOrRetryApply(move: Move): void {
  if (!holdApply(move)) move.makeDue('queued');
}

export function thaw(move: Move): void {
  if (move.plan.waiting?.for !== 'freeze') move.refuse('The plan is not waiting for a freeze.');
  if (isFrozen(move)) move.refuse('Applies are frozen.');
  move.announce('thawed', 'The freeze was lifted');
  enterApply(move);
  holdApply(move);
}

/** Refuses an approval of a root's changes that would not count. One that does ends an objection. */
export function admitApproval(move: Move, by: Person): void {
  const { plan } = move;
  const { rules } = move.controls;
  const { excluded, counted } = tally(plan, rules);
  const objects = plan.objections.some((it) => it.by.id === by.id);
  const exclusion = excluded.find((it) => it.by.id === by.id);
  if (exclusion) {
    const advice = objects
      ? `To stop blocking it, run: agents plan withdraw ${plan.id}`
      : `Ask someone else with: agents plan request-review ${plan.id} PERSON`;
    const message = `You ${exclusion.how}, and ${plan.spec.project.name} does not let authors approve. ${advice}`;
    move.refuse(message, 'forbidden');
  }
  // Loosened rules land nothing by themselves, so someone who has approved may do so again.
  if (counted.some((it) => it.by.id === by.id) && !mayPass(move)) {
    move.refuse(
      ['You have already approved these changes.', ...shortfallOf(plan, rules)].join(' '),
    );
  }
  plan.objections = plan.objections.filter((it) => it.by.id !== by.id);
}

/** Blocks Apply, and takes back the person's approvals so that none returns when the block ends. */
export function raiseObjection({ plan, now }: Move, by: Person, reason: string): void {
  const own = plan.verdicts.filter((it) => it.gate === 'apply' && it.by.id === by.id);
  for (const last of new Map(own.map((it) => [it.hash, it])).values()) {
    if (last.approved) plan.verdicts.push({ ...last, approved: false, text: reason, at: now });
  }
  plan.objections = [
    ...plan.objections.filter((it) => it.by.id !== by.id),
    { by, reason, at: now },
  ];
}

export function requestChanges(move: Move, command: CommandOf<'request_changes'>): void {
  const { plan } = move;
  const { by, reason } = command;
  if (plan.parentId) move.refuse(`Request changes on the root plan, ${plan.rootId}.`, 'invalid');
  requireOpen(move, 'blocked');
  raiseObjection(move, by, reason);
  move.announce('changes_requested', 'Requested changes', { by, detail: reason });
  // An errored or constrained plan meets the gate when it is resumed or rebuilt.
  if (plan.state === 'queued' || plan.state === 'processing') holdApply(move);
}

/** Ends a request for changes: the person's own, or as an admin the one that `of` made. */
export function withdrawObjection(move: Move, command: CommandOf<'withdraw'>): void {
  const { plan } = move;
  const { by, of = by.id, reason } = command;
  requireOpen(move, 'unblocked');
  const objection = plan.objections.find((it) => it.by.id === of);
  if (!objection) {
    move.refuse(`${of === by.id ? 'You have' : 'They have'} no request for changes on this plan.`);
  }
  plan.objections = plan.objections.filter((it) => it !== objection);
  if (of === by.id) move.announce('changes_withdrawn', 'Withdrew a request for changes', { by });
  else {
    const message = `Dismissed ${objection.by.name}'s request for changes`;
    move.announce('changes_dismissed', message, { by, detail: reason });
  }
  passIfApproved(move);
}
