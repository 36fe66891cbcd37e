import type { ChildWork, Decision } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';
import { describeChoice, invariantText } from '../decisions/wording';
import type { Action } from '../definitions/action';
import { invariantKey } from '../policies/invariants';
import { firstLine } from '../text';
import type { Plan } from './plan';
import { buildSpec, type Cast, limitsOf, type PlanSpec } from './spec';

export interface Blueprint {
  decision: Decision & { work: ChildWork };
  /** The action that it names, with its actors. A child with only a goal has its parent's. */
  named?: { action: Action; actors: Cast };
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

/** A child may be held to more than its parent, never to less. */
export function buildChildSpec(parent: Plan, tree: DecisionTree, blueprint: Blueprint): PlanSpec {
  const { decision, named } = blueprint;
  const { work } = decision;
  const inherited = parent.invariants.flatMap(({ name, scope }) => {
    const enforced = tree.find(invariantKey(name));
    if (!enforced) return [];
    return [{ name, scope, text: invariantText(enforced), protected: [], non_overridable: true }];
  });
  const action =
    work.kind === 'child_goal'
      ? goalAction(parent.spec, work.goal, work.definition_of_done)
      : named?.action;
  if (!action) throw new Error(`The action of "${decision.key}" was not given.`);

  const spec = buildSpec({
    action,
    arguments: work.kind === 'child_action' ? work.args : {},
    project: parent.spec.project,
    actors: { ...(named?.actors ?? parent.spec.actors), estimation: null, invariant: null },
    profile: parent.spec.profile,
    invariants: inherited,
  });
  const limits = limitsOf(parent, work.writes);
  const above = [...tree.ancestors(decision), decision].map(describeChoice);
  return {
    ...spec,
    invariants: [
      ...inherited,
      ...spec.invariants.filter(
        ({ scope, non_overridable }) => scope === 'action' && !non_overridable,
      ),
    ],
    checks: action.checks,
    limits: { ...limits, protected: [...limits.protected, ...action.protected] },
    network: action.network === undefined ? parent.spec.network : spec.network,
    readOnly: parent.spec.readOnly || action.read_only,
    context: [parent.spec.context, ...above].filter(Boolean).join('\n'),
  };
}
