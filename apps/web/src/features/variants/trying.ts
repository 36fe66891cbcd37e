import type { PlanView } from '@coppice/core';
import { isCorrectable } from '@/features/correction/correction';
import type { DecisionNode } from '@/features/decisions/decision-tree';
import { usePlace } from '@/features/plan/place';
import { mayAlso, usePlan } from '@/features/plan/plan-data';

export interface Trying {
  /** A variant is a copy of the root, whichever plan below it the decision is in. */
  root: PlanView;
  node: DecisionNode;
  open: () => void;
  close: () => Promise<unknown>;
}

/** Undefined unless the reader can try other answers to the decision now. */
export function useTrying(plan: PlanView, node: DecisionNode | undefined): Trying | undefined {
  const [{ at }, move] = usePlace();
  const root = usePlan(plan.root_plan_id).data;
  if (!root || !node || at || !mayAlso(root, 'try') || !isCorrectable(node.decision))
    return undefined;
  return {
    root,
    node,
    open: () => void move({ try: node.id }),
    close: () => move({ try: null }),
  };
}
