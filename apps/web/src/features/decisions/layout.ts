import type { DecisionNode } from './decision-tree';

/** The row of each node, by its id. Its column is its depth. */
export type Rows = ReadonlyMap<string, number>;

/** Each parent is level with its first child, so a tree reads from its top left corner. */
export function tidyRows(nodes: readonly DecisionNode[]): Rows {
  const rows = new Map<string, number>();
  let row = -1;
  for (const [index, node] of nodes.entries()) {
    if (index === 0 || nodes[index - 1] !== node.parent) row += 1;
    rows.set(node.id, row);
  }
  return rows;
}

/**
 * Leaves every node where it was, and fits new ones into the nearest free rows. A node that a
 * correction withdrew grows back in its `former` row.
 */
export function growRows(nodes: readonly DecisionNode[], before: Rows, former = before): Rows {
  const rows = new Map<string, number>();
  const taken = new Set<string>();
  const isTaken = (node: DecisionNode, row: number): boolean => taken.has(`${node.depth}:${row}`);
  const place = (node: DecisionNode, row: number): void => {
    rows.set(node.id, row);
    taken.add(`${node.depth}:${row}`);
  };
  for (const known of [before, former]) {
    for (const node of nodes) {
      const row = known.get(node.id);
      if (row !== undefined && !rows.has(node.id) && !isTaken(node, row)) place(node, row);
    }
  }

  const lastChildRow = new Map<DecisionNode | undefined, number>();
  for (const node of nodes) {
    if (!rows.has(node.id)) {
      const wanted = lastChildRow.get(node.parent) ?? rows.get(node.parent?.id ?? '') ?? 0;
      let row = wanted;
      while (isTaken(node, row)) row += 1;
      place(node, row);
    }
    lastChildRow.set(node.parent, rows.get(node.id) ?? 0);
  }
  return rows;
}

export interface Size {
  width: number;
  height: number;
}

/** Below this a card cannot be read. */
const LEAST_ZOOM = 0.6;
/** Scrolling down is natural, so a tree is shrunk to fit its height only if it then reads well. */
const LEAST_ZOOM_FOR_HEIGHT = 0.8;

/** The zoom at which a tree opens: all of its columns if they stay legible, and never enlarged. */
export function fittingZoom(tree: Size, room: Size): number {
  const [across, down] = [room.width / tree.width, room.height / tree.height];
  return Math.max(LEAST_ZOOM, Math.min(1, across, down >= LEAST_ZOOM_FOR_HEIGHT ? down : 1));
}
