import type { Decision } from '../decisions/decision';
import { findDownstream } from '../decisions/impact';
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

/** Why a strategy is being revised, and what there is of it. */
export interface StrategyRevision {
  findings: string | null;
  summary: string | null;
  commitMessage?: string;
  corrected: (FullChoice & { was: string | undefined })[];
  /** The decisions that may be changed, each with what its step did, if it has been done. */
  open: (FullChoice & { did: string | null })[];
  /** Those that stay as they are. */
  fixed: Choice[];
  withdrawn: FullChoice[];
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

/** The decisions that an actor may replace or withdraw on this pass. */
export function openDecisions(tree: DecisionTree, request: StrategyRequest): Set<Decision> {
  if (!request.scoped) return new Set(tree.all);
  const corrected = promptingDecisionIds(request).flatMap((id) => tree.byId(id) ?? []);
  const since = Math.min(...corrected.map((it) => it.sequence_number));
  const downstream = corrected.flatMap((it) => [...findDownstream(tree, it)]);
  return new Set([...downstream, ...tree.all.filter((it) => it.sequence_number >= since)]);
}

function gatherRevision(
  { steps, strategy }: Plan,
  tree: DecisionTree,
  request: StrategyRequest,
): StrategyRevision {
  const lookUp = (ids: string[]): Decision[] => ids.flatMap((id) => tree.byId(id) ?? []);
  const inFull = (ids: string[]): FullChoice[] =>
    lookUp(ids)
      .filter((it) => it.origin === 'strategy')
      .map((it) => toFullChoice(tree, it));
  const corrected = lookUp(request.cause === 'correction' ? promptingDecisionIds(request) : []);
  const others = listStrategy(tree).filter(({ key }) => !corrected.includes(tree.get(key)));
  const mayChange = openDecisions(tree, request);
  const open = [
    ...others.filter(({ key }) => mayChange.has(tree.get(key))),
    ...inFull(request.dependents),
  ];
  return {
    findings: request.findings,
    summary: strategy.summary,
    commitMessage: strategy.commitMessage,
    corrected: corrected.map((it) => ({
      ...toFullChoice(tree, it),
      was: tree.byId(it.corrects_decision_id)?.chosen_option,
    })),
    open: open.map((it) => ({
      ...it,
      did: steps.find(({ key }) => key === it.key)?.summary ?? null,
    })),
    fixed: others.filter((it) => !open.includes(it)),
    withdrawn: inFull(request.replaced.filter((id) => !request.dependents.includes(id))),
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
