import { reachable } from '../base/graph';
import { ROOT_KEY } from '../definitions/names';
import { type Decision, isStep } from './decision';
import { findGroup } from './schedule';
import type { DecisionTree } from './tree';
import { isBriefed } from './work';

/** The decision, those below it, those that need any of these, and so on. */
export function findDownstream(tree: DecisionTree, decision: Decision): Set<Decision> {
  const { all } = tree;
  return reachable([decision], (node) => {
    const names = [node.key, findGroup(tree, node)?.key];
    const needing = all.filter((other) => other.needs.some((key) => names.includes(key)));
    return [...tree.children(node), ...needing];
  });
}

export interface Impact {
  /** Decisions to supersede, besides the corrected one. */
  superseded: Decision[];
  /** Those of them that are not below the corrected one. */
  dependents: Decision[];
  /** Steps that run afresh, each with the reason. */
  redo: Map<string, string>;
  /** How much of the strategy its actor reconsiders. */
  rethink: 'nothing' | 'subtree' | 'everything';
}

function stepsAfter(tree: DecisionTree, start: Decision, own: string): Map<string, string> {
  const below = tree.subtree(start);
  const reason = (step: Decision): string => {
    if (step === start) return own;
    return below.has(step) ? `It carries out "${start.key}"` : `It depends on "${start.key}"`;
  };
  const steps = [...findDownstream(tree, start)].filter(isStep);
  return new Map(steps.map((step) => [step.key, reason(step)]));
}

/** Steps that must run again because the child plan of `key` is being corrected. */
export function dependentSteps(tree: DecisionTree, key: string): Map<string, string> {
  const redo = stepsAfter(tree, tree.get(key), '');
  redo.delete(key);
  return redo;
}

/** Whether a superseded decision still says something true, and so may stand again. */
function outlives(
  tree: DecisionTree,
  decision: Decision,
  replaced: ReadonlySet<Decision>,
): boolean {
  if (replaced.has(decision)) return false;
  // Within a step, only a person's corrections outlast the run.
  if (decision.origin === 'execution') return decision.is_correction;
  // A step that was appended to amend a choice would undo the correction of that choice.
  const amended = tree.byId(decision.corrects_decision_id)?.key;
  return ![...replaced].some(({ key }) => key === amended);
}

/** What replacing a decision undoes for certain. The rebuild may find more. */
export function computeImpact(tree: DecisionTree, corrected: Decision): Impact {
  const others = (decisions: Iterable<Decision>): Decision[] =>
    [...decisions].filter(
      (it) =>
        it !== corrected && it.origin !== 'history' && it.decision_type !== 'invariant_enforced',
    );

  if (corrected.decision_type === 'invariant_enforced') {
    // Every actor was told the invariant. A playbook's command was told nothing.
    const told = tree.all.filter((it) => isStep(it) && isBriefed(it.work));
    const redo = new Map(told.map((step) => [step.key, 'It was given this invariant']));
    return { superseded: [], dependents: [], redo, rethink: 'everything' };
  }
  if (corrected.origin === 'execution') {
    const step = tree.owningStep(corrected) ?? corrected;
    const redo = stepsAfter(tree, step, 'The decision was made in this step');
    return {
      superseded: others(tree.subtree(corrected)),
      dependents: [],
      redo,
      rethink: 'nothing',
    };
  }

  const below = tree.subtree(corrected);
  const superseded = others(findDownstream(tree, corrected));
  // An answer may have shaped any later decision, whether or not it was named as a need.
  const isAnswer = corrected.decision_type === 'user_intervention' && !corrected.work;
  return {
    superseded,
    dependents: superseded.filter((it) => outlives(tree, it, below)),
    redo: stepsAfter(tree, corrected, 'It is the corrected decision'),
    rethink: corrected.key === ROOT_KEY || isAnswer ? 'everything' : 'subtree',
  };
}

export interface CorrectionRequest {
  decisionId: string;
  choose?: string;
  guidance?: string;
  mode: 'revert' | 'append';
  strict: boolean;
}

/** Corrections of several decisions of a plan, and of the plans below it, that are made as one. */
export interface CorrectionBatch {
  /** A decision comes before any that it depends on. */
  own: { decisionId: string; guidance: string }[];
  below: (CorrectionBatch & { childId: string })[];
}
