import { type Decision, type Draft, isStep } from '../decisions/decision';
import { scheduleSteps } from '../decisions/schedule';
import { type Assignment, newAssignment, type Step } from '../plan/plan';
import { type EffectiveInvariant, invariantKey } from '../policies/invariants';
import { count, listSome } from '../text';
import type { CommandOf } from './commands';
import { draftOf } from './drafts';
import { enterExecute } from './execute';
import { ask, confidenceOf, isCleared } from './gates';
import type { Move } from './move';
import { BAD_DECISION } from './recording';
import { abandonChild, dropFixesFrom, newStep } from './steps';

export function pinBase(move: Move, { revisions }: CommandOf<'base_pinned'>): void {
  move.plan.base = { revisions, attempt: move.plan.attempt, checkpoint: null };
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

export function enforceInvariants(move: Move, command: CommandOf<'invariants_reconciled'>): void {
  const { plan, tree } = move;
  const { invariants, context } = command;
  plan.invariants = invariants;
  const drafts = invariants.filter((it) => !it.setAside).map(draftOfInvariant);
  for (const draft of drafts) {
    const earlier = tree.find(draft.key);
    if (earlier?.is_correction || earlier?.chosen_option === draft.chosen) continue;
    move.record(draft, { origin: 'strategy', actor: 'system', contextHash: context.hash });
  }
  const lapsed = tree.invariants.filter(({ key }) => !drafts.some((draft) => draft.key === key));
  move.supersede(lapsed, tree.root.decision_id);
}

/** Puts back what only depended on a corrected decision, where the actor did not replace it. */
function reinstateDependents(move: Move, assignment: Assignment): void {
  const { tree } = move;
  const corrected = tree.byId(assignment.decisionId)?.key;
  const pending = new Map(
    assignment.dependents.flatMap((id) => tree.byId(id) ?? []).map((it) => [it.key, it]),
  );
  const reinstate = (key: string | undefined): string | undefined => {
    const decision = pending.get(key ?? '');
    if (decision && pending.delete(decision.key) && !tree.find(decision.key)) {
      const draft = draftOf(tree, decision);
      const step = decision.origin === 'execution' ? tree.owningStep(decision) : undefined;
      const parent = reinstate(step && step !== decision ? step.key : draft.parent);
      // What it needed may be gone. It still depends on the decision that replaced it.
      const needs = decision.needs.flatMap((need) => reinstate(need) ?? corrected ?? []);
      const { is_correction, corrects_decision_id, correction_reason, context_snapshot } = decision;
      const author = { origin: decision.origin, actor: 'system' };
      const history = { is_correction, corrects_decision_id, correction_reason, context_snapshot };
      move.record({ ...draft, parent, needs }, author, history);
    }
    return tree.find(key ?? '')?.key;
  };
  for (const key of [...pending.keys()]) reinstate(key);
}

function withdrawAllBut(move: Move, keys: readonly string[]): void {
  const { tree, plan } = move;
  const stated = new Set(keys);
  const isStale = (it: Decision): boolean =>
    it.origin === 'strategy' &&
    it.context_snapshot.actor_state_ref.startsWith('run:') &&
    !stated.has(it.key);
  const stale = tree.all.filter(isStale).flatMap((decision) => [...tree.subtree(decision)]);
  move.supersede(stale, plan.assignment?.decisionId ?? tree.root.decision_id);
}

/** Lists the tree's steps in order. Each keeps its earlier run, for the rebuild to judge. */
function reschedule(move: Move): void {
  const { plan, tree } = move;
  const { assignment } = plan;
  const previous = new Map(plan.steps.map((step) => [step.key, step]));
  const replaced = assignment?.replaced.filter((id) => !assignment.dependents.includes(id));
  const keys = scheduleSteps(tree, {
    keys: [...previous.keys()],
    vacated: new Set(replaced?.map((id) => tree.byId(id)?.key ?? '')),
    since: tree.byId(assignment?.decisionId ?? null)?.sequence_number ?? Number.POSITIVE_INFINITY,
  });
  const gone = plan.steps.filter((step) => !keys.includes(step.key));
  for (const step of gone) abandonChild(move, step);

  plan.steps = keys.map((key): Step => {
    const decisionId = tree.get(key).decision_id;
    const step = previous.get(key) ?? newStep(key, decisionId);
    if (step.decisionId !== decisionId) abandonChild(move, step);
    return { ...step, decisionId };
  });
  if (gone.length > 0) dropFixesFrom(move, 0, tree.root.decision_id);
}

export function settleStrategy(move: Move, { summary, keys }: CommandOf<'strategy_settled'>): void {
  const { plan, tree } = move;
  if (plan.assignment) reinstateDependents(move, plan.assignment);
  if (keys) withdrawAllBut(move, keys);
  else if (!tree.all.some(isStep)) {
    const advice = 'Record at least one decision with a "step" or a "child", then finish.';
    move.refuse(`The strategy has no steps, so nothing would be done. ${advice}`, BAD_DECISION);
  }
  reschedule(move);
  const partial = plan.assignment?.scoped && plan.strategy && !keys;
  plan.strategy = partial ? `${plan.strategy}\n\nAfter the correction: ${summary}` : summary;
  if (plan.assignment) plan.estimate = null;
  if (plan.assignment && plan.parentId && plan.base && !keys) {
    plan.survey = { runs: [...(plan.survey?.runs ?? []), plan.assignment.run], base: plan.base };
  }
  plan.assignment = null;
}

/** A child's strategy rests on files that its parent has since changed. */
export function reopenStrategy(move: Move, { paths }: CommandOf<'strategy_outdated'>): void {
  const findings = `These files have changed since the strategy was made: ${listSome(paths, 20)}. Read them again, and revise what no longer fits.`;
  move.announce('strategy_outdated', 'What its strategy rested on has changed', {
    detail: findings,
  });
  move.plan.assignment = { ...newAssignment(move.situation.newId()), cause: 'findings', findings };
}

export function finishStrategy(move: Move, { estimate }: CommandOf<'strategy_finished'>): void {
  const { plan, tree } = move;
  if (plan.assignment) move.refuse('The strategy actor has not finished.');
  reschedule(move);
  plan.estimate = estimate;
  move.announce('strategized', `Strategy ready: ${count(plan.steps.length, 'step')}`, {
    detail: plan.strategy ?? undefined,
  });
  const strategy = tree.all.filter((decision) => decision.origin === 'strategy');
  const request = {
    gate: 'execute' as const,
    hash: tree.hash(strategy),
    confidence: confidenceOf(strategy),
    reason: 'The strategy is ready for review.',
  };
  if (isCleared(plan, request)) enterExecute(move);
  else ask(move, 'complete', request);
}
