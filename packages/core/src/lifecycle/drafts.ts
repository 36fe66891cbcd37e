import type { Decision, Draft } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';

export function toDecisionFields(draft: Draft) {
  return {
    key: draft.key,
    decision_type: draft.type,
    question: draft.question,
    chosen_option: draft.chosen,
    alternatives_considered: draft.alternatives ?? [],
    confidence_score: draft.confidence ?? null,
    rationale: draft.rationale ?? null,
    actor_reasoning: draft.reasoning ?? null,
    needs: [...new Set(draft.needs)],
    work: draft.work ?? null,
  } satisfies Partial<Decision>;
}

/** The inverse of `toDecisionFields`, to record a decision again. */
export function toDraft(tree: DecisionTree, decision: Decision): Draft {
  return {
    key: decision.key,
    type: decision.decision_type,
    question: decision.question,
    chosen: decision.chosen_option,
    alternatives: decision.alternatives_considered,
    confidence: decision.confidence_score,
    rationale: decision.rationale,
    reasoning: decision.actor_reasoning,
    parent: tree.parent(decision)?.key,
    needs: decision.needs,
    work: decision.work,
  };
}
