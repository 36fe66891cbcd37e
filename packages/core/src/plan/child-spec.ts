import { firstLine } from '../base/text';
import type { Decision } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';
import { describeChoice } from '../decisions/wording';
import type { ChildWork } from '../decisions/work';
import type { Action } from '../definitions/action';
import type { PlanActors } from '../definitions/actor';
import { gatherChildInputs } from './gather-inputs';
import type { Plan } from './plan';
import { buildSpec, type PlanSpec } from './spec';
import type { ChildInputs } from './step-inputs';
import { asHeard } from './step-inputs';

export interface Blueprint {
  decision: Decision & { work: ChildWork };
  /** The action that it names, with its actors. A child with only a goal has its parent's. */
  named?: { action: Action; actors: PlanActors };
}

function goalAction(parent: PlanSpec, goal: string, definitionOfDone: string): Action {
  const { name, strategy_actor, execution_actor } = parent.action;
  return {
    name,
    short_description: firstLine(goal),
    long_description: goal,
    definition_of_done: definitionOfDone,
    strategy_actor,
    execution_actor,
    reusable: false,
    read_only: false,
    invariants: [],
    checks: [],
    protected: [],
  };
}

function describeContext({ context, follows, step, earlier }: ChildInputs): string {
  const choices = [...follows.map(asHeard), step].map(describeChoice);
  const results = earlier.map(({ key, summary }) => `- What "${key}" did: ${summary}`);
  return [context, ...choices, ...results].filter(Boolean).join('\n');
}

/** A child may be held to more than its parent, never to less. */
export function buildChildSpec(parent: Plan, tree: DecisionTree, blueprint: Blueprint): PlanSpec {
  const { decision, named } = blueprint;
  const { work } = decision;
  const inputs = gatherChildInputs(parent, tree, decision, work);
  const { invariants, limits } = inputs;
  const action =
    work.kind === 'child_goal'
      ? goalAction(parent.spec, work.goal, work.definition_of_done)
      : named?.action;
  if (!action) throw new Error(`The action of "${decision.key}" was not given.`);

  const spec = buildSpec({
    action,
    arguments: work.kind === 'child_action' ? work.args : {},
    project: parent.spec.project,
    actors: {
      ...(named?.actors ?? parent.spec.actors),
      estimation: null,
      invariant: null,
      review: undefined,
    },
    profile: parent.spec.profile,
    invariants: [],
  });
  return {
    ...spec,
    invariants: [...invariants, ...spec.invariants.filter(({ scope }) => scope === 'action')],
    checks: action.checks,
    limits: { ...limits, protected: [...limits.protected, ...action.protected] },
    network: action.network === undefined ? parent.spec.network : spec.network,
    readOnly: parent.spec.readOnly || action.read_only,
    context: describeContext(inputs),
  };
}
