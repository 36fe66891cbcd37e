import { reachable } from '../base/graph';
import { ROOT_KEY } from '../definitions/names';
import { type Decision, isStep } from './decision';
import { findGroup } from './schedule';
import type { DecisionTree } from './tree';
import { isBriefed, isCarry, isHandEdit } from './work';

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
  /** Steps that depend on it by the graph, each with the reason. */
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

/** Steps that may be touched because the child plan of `key` is being corrected. */
export function dependentSteps(tree: DecisionTree, key: string): Map<string, string> {
  const redo = stepsAfter(tree, tree.get(key), '');
  redo.delete(key);
  return redo;
}

/** A step that was appended to amend a choice would undo the correction of that choice. */
function findAppended(tree: DecisionTree, corrected: Decision): Decision[] {
  const keys = new Set([...tree.subtree(corrected)].map(({ key }) => key));
  const amendsOne = (it: Decision): boolean => {
    const amended = tree.byId(it.corrects_decision_id)?.key ?? it.key;
    return amended !== it.key && keys.has(amended) && it.key !== corrected.key;
  };
  return tree.all.filter(amendsOne).flatMap((it) => [...tree.subtree(it)]);
}

/** Whether a correction is only guidance for one step, which its actor or child plan can take as it is. */
export function isGuidanceForStep(decision: Decision, { choose }: { choose?: string }): boolean {
  return !choose && isStep(decision) && isBriefed(decision.work);
}

/** What replacing a decision touches by the graph. The rebuild may find more, or less. */
export function computeImpact(
  tree: DecisionTree,
  corrected: Decision,
  request: { choose?: string } = {},
): Impact {
  if (corrected.decision_type === 'invariant_enforced') {
    // Every actor was told the invariant. A playbook's command was told nothing.
    const told = tree.all.filter((it) => isStep(it) && isBriefed(it.work));
    const redo = new Map(told.map((step) => [step.key, 'It was given this invariant']));
    return { superseded: [], redo, rethink: 'everything' };
  }
  const superseded = isGuidanceForStep(corrected, request) ? [] : findAppended(tree, corrected);
  if (corrected.origin === 'execution') {
    const step = tree.owningStep(corrected) ?? corrected;
    return {
      superseded,
      redo: stepsAfter(tree, step, 'The decision was made in this step'),
      rethink: 'nothing',
    };
  }
  // An answer may have shaped any later decision, whether or not it was named as a need.
  const isAnswer = corrected.decision_type === 'user_intervention' && !corrected.work;
  return {
    superseded,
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
  /** Whether the steps that carry the decision out drop their earlier work. */
  fresh?: boolean;
}

/** Corrections of several decisions of a plan, and of the plans below it, that are made as one. */
export interface CorrectionBatch {
  /** A decision comes before any that it depends on. */
  own: { decisionId: string; guidance: string }[];
  below: (CorrectionBatch & { childId: string })[];
}

/** The keys of the steps that carry a decision out, or in which it was made. */
export function stepsOf(tree: DecisionTree, decision: Decision): string[] {
  const isInvariant = decision.decision_type === 'invariant_enforced';
  const top = isInvariant ? tree.root : (tree.owningStep(decision) ?? decision);
  return [...tree.subtree(top)]
    .filter((it) => isStep(it) && !isHandEdit(it.work) && !isCarry(it.work))
    .map(({ key }) => key);
}
