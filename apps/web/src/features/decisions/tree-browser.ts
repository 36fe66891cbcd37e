import type { PlanView, TreeView } from '@coppice/core';
import { useQueries } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useApi } from '@/api/client';
import { toDecision, usePlace } from '@/features/plan/place';
import { asInTree, useTree } from '@/features/plan/plan-data';
import { ancestorsOf, buildTree, type DecisionNode, flatten } from './decision-tree';

/** What the graph and the outline both show, and what both can do. */
export interface TreeBrowser {
  nodes: DecisionNode[];
  /** The nodes that are under no collapsed one, in reading order. */
  shown: DecisionNode[];
  selected: DecisionNode | undefined;
  /** Changes when a person changes what is shown, as opposed to the plan changing. */
  arrangement: string;
  select: (node: DecisionNode | undefined) => void;
  /** Undefined for a node with nothing under it. */
  isOpen: (node: DecisionNode) => boolean | undefined;
  toggle: (node: DecisionNode) => void;
  hasCollapsed: boolean;
  /** Expands every branch if one is collapsed, and otherwise collapses all but the root. */
  toggleAll: () => void;
}

function dataOf<Data>(results: { data?: Data }[]): (Data | undefined)[] {
  return results.map((result) => result.data);
}

/** The trees of these plans, each at its checkpoint if it has one. */
function useTrees(plans: string[], at: TreeView['versions_below']): (TreeView | undefined)[] {
  const { tree } = useApi().plans;
  return useQueries({
    queries: plans.map((plan) => tree.queryOptions({ input: { plan, at: at?.[plan] } })),
    combine: dataOf<TreeView>,
  });
}

export function useTreeBrowser(plan: PlanView, tree: TreeView): TreeBrowser {
  const api = useApi();
  const [{ decision, open, closed, since, at }, move] = usePlace();
  const collapsed = useMemo(() => new Set(closed), [closed]);
  const setCollapsed = (ids: ReadonlySet<string>): void => void move({ closed: [...ids] });
  const earlier = useTree(plan.plan_id, since ?? at).data;
  const childPlans = useQueries({
    queries: open.map((child) => api.plans.get.queryOptions({ input: { plan: child } })),
    combine: dataOf<PlanView>,
  });
  const childTrees = useTrees(open, tree.versions_below);
  const earlierChildTrees = useTrees(open, earlier?.versions_below);

  const { root, nodes, index } = useMemo(() => {
    const opened = childPlans.flatMap((child, position) => {
      const childTree = childTrees[position];
      const before = since ? earlierChildTrees[position] : undefined;
      return child && childTree
        ? [{ plan: asInTree(child, childTree), tree: childTree, before }]
        : [];
    });
    return buildTree({ plan, tree, before: since ? earlier : undefined }, opened);
  }, [plan, tree, childPlans, childTrees, earlier, earlierChildTrees, since]);
  const shown = useMemo(() => flatten(root, collapsed), [root, collapsed]);
  const selected = index.get(decision ?? '');

  const select = (node: DecisionNode | undefined): void => {
    const hiding = node ? ancestorsOf(node).filter(({ id }) => collapsed.has(id)) : [];
    if (hiding.length > 0) {
      setCollapsed(new Set([...collapsed].filter((id) => !hiding.some((one) => one.id === id))));
    }
    if (node !== selected) void move(toDecision(node?.id ?? null));
  };
  const isOpen = ({ id, step, children }: DecisionNode): boolean | undefined => {
    if (step?.child_plan_id) return open.includes(step.child_plan_id);
    return children.length > 0 ? !collapsed.has(id) : undefined;
  };
  const toggled = (all: Iterable<string>, one: string): Set<string> => {
    const next = new Set(all);
    if (!next.delete(one)) next.add(one);
    return next;
  };
  const toggle = (node: DecisionNode): void => {
    const child = node.step?.child_plan_id;
    if (child) void move({ open: [...toggled(open, child)] });
    else setCollapsed(toggled(collapsed, node.id));
  };

  const hasCollapsed = collapsed.size > 0;
  const toggleAll = (): void => {
    const branches = nodes.filter(
      (node) => node.parent && node.children.length > 0 && !node.step?.child_plan_id,
    );
    setCollapsed(new Set(hasCollapsed ? [] : branches.map((node) => node.id)));
  };

  const loaded = [earlier, ...childPlans, ...childTrees, ...earlierChildTrees].filter(
    Boolean,
  ).length;
  const arrangement = JSON.stringify([since, at, open, loaded, [...collapsed]]);
  return { nodes, shown, selected, arrangement, select, isOpen, toggle, hasCollapsed, toggleAll };
}
