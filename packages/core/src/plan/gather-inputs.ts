import { prefixOf } from '../content/layout';
import type { StepDecision } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';
import { toChoice } from '../decisions/wording';
import { isChildWork, isCommand } from '../decisions/work';
import { ROOT_KEY } from '../definitions/names';
import { exposedAs, typeOf } from '../definitions/resource';
import { computeInheritance } from './child-spec';
import { checksToRun, type Plan, writeLimits } from './plan';
import type { InstructionInputs, PlanFacts, StepInputs } from './step-inputs';

export function gatherPlanFacts(plan: Plan, tree: DecisionTree): PlanFacts {
  const { spec } = plan;
  return {
    goal: toChoice(tree.root),
    definitionOfDone: spec.definitionOfDone,
    arguments: spec.arguments,
    context: spec.context,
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

function gatherInstructions(
  plan: Plan,
  tree: DecisionTree,
  step: StepDecision,
  instructions: string,
): InstructionInputs {
  const above = tree.ancestors(step).filter((it) => it.key !== ROOT_KEY);
  const follows = [...above, ...tree.needsOf(step)];
  const isFix = step.decision_type === 'validation_response';
  const position = plan.steps.findIndex(({ key }) => key === step.key);
  const earlier = plan.steps
    .slice(0, position)
    .filter(({ key }) => isFix || follows.some((it) => it.key === key));
  return {
    kind: 'instructions',
    plan: gatherPlanFacts(plan, tree),
    follows: follows.map(toChoice),
    earlier: earlier.map(({ key, summary }) => ({ key, summary })),
    step: toChoice(step),
    instructions,
    corrections: tree
      .madeIn(step)
      .filter((it) => it.is_correction)
      .map(toChoice),
    writes: (!plan.spec.readOnly && step.work.writes) || null,
  };
}

/** What a run of the step would be given now. */
export function gatherStepInputs(plan: Plan, tree: DecisionTree, key: string): StepInputs {
  const step = tree.step(key);
  const { work } = step;
  if (isCommand(work)) return work;
  if (!isChildWork(work)) return gatherInstructions(plan, tree, step, work.instructions);
  const earlier = tree.needsOf(step).map((need) => ({ key: need.key }));
  return { kind: 'child', inherited: computeInheritance(plan, tree, key), earlier };
}
