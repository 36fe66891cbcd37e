import type { Person } from '../base/person';
import { advise, adviseInWords } from '../base/terminal-wording';
import { listSome } from '../base/text';
import { passesUnasked } from '../definitions/profile-gates';
import { describeShortfall, landsNothing, tally } from '../plan/approvals';
import { toCommitText } from '../plan/commit-message';
import { landedResults } from '../plan/landing';
import { isUndecided } from '../plan/links';
import type { Plan } from '../plan/plan';
import { endCarrying } from '../plan/review';
import { enterApply } from './apply';
import type { AfterDrift, Command, CommandOf } from './commands';
import { ask, type GateRequest, isCleared, overallConfidence } from './gates';
import { requireOpen } from './standing';
import type { TransitionBuilder } from './transition-builder';

// What stands between checked changes and their target: the profile, the project's approval rules,
// requests for changes, and a freeze. All are judged again until an intent is recorded.

/** The code of the refusal that a worker gets for an intent that may no longer be recorded. */
export const APPLY_HELD = 'apply_held';

/** Whether deciding the command may consult the rules or the freeze. Most commands spare the read. */
export function needsControls(plan: Plan, command: Command): boolean {
  return (
    plan.parentId === null &&
    (plan.checks.checked !== null || command.type === 'execution_finished')
  );
}

function describeResult({ steps, checks }: Plan): string {
  const short = steps.filter(({ incomplete }) => incomplete !== null).map(({ key }) => `"${key}"`);
  if (short.length > 0)
    return `The work is ready for review, but not all of ${listSome(short)} was done.`;
  return checks.checked?.files
    ? 'The changes are ready for review.'
    : 'The work is done, with no changes.';
}

function requestOf({ plan, tree }: TransitionBuilder): GateRequest {
  return {
    gate: 'apply',
    hash: plan.checks.checked?.hash ?? '',
    confidence: overallConfidence(plan, tree),
    reason: describeResult(plan),
  };
}

function mayPass(transition: TransitionBuilder): boolean {
  const { plan } = transition;
  const request = requestOf(transition);
  if (plan.parentId) return isCleared(plan, request);
  const { rules } = transition.controls;
  const satisfiesProfile =
    tally(plan, rules).counted.length > 0 ||
    (!isUndecided(plan) && passesUnasked(plan.spec.profile.gates.apply, request.confidence));
  return satisfiesProfile && describeShortfall(plan, rules).length === 0;
}

function noteApprovers(transition: TransitionBuilder): void {
  const { rules } = transition.controls;
  transition.plan.review.passed = {
    rules,
    approvers: tally(transition.plan, rules).counted.map(({ by }) => by),
  };
}

function isFrozen(transition: TransitionBuilder): boolean {
  return transition.controls.freeze !== null && !landsNothing(transition.plan);
}

/** Stops a root in Apply that may not go on, and says whether it did. */
export function holdApply(transition: TransitionBuilder): boolean {
  const { plan } = transition;
  if (plan.parentId || plan.phase !== 'apply' || plan.landing.intent) return false;
  if (!mayPass(transition)) {
    plan.phase = 'execute';
    plan.landing.results = landedResults(plan);
    plan.review.passed = null;
    ask(transition, 'complete', requestOf(transition));
    return true;
  }
  const { freeze } = transition.controls;
  if (!freeze || !isFrozen(transition)) return false;
  const reason = `${freeze.by} froze all applies: ${freeze.reason}`;
  transition.wait('queued', { for: 'freeze', reason });
  transition.announce('waiting', 'Waiting for the freeze to be lifted', { detail: reason });
  return true;
}

function pass(transition: TransitionBuilder): void {
  if (!transition.plan.parentId) noteApprovers(transition);
  enterApply(transition);
  holdApply(transition);
}

function describeMove(plan: Plan, lead: string, { replaces, causes }: AfterDrift): string {
  const why =
    replaces.length > 0
      ? `the plan now replaces what others wrote there, at ${listSome(replaces)}.`
      : 'the changed lines or those around them are no longer the same.';
  const start = landedResults(plan).length > 0 ? 'Nothing more' : 'Nothing';
  return [`${start} has landed. ${lead}, and ${why}`, ...causes].join('\n');
}

/**
 * Lets approvals outlive a rebuild on a moved target that left every changed line, and its
 * context, as the approvers saw it. Returns why they are void, if they are. At later gates too, it
 * returns where the plan still replaces what others wrote.
 */
export function carryApprovals(
  transition: TransitionBuilder,
  afterDrift: AfterDrift | undefined,
): string | undefined {
  const { plan } = transition;
  const { review, checks } = plan;
  const { hash: approvedHash, lines } = review.beforeDrift ?? {};
  endCarrying(review);
  const hash = checks.checked?.hash;
  if (!afterDrift || !hash || hash === approvedHash) return undefined;
  const verdicts = review.verdicts.filter((it) => it.gate === 'apply' && it.hash === approvedHash);
  if (!verdicts.some(({ approved }) => approved))
    return afterDrift.replaces.length > 0
      ? describeMove(plan, 'The target has moved', afterDrift)
      : undefined;
  if (afterDrift.lines !== lines)
    return describeMove(plan, 'The earlier approval is void: the target moved', afterDrift);
  for (const verdict of verdicts) verdict.hash = hash;
  transition.announce(
    'approval_carried',
    'The approval stands, since the merge left the changed lines as they were',
    {
      detail: [`Hash ${approvedHash} is now ${hash}`, ...afterDrift.causes].join('\n'),
    },
  );
  return undefined;
}

export function reachApplyGate(transition: TransitionBuilder, detail?: string): void {
  if (mayPass(transition)) pass(transition);
  else ask(transition, 'complete', { ...requestOf(transition), detail });
}

export function passIfApproved(transition: TransitionBuilder): void {
  if (transition.plan.status.waiting?.gate === 'apply' && mayPass(transition)) pass(transition);
}

/** The last look. With several resources, one intent leads to the next and is not judged again. */
export function requireClearance(transition: TransitionBuilder): void {
  const { plan } = transition;
  if (plan.landing.intent) return;
  if (!mayPass(transition) || isFrozen(transition))
    transition.refuse('Apply may not go on now.', APPLY_HELD);
  noteApprovers(transition);
}

/** The worker's intent was refused. Whatever caused that may be gone again by now. */
export function holdOrRetryApply(transition: TransitionBuilder): void {
  if (!holdApply(transition)) transition.makeDue('queued');
}

export function thaw(transition: TransitionBuilder): void {
  if (transition.plan.status.waiting?.for !== 'freeze')
    transition.refuse('The plan is not waiting for a freeze.');
  if (isFrozen(transition)) transition.refuse('Applies are frozen.');
  transition.announce('thawed', 'The freeze was lifted');
  enterApply(transition);
  holdApply(transition);
}

/** Refuses an approval of a root's changes that would not count. One that does ends an objection. */
export function admitApproval(transition: TransitionBuilder, by: Person): void {
  const { plan } = transition;
  const { rules } = transition.controls;
  const { excluded, counted } = tally(plan, rules);
  const objects = plan.review.objections.some((it) => it.by.id === by.id);
  const exclusion = excluded.find((it) => it.by.id === by.id);
  if (exclusion) {
    const summary = `You ${exclusion.how}, and ${plan.spec.project.name} does not let authors approve.`;
    const plan_id = plan.id;
    const text = objects
      ? advise(summary, { do: 'withdraw', plan_id, when: 'To stop blocking it' })
      : adviseInWords(
          summary,
          [{ do: 'request_review', plan_id }],
          (ask) => `Ask someone else with: ${ask}`,
        );
    transition.refuse(text, 'forbidden');
  }
  // Loosened rules land nothing by themselves, so someone who has approved may do so again.
  if (counted.some((it) => it.by.id === by.id) && !mayPass(transition)) {
    transition.refuse(
      ['You have already approved these changes.', ...describeShortfall(plan, rules)].join(' '),
    );
  }
  plan.review.objections = plan.review.objections.filter((it) => it.by.id !== by.id);
}

/** Blocks Apply, and takes back the person's approvals so that none returns when the block ends. */
export function raiseObjection({ plan, now }: TransitionBuilder, by: Person, reason: string): void {
  const own = plan.review.verdicts.filter((it) => it.gate === 'apply' && it.by.id === by.id);
  for (const last of new Map(own.map((it) => [it.hash, it])).values()) {
    if (last.approved)
      plan.review.verdicts.push({ ...last, approved: false, text: reason, at: now });
  }
  plan.review.objections = [
    ...plan.review.objections.filter((it) => it.by.id !== by.id),
    { by, reason, at: now },
  ];
}

/** Variants share most of their work, so a request for changes is about them all. */
function passOnToVariants(
  transition: TransitionBuilder,
  command: CommandOf<'request_changes' | 'withdraw'>,
): void {
  for (const id of command.isPassedOn ? [] : transition.plan.links.variants)
    transition.send(id, { ...command, isPassedOn: true });
}

export function requestChanges(
  transition: TransitionBuilder,
  command: CommandOf<'request_changes'>,
): void {
  const { plan } = transition;
  const { by, reason } = command;
  if (plan.parentId)
    transition.refuse(`Request changes on the root plan, ${plan.rootId}.`, 'invalid');
  requireOpen(transition, 'blocked');
  passOnToVariants(transition, command);
  raiseObjection(transition, by, reason);
  transition.announce('changes_requested', 'Requested changes', { by, detail: reason });
  // An errored or constrained plan meets the gate when it is resumed or rebuilt.
  if (plan.status.state === 'queued' || plan.status.state === 'processing') holdApply(transition);
}

/** Ends a request for changes: the person's own, or as an admin the one that `of` made. */
export function withdrawObjection(
  transition: TransitionBuilder,
  command: CommandOf<'withdraw'>,
): void {
  const { plan } = transition;
  const { by, of = by.id, reason } = command;
  requireOpen(transition, 'unblocked');
  const objection = plan.review.objections.find((it) => it.by.id === of);
  if (!objection) {
    transition.refuse(
      `${of === by.id ? 'You have' : 'They have'} no request for changes on this plan.`,
    );
  }
  plan.review.objections = plan.review.objections.filter((it) => it !== objection);
  passOnToVariants(transition, command);
  if (of === by.id)
    transition.announce('changes_withdrawn', 'Withdrew a request for changes', { by });
  else {
    const message = `Dismissed ${objection.by.name}'s request for changes`;
    transition.announce('changes_dismissed', message, { by, detail: reason });
  }
  passIfApproved(transition);
}

/** The words of the commit are no part of what is approved, so approvals stand. */
export function setCommitMessage(
  transition: TransitionBuilder,
  { by, text }: CommandOf<'set_commit_message'>,
): void {
  const { plan } = transition;
  if (plan.parentId)
    transition.refuse(`Only the root plan makes a commit: ${plan.rootId}.`, 'invalid');
  if (plan.spec.readOnly)
    transition.refuse('The plan is read-only, so it makes no commit.', 'invalid');
  requireOpen(transition, 'given another commit message');
  if (plan.phase === 'apply' && plan.lease.worker)
    transition.refuse('The plan is making its commit.');
  const message = text === null ? null : toCommitText(text);
  if (message === '') transition.refuse('A commit message needs a subject.', 'invalid');
  plan.review.commitMessage = message;
  const news = message ? 'Set the commit message' : 'Went back to the proposed commit message';
  transition.announce('message_set', news, { by, detail: message ?? undefined });
}
