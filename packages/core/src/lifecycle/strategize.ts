import { count, listSome } from '../base/text';
import { type Decision, type Draft, isStep } from '../decisions/decision';
import { scheduleSteps } from '../decisions/schedule';
import type { DecisionTree } from '../decisions/tree';
import { isChildWork } from '../decisions/work';
import { type EffectiveInvariant, invariantKey } from '../definitions/invariants';
import { CARRY_KEY } from '../plan/links';
import { messagesFor } from '../plan/messages';
import type { Plan } from '../plan/plan';
import { newStep, type Step } from '../plan/step';
import { firstStrategyRequest, type StrategyRequest } from '../plan/strategy';
import type { CommandOf } from './commands';
import { toDraft } from './drafts';
import { enterExecute } from './execute';
import { ask, executeRequest, isCleared } from './gates';
import { BAD_DECISION } from './recording';
import { abandonChild, discardRun, dropFixesFrom, markHeard, requestForMessage } from './steps';
import type { TransitionBuilder } from './transition-builder';

export function pinBase(
  transition: TransitionBuilder,
  { revisions }: CommandOf<'base_pinned'>,
): void {
  transition.plan.content.base = { revisions, attempt: transition.plan.attempt, checkpoint: null };
}

function draftOfInvariant(invariant: EffectiveInvariant): Draft {
  const facts = [
    `From the ${invariant.scope} scope.`,
    ...invariant.checks.map((check) => `Checked by: ${check}`),
    ...(invariant.protected.length > 0 ? [`Protects: ${invariant.protected.join(', ')}`] : []),
  ];
  return {
    key: invariantKey(invariant.name),
    type: 'invariant_enforced',
    question: 'What must hold?',
    chosen: invariant.text,
    alternatives: invariant.overrides,
    confidence: 1,
    rationale: facts.join('\n'),
  };
}

export function enforceInvariants(
  transition: TransitionBuilder,
  command: CommandOf<'invariants_reconciled'>,
): void {
  const { plan, tree } = transition;
  const { invariants, context } = command;
  plan.invariants = invariants;
  const drafts = invariants.filter((it) => !it.setAside).map(draftOfInvariant);
  for (const draft of drafts) {
    const earlier = tree.find(draft.key);
    if (earlier?.is_correction || earlier?.chosen_option === draft.chosen) continue;
    transition.record(draft, { origin: 'strategy', actor: 'system', contextHash: context.hash });
  }
  const lapsed = tree.invariants.filter(({ key }) => !drafts.some((draft) => draft.key === key));
  transition.supersede(lapsed, tree.root.decision_id);
}

/** Puts back what release 0.1.0 superseded for depending on a correction, where the actor did not replace it. */
function reinstateDependents(
  transition: TransitionBuilder,
  strategyRequest: StrategyRequest,
): void {
  const { tree } = transition;
  const corrected = tree.byId(strategyRequest.decisionId)?.key;
  const pending = new Map(
    strategyRequest.dependents.flatMap((id) => tree.byId(id) ?? []).map((it) => [it.key, it]),
  );
  const reinstate = (key: string | undefined): string | undefined => {
    const decision = pending.get(key ?? '');
    if (decision && pending.delete(decision.key) && !tree.find(decision.key)) {
      const draft = toDraft(tree, decision);
      const step = decision.origin === 'execution' ? tree.owningStep(decision) : undefined;
      const parent = reinstate(step && step !== decision ? step.key : draft.parent);
      // What it needed may be gone. It still depends on the decision that replaced it.
      const needs = decision.needs.flatMap((need) => reinstate(need) ?? corrected ?? []);
      const { is_correction, corrects_decision_id, correction_reason, context_snapshot } = decision;
      const author = { origin: decision.origin, actor: 'system' };
      const history = { is_correction, corrects_decision_id, correction_reason, context_snapshot };
      transition.record({ ...draft, parent, needs }, author, history);
    }
    return tree.find(key ?? '')?.key;
  };
  for (const key of [...pending.keys()]) reinstate(key);
}

function withdrawAllBut(transition: TransitionBuilder, keys: readonly string[]): void {
  const { tree, plan } = transition;
  const stated = new Set(keys);
  const isStale = (it: Decision): boolean =>
    it.origin === 'strategy' &&
    it.context_snapshot.actor_state_ref.startsWith('run:') &&
    !stated.has(it.key);
  const stale = tree.all.filter(isStale).flatMap((decision) => [...tree.subtree(decision)]);
  transition.supersede(stale, plan.strategy.request?.decisionId ?? tree.root.decision_id);
}

/** In a rework, what the strategy adds belongs to the rebuild, where a later rework finds it. */
function withStrategyFirst(tree: DecisionTree, keys: string[]): string[] {
  const late = new Set<string>();
  for (const key of keys.slice(keys.indexOf(CARRY_KEY))) {
    const step = tree.step(key);
    const isOnTop = ['user_intervention', 'validation_response'].includes(step.decision_type);
    if (isOnTop || tree.needsOf(step).some((need) => late.has(need.key))) late.add(key);
  }
  return [...keys.filter((key) => !late.has(key)), ...late];
}

/** Lists the tree's steps in order. Each keeps its earlier run or child, for the rebuild to judge. */
function reschedule(transition: TransitionBuilder): void {
  const { plan, tree } = transition;
  const strategyRequest = plan.strategy.request;
  const previous = new Map(plan.steps.map((step) => [step.key, step]));

  const scheduled = scheduleSteps(tree, {
    keys: [...previous.keys()],
    vacated: new Set([...previous.keys()].filter((key) => !tree.find(key))),
    since:
      tree.byId(strategyRequest?.decisionId ?? null)?.sequence_number ?? Number.POSITIVE_INFINITY,
  });
  const keys = plan.links.rework ? withStrategyFirst(tree, scheduled) : scheduled;
  const gone = plan.steps.filter((step) => !keys.includes(step.key));
  for (const step of gone) abandonChild(transition, step);

  plan.steps = keys.map((key): Step => {
    const { decision_id: decisionId, work } = tree.step(key);
    const step = previous.get(key) ?? newStep(key, decisionId);
    const isOtherKind = isChildWork(work) ? step.run !== null : step.child !== null;
    const isMarked = step.decisionId !== decisionId && 'fresh' in work && work.fresh;
    if (isOtherKind || isMarked) discardRun(transition, step, 'The strategy has it start afresh');
    return { ...step, decisionId };
  });
  if (gone.length > 0) dropFixesFrom(transition, 0, tree.root.decision_id);
}

/** Why a model's or an agent's strategy cannot end as it is, in words for that actor. */
export function whyStrategyIsUnfinished(plan: Plan, tree: DecisionTree): string | undefined {
  const dependents = plan.strategy.request?.dependents.flatMap((id) => tree.byId(id) ?? []) ?? [];
  const returning = dependents.filter(({ key }) => !tree.find(key));
  if ([...tree.all, ...returning].some(isStep)) return undefined;
  return 'The strategy has no steps, so nothing would be done. Record at least one decision with a "step" or a "child", then finish.';
}

export function settleStrategy(
  transition: TransitionBuilder,
  { summary, commitMessage, heard, keys }: CommandOf<'strategy_settled'>,
): void {
  const { plan, tree } = transition;
  const unfinished = keys ? undefined : whyStrategyIsUnfinished(plan, tree);
  if (unfinished) transition.refuse(unfinished, BAD_DECISION);
  if (plan.strategy.request) reinstateDependents(transition, plan.strategy.request);
  if (keys) withdrawAllBut(transition, keys);

  reschedule(transition);
  plan.strategy.summary = summary;
  plan.strategy.commitMessage = commitMessage ?? plan.strategy.commitMessage;
  if (plan.strategy.request) plan.strategy.estimate = null;
  if (plan.strategy.request && plan.parentId && plan.content.base && !keys) {
    plan.strategy.reads = {
      runs: [...(plan.strategy.reads?.runs ?? []), plan.strategy.request.run],
      base: plan.content.base,
    };
  }
  markHeard(plan, heard);
  // A message that came as its actor finished is still to be worked in.
  const isOwed = messagesFor(plan.messages, null).some(({ isHeard }) => !isHeard);
  plan.strategy.request = isOwed && !keys ? requestForMessage(transition) : null;
}

/** A child's strategy rests on files that its parent has since changed. */
export function reopenStrategy(
  transition: TransitionBuilder,
  { paths }: CommandOf<'strategy_outdated'>,
): void {
  const findings = `These files have changed since the strategy was made: ${listSome(paths, 20)}. Read them again, and revise what no longer fits.`;
  transition.announce('strategy_outdated', 'What its strategy rested on has changed', {
    detail: findings,
  });
  transition.plan.strategy.request = {
    ...firstStrategyRequest(transition.situation.newId()),
    cause: 'findings',
    findings,
  };
}

export function finishStrategy(
  transition: TransitionBuilder,
  { estimate }: CommandOf<'strategy_finished'>,
): void {
  const { plan } = transition;
  if (plan.strategy.request) transition.refuse('The strategy actor has not finished.');
  reschedule(transition);
  plan.strategy.estimate = estimate;
  transition.announce('strategized', `Strategy ready: ${count(plan.steps.length, 'step')}`, {
    detail: plan.strategy.summary ?? undefined,
  });
  const request = executeRequest(transition, 'The strategy is ready for review.');
  if (isCleared(plan, request)) enterExecute(transition);
  else ask(transition, 'complete', request);
}
