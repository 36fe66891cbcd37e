import type { Decision, PlanView, StepView, TreeView } from '@coppice/core';

export interface DecisionNode {
  /**
   * The decision's address: `KEY`, or `PLAN/KEY` in a child plan. A replacement has the address of
   * what it replaces, and so takes over its selection and place. A superseded one has its id.
   */
  id: string;
  decision: Decision;
  plan: PlanView;
  step: StepView | undefined;
  parent: DecisionNode | undefined;
  children: DecisionNode[];
  depth: number;
  /** How it differs from the version that is being compared. */
  change: 'new' | 'superseded' | 'inside' | undefined;
  /** The nodes that it builds on, and those that build on it, apart from parent and children. */
  needs: Set<DecisionNode>;
  neededBy: Set<DecisionNode>;
}

export interface DecisionTree {
  root: DecisionNode | undefined;
  /** Every node, parents before their children. */
  nodes: DecisionNode[];
  /** By address and by decision id. */
  index: Map<string, DecisionNode>;
}

export interface PlanTree {
  plan: PlanView;
  tree: TreeView;
  /** The version that it is compared with. */
  before?: TreeView;
}

function idsInForce({ decisions }: TreeView): Set<string> {
  const inForce = decisions.filter((decision) => decision.superseded_by === null);
  return new Set(inForce.map((decision) => decision.decision_id));
}

/** A child plan that only moved to a new base has an earlier version too, but the same work. */
function hasChangedInside(step: StepView, { versions_below, earlier }: TreeView): boolean {
  if (!step.child_plan_id || !versions_below?.[step.child_plan_id]) return false;
  const then = earlier?.steps.find(({ key }) => key === step.key);
  return step.status !== 'kept' || step.runs !== then?.runs;
}

function nodesOf({ plan, tree, before }: PlanTree, prefix: string): DecisionNode[] {
  const now = idsInForce(tree);
  const then = before && idsInForce(before);
  const steps = new Map(plan.steps.map((step) => [step.decision_id, step]));
  const inSequence = tree.decisions.toSorted((a, b) => a.sequence_number - b.sequence_number);
  const firstUse = new Map(inSequence.toReversed().map((one) => [one.key, one.sequence_number]));
  const placeOf = (decision: Decision): number => firstUse.get(decision.key) ?? 0;

  return inSequence
    .filter(({ decision_id }) => now.has(decision_id) || then?.has(decision_id))
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((decision) => {
      const isInForce = now.has(decision.decision_id);
      const step = steps.get(decision.decision_id);
      const inside = step && before && hasChangedInside(step, before) ? 'inside' : undefined;
      const isNew = then && !then.has(decision.decision_id);
      return {
        id: isInForce ? prefix + decision.key : decision.decision_id,
        decision,
        plan,
        step,
        parent: undefined,
        children: [],
        depth: 0,
        change: isInForce ? (isNew ? 'new' : inside) : 'superseded',
        needs: new Set(),
        neededBy: new Set(),
      };
    });
}

function adopt(parent: DecisionNode, child: DecisionNode): void {
  child.parent = parent;
  parent.children.push(child);
}

/** Links the nodes of one plan, and returns its root. */
function link(nodes: DecisionNode[], tree: TreeView): DecisionNode | undefined {
  const inForce = nodes.filter((node) => node.change !== 'superseded');
  const byKey = new Map(inForce.map((node) => [node.decision.key, node]));
  // A decision that outlived the one it points to belongs with that one's replacement.
  const byId = new Map(tree.decisions.map((one) => [one.decision_id, byKey.get(one.key)]));
  for (const node of nodes) byId.set(node.decision.decision_id, node);

  const root = byKey.get('prompt');
  for (const node of nodes) {
    const parent = byId.get(node.decision.parent_decision_id ?? '') ?? root;
    if (parent && node !== root) adopt(parent, node);
  }
  const influence = (upstream?: DecisionNode, downstream?: DecisionNode): void => {
    if (!upstream || !downstream || upstream === downstream) return;
    downstream.needs.add(upstream);
    upstream.neededBy.add(downstream);
  };
  for (const node of inForce) {
    for (const key of node.decision.needs) influence(byKey.get(key), node);
  }
  for (const { upstream_decision_id, downstream_decision_id } of tree.dependencies) {
    const downstream = byId.get(downstream_decision_id);
    if (downstream?.decision.decision_id !== downstream_decision_id) continue;
    influence(byId.get(upstream_decision_id), downstream);
  }
  return root;
}

/** The nodes from `root` down, in reading order, without those under a collapsed one. */
export function flatten(root?: DecisionNode, collapsed?: ReadonlySet<string>): DecisionNode[] {
  const nodes: DecisionNode[] = [];
  const pending = root ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    if (collapsed?.has(node.id)) continue;
    for (const child of node.children.toReversed()) pending.push(child);
  }
  return nodes;
}

/** One tree of a plan's decisions, with each opened child plan under the step that spawned it. */
export function buildTree(main: PlanTree, opened: PlanTree[]): DecisionTree {
  const graft = (source: PlanTree): DecisionNode | undefined => {
    const nodes = nodesOf(source, source === main ? '' : `${source.plan.plan_id}/`);
    const root = link(nodes, source.tree);
    for (const node of nodes) {
      const child = opened.find(({ plan }) => plan.plan_id === node.step?.child_plan_id);
      const childRoot = child && graft(child);
      if (childRoot) adopt(node, childRoot);
    }
    return root;
  };

  const root = graft(main);
  const nodes = flatten(root);
  const index = new Map<string, DecisionNode>();
  for (const node of nodes) {
    node.depth = node.parent ? node.parent.depth + 1 : 0;
    index.set(node.id, node).set(node.decision.decision_id, node);
  }
  return { root, nodes, index };
}

export function ancestorsOf(node: DecisionNode): DecisionNode[] {
  const ancestors: DecisionNode[] = [];
  for (let above = node.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}
