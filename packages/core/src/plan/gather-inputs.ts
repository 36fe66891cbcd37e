import type { Base } from '../content/base';
import { prefixOf } from '../content/layout';
import type { Decision, StepDecision } from '../decisions/decision';
import { isStep } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';
import { invariantText, toChoice } from '../decisions/wording';
import type { ChildWork } from '../decisions/work';
import { isCarry, isChildWork, isCommand, isHandEdit } from '../decisions/work';
import { invariantKey } from '../definitions/invariants';
import { ROOT_KEY } from '../definitions/names';
import { exposedAs, typeOf } from '../definitions/resource';
import { currentContent } from './checkpoint';
import { CARRY_KEY, isUndoing } from './links';
import { checksToRun, type Plan, writeLimits } from './plan';
import type { ChildInputs, EarlierStep, Followed, PlanFacts, StepInputs } from './step-inputs';

const UNDO_IS_DONE =
  "That work is taken back, other people's work stays, and the required checks pass.";

export function gatherPlanFacts(plan: Plan, tree: DecisionTree): PlanFacts {
  const { spec } = plan;
  return {
    goal: isUndoing(plan)
      ? { ...toChoice(tree.root), chosen_option: spec.title, is_correction: false }
      : toChoice(tree.root),
    definitionOfDone: isUndoing(plan) ? UNDO_IS_DONE : spec.definitionOfDone,
    arguments: spec.arguments,
    context: spec.context,
    ...(spec.earlierPlan && { earlierPlan: spec.earlierPlan }),
    resources: spec.project.resources.map((resource) => ({
      name: resource.name,
      type: typeOf(resource),
      apply: resource.apply,
      hasOwnFolder: prefixOf(spec.project, resource) !== '',
      folder: resource.folder ?? null,
      exposedAs: exposedAs(resource),
    })),
    invariants: tree.invariants.map(toChoice),
    readOnly: spec.readOnly,
    limits: writeLimits(plan),
    network: spec.network,
    checks: checksToRun(plan).map(({ run, required }) => ({ run, required })),
  };
}

function gatherEarlier(
  plan: Plan,
  step: StepDecision,
  followed: readonly Decision[],
): EarlierStep[] {
  const isFix = step.decision_type === 'validation_response';
  const position = plan.steps.findIndex(({ key }) => key === step.key);
  return plan.steps
    .slice(0, position)
    .filter(({ key }) => isFix || followed.some((it) => it.key === key))
    .map(({ key, summary, effect, ignored, run }) => ({
      key,
      summary,
      effect,
      ignoredBy: (ignored.length > 0 && run?.id) || null,
    }));
}

function toFollowed(decision: Decision): Followed {
  return { ...toChoice(decision), isStep: isStep(decision) };
}

export function gatherChildInputs(
  plan: Plan,
  tree: DecisionTree,
  step: StepDecision,
  work: ChildWork,
): ChildInputs {
  const needs = tree.needsOf(step);
  const invariants = plan.invariants.flatMap(({ name, scope }) => {
    const enforced = tree.find(invariantKey(name));
    return enforced
      ? { name, scope, text: invariantText(enforced), protected: [], non_overridable: true }
      : [];
  });
  return {
    kind: 'child',
    invariants,
    limits: writeLimits(plan, work.writes),
    context: plan.spec.context,
    follows: [...tree.ancestors(step), ...needs].map(toFollowed),
    earlier: gatherEarlier(plan, step, needs),
    step: toChoice(step),
    work,
  };
}

/** What a run of the step would be given now. */
export function gatherStepInputs(plan: Plan, tree: DecisionTree, key: string): StepInputs {
  const step = tree.step(key);
  const { work } = step;
  if (isChildWork(work)) return gatherChildInputs(plan, tree, step, work);
  if (isHandEdit(work))
    return { ...work, summary: step.rationale ?? step.chosen_option, earlier: [] };
  if (isCarry(work))
    return {
      kind: 'patch',
      changes: plan.content.carried?.changes ?? [],
      summary: step.chosen_option,
      earlier: [],
      isCarry: true,
    };
  const follows = [
    ...tree.ancestors(step).filter((it) => it.key !== ROOT_KEY),
    ...tree.needsOf(step),
  ];
  const earlier = gatherEarlier(plan, step, follows);
  if (isCommand(work)) return { ...work, earlier };
  return {
    kind: 'instructions',
    plan: gatherPlanFacts(plan, tree),
    follows: follows.map(toFollowed),
    earlier,
    step: toChoice(step),
    instructions: work.instructions,
    // A correction lists the choice that it replaced first among its alternatives.
    corrections: tree
      .madeIn(step)
      .filter((it) => it.is_correction)
      .map((it) => ({ ...toChoice(it), was: it.alternatives_considered[0] })),
    writes: (!plan.spec.readOnly && work.writes) || null,
    shown: work.reads,
  };
}

/** The content that a run of the step would start from now, with the ignored files of those before it. */
export function baseForStep(plan: Plan, key: string): Base {
  // The steps before a carry worked on another base.
  const first = plan.content.carried ? plan.steps.findIndex((step) => step.key === CARRY_KEY) : 0;
  const before = plan.steps.slice(
    first,
    plan.steps.findIndex((step) => step.key === key),
  );
  const ignored = before
    .filter((step) => step.ignored.length > 0)
    .flatMap(({ run, ignored: paths }) => (run ? { run: run.id, paths } : []));
  return { ...currentContent(plan), ignored };
}
