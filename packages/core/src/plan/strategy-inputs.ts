import type { Decision } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';
import type { Choice } from '../decisions/wording';
import { toChoice } from '../decisions/wording';
import { ROOT_KEY } from '../definitions/names';
import { gatherPlanFacts } from './gather-inputs';
import type { Plan } from './plan';
import type { PlanFacts } from './step-inputs';
import type { StrategyRequest } from './strategy';
import { promptingDecisionIds } from './strategy';

// What a strategy's actor is told, as data.

/** A decision with all that is needed to record it again. */
export interface FullChoice extends Choice, Pick<Decision, 'decision_type' | 'needs' | 'work'> {
  /** Absent below the root. */
  parent?: string;
}

/** Why a strategy is being made again, and what there is of it. */
export interface StrategyRevision {
  /** Whether only what the correction touches may change. */
  scoped: boolean;
  findings: string | null;
  corrected: (FullChoice & { was: string | undefined })[];
  standing: FullChoice[];
  withdrawn: FullChoice[];
  dependents: FullChoice[];
  doneSteps: string[];
}

export interface StrategyInputs {
  plan: PlanFacts;
  revision: StrategyRevision | null;
}

function toFullChoice(tree: DecisionTree, decision: Decision): FullChoice {
  const { decision_type, needs, work } = decision;
  const parent = tree.parent(decision)?.key;
  return {
    ...toChoice(decision),
    decision_type,
    needs,
    work,
    parent: parent === ROOT_KEY ? undefined : parent,
  };
}

/** The strategy's decisions, without the goal and the invariants that it started from. */
export function listStrategy(tree: DecisionTree): FullChoice[] {
  const isPremise = (it: Decision): boolean =>
    it.key === ROOT_KEY || it.decision_type === 'invariant_enforced';
  return tree.all
    .filter((it) => it.origin === 'strategy' && !isPremise(it))
    .map((it) => toFullChoice(tree, it));
}

function gatherRevision(
  { steps }: Plan,
  tree: DecisionTree,
  request: StrategyRequest,
): StrategyRevision {
  const lookUp = (ids: string[]): Decision[] => ids.flatMap((id) => tree.byId(id) ?? []);
  const inFull = (ids: string[]): FullChoice[] =>
    lookUp(ids)
      .filter((it) => it.origin === 'strategy')
      .map((it) => toFullChoice(tree, it));
  const corrected = lookUp(request.cause === 'correction' ? promptingDecisionIds(request) : []);
  return {
    scoped: request.scoped,
    findings: request.findings,
    corrected: corrected.map((it) => ({
      ...toFullChoice(tree, it),
      was: tree.byId(it.corrects_decision_id)?.chosen_option,
    })),
    standing: listStrategy(tree).filter(({ key }) => !corrected.includes(tree.get(key))),
    withdrawn: inFull(request.replaced.filter((id) => !request.dependents.includes(id))),
    dependents: inFull(request.dependents),
    doneSteps: steps
      .filter((step) => step.summary !== null && tree.find(step.key))
      .map(({ key }) => key),
  };
}

export function gatherStrategyInputs(plan: Plan, tree: DecisionTree): StrategyInputs {
  const { request } = plan.strategy;
  const isRevision = request !== null && request.cause !== 'start';
  return {
    plan: gatherPlanFacts(plan, tree),
    revision: isRevision ? gatherRevision(plan, tree, request) : null,
  };
}
