import { type BuiltInEdge, MarkerType, type NodeHandle, Position } from '@xyflow/react';
import type { Verdicts } from '@/features/correction/verdicts';
import type { CardNode } from './decision-card';
import { ancestorsOf, type DecisionNode } from './decision-tree';
import type { Rows, Size } from './layout';
import type { TreeBrowser } from './tree-browser';

/** The size of a card, and the distance from one to the next. */
export interface Grid {
  card: Size;
  pitch: { x: number; y: number };
}

export const ROW_PITCH = 97;
export const WIDE: Grid = { card: { width: 252, height: 88 }, pitch: { x: 298, y: ROW_PITCH } };
/** For a tree with more columns than fit. A narrower card reads better than a smaller one. */
export const NARROW: Grid = { card: { width: 184, height: 88 }, pitch: { x: 220, y: ROW_PITCH } };

/** More influence edges than this are a smear. The side panel lists them all. */
const MAX_INFLUENCES = 30;

function handlesOf({ width, height }: Size): NodeHandle[] {
  return [
    { id: 'in', type: 'target', position: Position.Left, x: 0, y: height / 2 },
    { id: 'out', type: 'source', position: Position.Right, x: width, y: height / 2 },
    { id: 'side', type: 'target', position: Position.Right, x: width, y: height / 2 },
  ];
}

function branchTo(node: DecisionNode, parent: DecisionNode, isLineage: boolean): BuiltInEdge {
  return {
    id: `branch ${node.id}`,
    type: 'smoothstep',
    source: parent.id,
    target: node.id,
    targetHandle: 'in',
    pathOptions: { borderRadius: 10, offset: 8, stepPosition: 0.8 },
    className: isLineage ? 'lineage' : undefined,
  };
}

function influence(upstream: DecisionNode, downstream: DecisionNode): BuiltInEdge {
  return {
    id: `influence ${upstream.id} ${downstream.id}`,
    type: 'smoothstep',
    source: upstream.id,
    target: downstream.id,
    targetHandle: downstream.depth > upstream.depth ? 'in' : 'side',
    pathOptions: { borderRadius: 8, offset: 25 },
    className: 'influence',
    markerEnd: { type: MarkerType.ArrowClosed, color: 'var(--color-plum)' },
  };
}

/**
 * What React Flow needs to draw the rows from `first` to `last`. Its own culling would draw an
 * edge to every child of a parent whose branches cross the screen, and there may be thousands.
 */
export function graphElements(
  browser: TreeBrowser,
  rows: Rows,
  [first, last]: readonly [number, number],
  verdicts: Verdicts,
  { card, pitch }: Grid,
): { nodes: CardNode[]; edges: BuiltInEdge[] } {
  const { shown, selected } = browser;
  const rowOf = (node: DecisionNode): number => rows.get(node.id) ?? 0;
  const isDrawn = (node: DecisionNode): boolean => rows.has(node.id);

  const branches = new Set<DecisionNode>();
  const continued = new Set<DecisionNode>();
  for (const node of shown) {
    const { parent } = node;
    if (rowOf(node) >= first && rowOf(node) <= last) branches.add(node);
    // One child beyond the screen keeps its parent's trunk running through it.
    if (parent && rowOf(node) > last && rowOf(parent) <= last && !continued.has(parent)) {
      continued.add(parent);
      branches.add(node);
    }
  }
  // Edges are painted in order, and the selection's must lie on top of the trunks that they share.
  const lineage = new Set(
    selected && isDrawn(selected) ? [selected, ...ancestorsOf(selected)] : [],
  );
  for (const node of lineage) {
    branches.delete(node);
    branches.add(node);
  }

  const ends = new Set(branches);
  const edges: BuiltInEdge[] = [];
  for (const node of branches) {
    if (!node.parent) continue;
    ends.add(node.parent);
    edges.push(branchTo(node, node.parent, lineage.has(node)));
  }
  if (selected && isDrawn(selected)) {
    for (const other of new Set(
      [...selected.needs, ...selected.neededBy].slice(0, MAX_INFLUENCES),
    )) {
      if (!isDrawn(other) || other.parent === selected || selected.parent === other) continue;
      ends.add(other);
      edges.push(
        selected.needs.has(other) ? influence(other, selected) : influence(selected, other),
      );
    }
  }

  const handles = handlesOf(card);
  const nodes = shown
    .filter((node) => ends.has(node))
    .map((node) => ({
      id: node.id,
      type: 'decision',
      position: { x: node.depth * pitch.x, y: rowOf(node) * pitch.y },
      ...card,
      measured: card,
      handles,
      data: { node, browser, verdict: verdicts.get(node) },
    }));
  return { nodes, edges };
}
