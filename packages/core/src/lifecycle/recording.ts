import { hashOf } from '../base/hash';
import { listSome, suggest } from '../base/text';
import type { Decision, Draft } from '../decisions/decision';
import { findDecisionCycle } from '../decisions/schedule';
import { describeChoice } from '../decisions/wording';
import { isChildWork, isGroup } from '../decisions/work';
import { ROOT_KEY } from '../definitions/names';
import { verdictOn } from '../plan/plan';
import { promptingDecisionIds } from '../plan/strategy';
import { listStrategy, openDecisions } from '../plan/strategy-inputs';
import type { CommandOf, DecisionContext } from './commands';
import { toDecisionFields, toDraft } from './drafts';
import { ask, askInStep, isCleared } from './gates';
import type { TransitionBuilder } from './transition-builder';

// The rules for a decision that an actor records. Each refusal is advice that goes back to it.

/** The code of a refusal that the actor can act on. */
export const BAD_DECISION = 'bad_decision';

function sayTheSame(a: Draft, b: Draft): boolean {
  const gist = (draft: Draft): string => {
    const { decision_type, question, chosen_option, confidence_score, needs, work } =
      toDecisionFields(draft);
    return hashOf([
      decision_type,
      question,
      chosen_option,
      confidence_score,
      needs,
      work,
      draft.parent,
    ]);
  };
  return gist(a) === gist(b);
}

function defaultParent(
  transition: TransitionBuilder,
  draft: Draft,
  context: DecisionContext,
): string {
  if (context.step) return context.step;
  const { tree, plan } = transition;
  const replaced = plan.strategy.request?.replaced.map((id) => tree.byId(id));
  const earlier = tree.find(draft.key) ?? replaced?.find((it) => it?.key === draft.key);
  const former = earlier && tree.parent(earlier)?.key;
  if (former && tree.find(former)) return former;
  const [only, another] = promptingDecisionIds(plan.strategy.request);
  const corrected = plan.strategy.request?.scoped && only && !another ? tree.byId(only) : undefined;
  return corrected && !isChildWork(corrected.work) ? corrected.key : ROOT_KEY;
}

function requireReferences(transition: TransitionBuilder, draft: Draft & { parent: string }): void {
  const { tree } = transition;
  for (const key of [draft.parent, ...(draft.needs ?? [])]) {
    if (key === draft.key)
      transition.refuse(`"${key}" cannot be its own parent or need.`, BAD_DECISION);
    if (tree.find(key)) continue;
    const hint = suggest(
      key,
      tree.all.map((decision) => decision.key),
    );
    const field = key === draft.parent ? 'parent' : 'needs';
    transition.refuse(
      `"${draft.key}" names "${key}" in "${field}", but no such decision is recorded yet.${hint} If it builds on none, leave "${field}" out.`,
      BAD_DECISION,
    );
  }
  const parent = tree.get(draft.parent);
  const earlier = tree.find(draft.key);
  if (earlier && tree.ancestors(parent).includes(earlier)) {
    transition.refuse(
      `"${parent.key}" is below "${draft.key}" and cannot be its parent.`,
      BAD_DECISION,
    );
  }
  if (isGroup(parent.work) && !isChildWork(draft.work)) {
    transition.refuse(
      `"${parent.key}" is a parallel group, which holds only child plans.`,
      BAD_DECISION,
    );
  }
  if (isChildWork(parent.work)) {
    transition.refuse(
      `"${parent.key}" is a child plan, which makes its own decisions.`,
      BAD_DECISION,
    );
  }
}

/** Refuses to let an actor replace a decision that is not its own to replace. */
function requireAuthority(
  transition: TransitionBuilder,
  draft: Draft & { parent: string },
  step: string | null,
): void {
  const { tree, plan } = transition;
  const earlier = tree.find(draft.key);
  if (step) {
    const inStep = (decision: Decision): boolean => tree.owningStep(decision)?.key === step;
    if (earlier && (earlier.key === step || !inStep(earlier))) {
      transition.refuse(`The key "${draft.key}" is taken. Choose another.`, BAD_DECISION);
    }
    if (!inStep(tree.get(draft.parent))) {
      transition.refuse(
        `In this step, "parent" is "${step}" or a decision made in it.`,
        BAD_DECISION,
      );
    }
    return;
  }
  if (!earlier) return;
  const reserved = ['prompt_definition', 'invariant_enforced', 'user_intervention'];
  const isPrompting = promptingDecisionIds(plan.strategy.request).includes(earlier.decision_id);
  const appended = isPrompting && earlier.work !== null;
  if (earlier.origin !== 'strategy' || (reserved.includes(earlier.decision_type) && !appended)) {
    transition.refuse(`The key "${draft.key}" is taken. Choose another.`, BAD_DECISION);
  }
  if (plan.strategy.request && !openDecisions(tree, plan.strategy.request).has(earlier)) {
    transition.refuse(`"${draft.key}" is outside the correction and stays as it is.`, BAD_DECISION);
  }
}

function requireRoomForChild(transition: TransitionBuilder, draft: Draft): void {
  const { plan, tree } = transition;
  const limit = transition.situation.settings['plan.max-child-depth'];
  if (plan.depth >= limit) {
    const message = `The child plan "${draft.key}" would be ${plan.depth + 1} levels deep, and plan.max-child-depth is ${limit}.`;
    transition.refuse(message, BAD_DECISION);
  }
  const size = transition.situation.settings['plan.max-tree-size'];
  if (tree.all.filter((it) => isChildWork(it.work) && it.key !== draft.key).length + 2 > size) {
    const message = `With "${draft.key}" the tree would have more than ${size} plans (plan.max-tree-size).`;
    transition.refuse(message, BAD_DECISION);
  }
}

/** A person's correction says what is chosen. The actor fills in how, under the same id. */
function completeCorrection(
  transition: TransitionBuilder,
  correction: Decision,
  draft: Draft,
): void {
  const onlyGuidance = correction.chosen_option === correction.correction_reason;
  const { chosen_option, needs, work, rationale, actor_reasoning } = toDecisionFields(draft);
  const id = correction.decision_id;
  transition.save({
    ...correction,
    chosen_option: onlyGuidance ? chosen_option : correction.chosen_option,
    needs,
    work,
    rationale: rationale ?? correction.rationale,
    actor_reasoning,
  });
  for (const need of needs)
    transition.link(transition.tree.get(need).decision_id, id, 'decision', id);
}

/** Returns false when the plan, or the step, now waits at the `decisions` gate. */
function passGate(transition: TransitionBuilder, draft: Draft, context: DecisionContext): boolean {
  if (draft.type === 'user_intervention') return true;
  const hash = hashOf([context.run, draft]);
  const verdict = verdictOn(transition.plan, hash);
  if (verdict && !verdict.approved) {
    transition.refuse(
      `A reviewer rejected the decision "${draft.key}": ${verdict.text}`,
      BAD_DECISION,
    );
  }
  const work = Object.entries(draft.work ?? {}).filter(
    ([field, value]) => field !== 'kind' && value,
  );
  const request = {
    gate: 'decisions' as const,
    hash,
    confidence: draft.confidence ?? null,
    reason: `The actor wants to record the decision "${draft.key}".`,
    detail: [
      draft.question,
      `Choice: ${draft.chosen}`,
      draft.alternatives?.length ? `Alternatives: ${draft.alternatives.join('; ')}` : null,
      draft.rationale && `Why: ${draft.rationale}`,
      ...work.map(
        ([field, value]) =>
          `${field}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
      ),
    ]
      .filter(Boolean)
      .join('\n'),
  };
  if (isCleared(transition.plan, request)) return true;
  if (context.step) askInStep(transition, context.step, request);
  else ask(transition, 'processing', request);
  return false;
}

/** A person's earlier correction outlasts the working in of a later one, with its choice and its guidance. */
function carriedCorrection(
  { plan }: TransitionBuilder,
  earlier: Decision | undefined,
): Partial<Decision> {
  const isReversion = plan.strategy.request?.cause === 'findings' && !plan.parentId;
  if (!earlier?.is_correction) return {};
  const { is_correction, corrects_decision_id, correction_reason, chosen_option } = earlier;
  const guidance = { is_correction, corrects_decision_id, correction_reason };
  // A reversion may be about that very choice.
  return isReversion ? guidance : { ...guidance, chosen_option };
}

function requireNoCycle(transition: TransitionBuilder): void {
  const cycle = findDecisionCycle(transition.tree);
  if (cycle)
    transition.refuse(`These need each other in a cycle: ${cycle.join(' → ')}.`, BAD_DECISION);
}

export function recordDecisions(
  transition: TransitionBuilder,
  command: CommandOf<'decided'>,
): void {
  const { plan, tree } = transition;
  const { context } = command;
  for (const stated of command.drafts) {
    const draft = {
      ...stated,
      parent: stated.parent ?? defaultParent(transition, stated, context),
    };
    const earlier = tree.find(draft.key);
    const ownKind = earlier?.origin === (context.step ? 'execution' : 'strategy');
    if (earlier && ownKind && sayTheSame(toDraft(tree, earlier), draft)) continue;

    requireReferences(transition, draft);
    requireAuthority(transition, draft, context.step);
    if (isChildWork(draft.work)) requireRoomForChild(transition, draft);
    const isOpen =
      context.step ||
      promptingDecisionIds(plan.strategy.request).includes(earlier?.decision_id ?? '');
    if (earlier?.is_correction && isOpen) {
      completeCorrection(transition, earlier, draft);
      continue;
    }
    if (!passGate(transition, draft, context)) return;
    const origin = context.step ? 'execution' : 'strategy';
    const author = { origin, actor: `run:${context.run}`, contextHash: context.hash } as const;
    transition.record(draft, author, carriedCorrection(transition, earlier));
  }
  requireNoCycle(transition);
  if (command.result) transition.journal(command.result);
  if (context.step)
    transition.checkpoint('on_decision', transition.step(context.step), { offered: true });
}

/** Takes a decision out of the strategy, with all below it. The changes of its steps vanish whole. */
export function withdrawDecision(
  transition: TransitionBuilder,
  { key, result }: CommandOf<'withdrawn'>,
): void {
  const { plan, tree } = transition;
  const refuse = (advice: string): never => transition.refuse(advice, BAD_DECISION);
  const request = plan.strategy.request ?? refuse('The strategy is finished.');
  const known = listStrategy(tree).map((it) => it.key);
  if (!known.includes(key)) refuse(`The strategy has no decision "${key}".${suggest(key, known)}`);
  const decision = tree.get(key);
  if (!openDecisions(tree, request).has(decision))
    refuse(`"${key}" is outside the correction and stays as it is.`);

  const gone = tree.subtree(decision);
  const prompting = [...gone].find((it) => promptingDecisionIds(request).includes(it.decision_id));
  if (prompting)
    refuse(
      `"${prompting.key}" is the reviewer's correction. To drop its work, record it again without "step".`,
    );
  const own = [...gone].find(
    (it) => it.decision_type === 'user_intervention' && it.origin === 'strategy',
  );
  if (own) refuse(`"${own.key}" comes from a reviewer, and stays.`);
  const keys = [...gone].map((it) => it.key);
  const needing = tree.all.filter(
    (it) => !gone.has(it) && it.needs.some((need) => keys.includes(need)),
  );
  if (needing.length > 0) {
    refuse(
      `${listSome(needing.map((it) => `"${it.key}"`))} still needs it. First record that again with other "needs", or withdraw it.`,
    );
  }
  for (const corrected of [...gone].filter((it) => it.is_correction)) {
    const message = `Withdrew "${corrected.key}", which a reviewer had corrected`;
    transition.announce('correction_withdrawn', message, { detail: describeChoice(corrected) });
  }
  transition.supersede(gone, request.decisionId ?? tree.root.decision_id);
  transition.journal(result);
}
