import { hashOf } from '../base/hash';
import type { Person } from '../base/person';
import { firstLine } from '../base/text';
import type { Base } from '../content/base';
import { isCarry, isCommand } from '../decisions/work';
import { takesTasks } from '../definitions/actor-kinds';
import type { Gate } from '../definitions/profile';
import { currentContent } from '../plan/checkpoint';
import { landedResults } from '../plan/landing';
import { noRebuild, noReversions, type PendingReversion } from '../plan/rebuild';
import type { Reviewed } from '../plan/review';
import { endCarrying } from '../plan/review';
import type { PlanSpec } from '../plan/spec';
import type { StrategyRequest } from '../plan/strategy';
import { firstStrategyRequest } from '../plan/strategy';
import type { CommandOf } from './commands';
import { toDraft } from './drafts';
import { ask, confidenceOf, isCleared } from './gates';
import { describeStanding, mayRevert, requireOpen } from './standing';
import { discardRun, voidChecks } from './steps';
import type { TransitionBuilder } from './transition-builder';
import { saveVersion } from './versions';

const MAX_DRIFTS = 25;

/**
 * Returns to Strategize with the content back at the base. Execute then takes the steps in order
 * and keeps each whose inputs still hold. Reversion, drift and correction all come through here.
 */
export function beginRebuild(
  transition: TransitionBuilder,
  strategyRequest: StrategyRequest | null,
  strict = false,
): void {
  const { plan, tree } = transition;
  for (const step of plan.steps) {
    const failedCommand = step.status === 'failed' && isCommand(tree.find(step.key)?.work);
    if (failedCommand || isCarry(tree.find(step.key)?.work)) discardRun(transition, step, null);
    step.status = 'pending';
    step.isAhead = false;
    step.stop = null;
    step.reuse = null;
    step.note = null;
    step.startedSeq = null;
    step.endedSeq = null;
  }
  plan.content.head = null;
  plan.content.carried = undefined;
  const { rework } = plan.links;
  if (rework)
    plan.content.base = {
      revisions: rework.revisions,
      attempt: plan.attempt + 1,
      checkpoint: null,
    };
  plan.rebuild = { ...noRebuild(), strict, openCorrections: plan.rebuild.openCorrections };
  plan.strategy.request = strategyRequest ?? plan.strategy.request;
  plan.attempt += 1;
  voidChecks(transition);
  transition.makeDue('queued', 'strategize');
}

function moveBase(transition: TransitionBuilder, base: Base | undefined): void {
  // A root's worker pins the newest revisions. A child has only what its parent gives it.
  if (transition.plan.parentId === null) transition.plan.content.base = null;
  else if (base) transition.plan.content.base = base;
}

export function revertFor(
  transition: TransitionBuilder,
  { cause, findings, base }: PendingReversion,
  by?: Person,
): void {
  const { plan } = transition;
  saveVersion(transition, 'before_reversion');
  // What changes from here on is no longer the correction's doing.
  if (cause === 'drift') plan.lastCorrection = undefined;
  transition.announce('reverted', `Back to Strategize from ${plan.phase}`, {
    by,
    detail: findings,
  });
  const record = transition.record(
    {
      key: transition.freshKey('reversion'),
      type: by ? 'user_intervention' : 'error_recovery',
      question: firstLine(findings, 200),
      chosen: cause === 'drift' ? 'Rebuild on the new content' : 'Revise the strategy',
      confidence: 1,
      rationale: findings,
    },
    { origin: 'history', actor: by ? `user:${by.name}` : 'system' },
  );
  if (cause === 'findings') {
    endCarrying(plan.review);
    const stuck = plan.steps.filter(
      (step) => step.status === 'running' && !step.child && !step.isAhead,
    );
    for (const step of stuck) step.isSentBack = true;
    plan.lease.turnAt = null;
  }
  const strategyRequest: StrategyRequest = {
    replaced: [],
    dependents: [],
    ...plan.strategy.request,
    run: transition.situation.newId(),
    cause: 'findings',
    findings,
    decisionId: record.decision_id,
    alsoCorrected: undefined,
    scoped: false,
  };
  moveBase(transition, base);
  beginRebuild(transition, cause === 'findings' ? strategyRequest : null);
  plan.rebuild.isFreeDrift = cause === 'drift';
}

/** Reverts if the profile and the bounds allow it, and otherwise asks a person. */
function proposeReversion(
  transition: TransitionBuilder,
  gate: Gate,
  hash: string,
  reversion: PendingReversion,
): void {
  const { plan, tree } = transition;
  const { reversions } = plan;
  const { cause, findings } = reversion;
  const exhausted =
    reversions.findings >=
      transition.situation.settings['plan.max-reversions'] + Number(cause === 'drift') ||
    reversions.drift >= MAX_DRIFTS;
  const reason = exhausted
    ? 'The plan has used up its automatic reversions, and wants another.'
    : 'The plan wants to go back to Strategize.';
  const request = { gate, hash, confidence: confidenceOf(tree.all), reason, detail: findings };
  if (!exhausted && isCleared(plan, request)) {
    reversions[cause] += 1;
    revertFor(transition, reversion);
    return;
  }
  const error = plan.phase === 'apply' ? { code: 'drift' as const, message: findings } : undefined;
  ask(transition, 'processing', request, error);
  plan.rebuild.pendingReversion = reversion;
}

export function requestRevision(
  transition: TransitionBuilder,
  command: CommandOf<'revision_requested'>,
): void {
  const reversion = { cause: 'findings' as const, findings: command.findings };
  proposeReversion(transition, 'revert_from_execute', command.hash, reversion);
}

/** The changeset no longer fits its target: the branch moved, or a sibling got there first. */
export function constrain(
  transition: TransitionBuilder,
  { findings, base, reviewed }: { findings: string; base?: Base; reviewed?: Reviewed },
): void {
  const { plan } = transition;
  if (plan.phase !== 'apply')
    transition.refuse(`Nothing is being applied: ${describeStanding(plan)}.`);
  const approved = plan.checks.checked?.hash;
  if (reviewed && approved)
    plan.review.beforeDrift = {
      ...reviewed,
      hash: approved,
      revisions: currentContent(plan).revisions,
    };
  plan.landing = { intent: null, results: landedResults(plan) };
  transition.announce('constrained', 'Constrained', { detail: findings });
  const hash = hashOf([plan.id, plan.attempt, findings]);
  proposeReversion(transition, 'revert_from_apply', hash, { cause: 'drift', findings, base });
}

export function revert(transition: TransitionBuilder, { by, reason }: CommandOf<'revert'>): void {
  const { plan } = transition;
  requireOpen(transition, 'reverted');
  if (!mayRevert(plan)) transition.refuse('The plan is already in Strategize.');
  const reversion = plan.rebuild.pendingReversion;
  const { error } = plan.status;
  const said = [reversion?.findings ?? error?.message, reason].filter(Boolean).join('\n');
  const findings = said || 'A reviewer sent the plan back to be thought through again.';
  const cause = reversion && !reason ? reversion.cause : 'findings';
  plan.reversions = noReversions();
  revertFor(transition, { cause, findings, base: reversion?.base }, by);
}

/** A child takes what it inherits anew, and keeps its own decisions and their corrections. */
function inherit(transition: TransitionBuilder, spec: PlanSpec): StrategyRequest | null {
  const { plan, tree } = transition;
  const told = (it: PlanSpec): string[] => [
    it.goal,
    it.definitionOfDone,
    ...(it.context?.split('\n') ?? []),
  ];
  const former = told(plan.spec).filter((line) => !told(spec).includes(line));
  if (spec.goal !== plan.spec.goal) {
    const { is_correction, corrects_decision_id, correction_reason } = tree.root;
    const draft = { ...toDraft(tree, tree.root), chosen: spec.goal };
    transition.record(
      draft,
      { origin: 'strategy', actor: 'system' },
      { is_correction, corrects_decision_id, correction_reason },
    );
    plan.goal = spec.goal;
  }
  plan.spec = spec;
  if (!takesTasks(spec.actors.strategy)) return null;

  const run = transition.situation.newId();
  const { request } = plan.strategy;
  if (request?.cause === 'start') return { ...request, run };
  const findings = [
    'What the larger plan tells this one has changed.',
    ...(former.length > 0 ? ['It no longer says:', ...former] : []),
  ];
  return {
    ...firstStrategyRequest(run),
    cause: 'findings',
    ...request,
    run,
    scoped: false,
    findings: [request?.findings, ...findings].filter(Boolean).join('\n'),
  };
}

/** The parent's content under a child has changed, or what it inherits, so the child is rebuilt. */
export function rebase(
  transition: TransitionBuilder,
  { base, strict, mayMerge, spec }: CommandOf<'rebase'>,
): void {
  const { plan } = transition;
  if (plan.status.state === 'cancelled') transition.refuse('The child plan is cancelled.');
  saveVersion(transition, 'before_reversion');
  transition.announce('rebased', "Rebuilding on its parent's new content");
  plan.content.base = base;
  beginRebuild(transition, spec ? inherit(transition, spec) : null, strict || plan.rebuild.strict);
  plan.rebuild.isFreeDrift = mayMerge;
  plan.rebuild.isCheckedAbove = mayMerge;
}
