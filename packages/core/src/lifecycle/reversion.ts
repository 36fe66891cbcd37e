import type { Gate } from '../definitions/profile';
import { hashOf } from '../hash';
import type { Person } from '../plan/person';
import { type Assignment, type Base, landedOf, type Setback } from '../plan/plan';
import type { State } from '../plan/status';
import { firstLine } from '../text';
import type { CommandOf } from './commands';
import { ask, confidenceOf, isCleared } from './gates';
import type { Move } from './move';
import { describeStanding, mayRevert, requireOpen } from './standing';
import { discardRun, voidChecks } from './steps';
import { saveVersion } from './versions';

const MAX_DRIFTS = 25;

/**
 * Returns to Strategize with the content back at the base. Execute then takes the steps in order
 * and keeps each whose inputs still hold. Reversion, drift and correction all come through here.
 */
export function beginRebuild(move: Move, assignment: Assignment | null, strict = false): void {
  const { plan, tree } = move;
  for (const step of plan.steps) {
    const failedCommand = step.status === 'failed' && tree.find(step.key)?.work?.kind === 'command';
    if (failedCommand) discardRun(move, step, null);
    Object.assign(step, { status: 'pending', startedSeq: null, endedSeq: null });
  }
  Object.assign(plan, {
    head: null,
    setback: null,
    strict,
    assignment: assignment ?? plan.assignment,
  });
  plan.attempt += 1;
  plan.counts.drifting = false;
  voidChecks(move);
  move.makeDue('queued', 'strategize');
}

function moveBase(move: Move, base: Base | undefined): void {
  // A root's worker pins the newest revisions. A child has only what its parent gives it.
  if (move.plan.parentId === null) move.plan.base = null;
  else if (base) move.plan.base = base;
}

export function revertFor(move: Move, { cause, findings, base }: Setback, by?: Person): void {
  const { plan } = move;
  saveVersion(move, 'before_reversion');
  move.announce('reverted', `Back to Strategize from ${plan.phase}`, { by, detail: findings });
  const record = move.record(
    {
      key: move.freshKey('reversion'),
      type: by ? 'user_intervention' : 'error_recovery',
      question: firstLine(findings, 200),
      chosen: cause === 'drift' ? 'Rebuild on the new content' : 'Revise the strategy',
      confidence: 1,
      rationale: findings,
    },
    { origin: 'history', actor: by ? `user:${by.name}` : 'system' },
  );
  if (cause === 'findings') {
    const stuck = plan.steps.filter((step) => step.status === 'running' && !step.child);
    for (const step of stuck) discardRun(move, step, 'It was under way when the plan reverted');
    plan.turnAt = null;
  }
  const assignment: Assignment = {
    replaced: [],
    dependents: [],
    ...plan.assignment,
    run: move.situation.newId(),
    cause: 'findings',
    findings,
    decisionId: record.decision_id,
    alsoCorrected: undefined,
    scoped: false,
  };
  moveBase(move, base);
  beginRebuild(move, cause === 'findings' ? assignment : null);
  plan.counts.drifting = cause === 'drift';
}

/** Reverts if the profile and the bounds allow it, and otherwise asks a person. */
function proposeReversion(move: Move, gate: Gate, hash: string, setback: Setback): void {
  const { plan, tree } = move;
  const { counts } = plan;
  const { cause, findings } = setback;
  const exhausted =
    counts.reversions >=
      move.situation.settings['plan.max-reversions'] + Number(cause === 'drift') ||
    counts.drifts >= MAX_DRIFTS;
  const reason = exhausted
    ? 'The plan has used up its automatic reversions, and wants another.'
    : 'The plan wants to go back to Strategize.';
  const request = { gate, hash, confidence: confidenceOf(tree.all), reason, detail: findings };
  if (!exhausted && isCleared(plan, request)) {
    counts[cause === 'drift' ? 'drifts' : 'reversions'] += 1;
    revertFor(move, setback);
    return;
  }
  const state: State = plan.phase === 'apply' ? 'constrained' : 'processing';
  ask(move, state, request);
  plan.setback = setback;
  if (state === 'constrained') plan.error = { code: 'drift', message: findings };
}

export function requestRevision(move: Move, command: CommandOf<'revision_requested'>): void {
  const setback = { cause: 'findings' as const, findings: command.findings };
  proposeReversion(move, 'revert_from_execute', command.hash, setback);
}

/** The changeset no longer fits its target: the branch moved, or a sibling got there first. */
export function constrain(move: Move, { findings, base }: { findings: string; base?: Base }): void {
  const { plan } = move;
  if (plan.phase !== 'apply') move.refuse(`Nothing is being applied: ${describeStanding(plan)}.`);
  Object.assign(plan, { intent: null, results: landedOf(plan) });
  move.announce('constrained', 'Constrained', { detail: findings });
  const hash = hashOf([plan.id, plan.attempt, findings]);
  proposeReversion(move, 'revert_from_apply', hash, { cause: 'drift', findings, base });
}

export function revert(move: Move, { by, reason }: CommandOf<'revert'>): void {
  const { plan } = move;
  requireOpen(move, 'reverted');
  if (!mayRevert(plan)) move.refuse('The plan is already in Strategize.');
  const { setback, error } = plan;
  const said = [setback?.findings ?? error?.message, reason].filter(Boolean).join('\n');
  const findings = said || 'A reviewer sent the plan back to be thought through again.';
  const cause = setback && !reason ? setback.cause : 'findings';
  Object.assign(plan.counts, { reversions: 0, drifts: 0 });
  revertFor(move, { cause, findings, base: setback?.base }, by);
}

/** The parent's content under a child has changed, so the child is rebuilt on it. */
export function rebase(move: Move, { base, strict }: CommandOf<'rebase'>): void {
  const { plan } = move;
  if (plan.state === 'cancelled') move.refuse('The child plan is cancelled.');
  saveVersion(move, 'before_reversion');
  move.announce('rebased', "Rebuilding on its parent's new content");
  plan.base = base;
  beginRebuild(move, null, strict || plan.strict);
}
