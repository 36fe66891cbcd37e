/** For each node, the nodes that must come before it. */
export type Graph = ReadonlyMap<string, readonly string[]>;

/** A cycle as a closed walk, such as `[a, b, a]`. */
export function findCycle(graph: Graph): string[] | undefined {
  const cleared = new Set<string>();
  const walk = (node: string, trail: string[]): string[] | undefined => {
    if (cleared.has(node)) return undefined;
    if (trail.includes(node)) return [...trail.slice(trail.indexOf(node)), node];
    for (const next of graph.get(node) ?? []) {
      const cycle = walk(next, [...trail, node]);
      if (cycle) return cycle;
    }
    cleared.add(node);
    return undefined;
  };
  for (const node of graph.keys()) {
    const cycle = walk(node, []);
    if (cycle) return cycle;
  }
  return undefined;
}

/** The nodes in their given order, except that each comes after all that it needs. */
export function inOrder(graph: Graph): string[] {
  const seen = new Set<string>();
  const ordered: string[] = [];
  const place = (node: string): void => {
    if (seen.has(node) || !graph.has(node)) return;
    seen.add(node);
    for (const need of graph.get(node) ?? []) place(need);
    ordered.push(node);
  };
  for (const node of graph.keys()) place(node);
  return ordered;
}

/** The starting nodes, and everything that can be reached from them through `next`. */
export function reachable<Node>(
  starts: Iterable<Node>,
  next: (node: Node) => Iterable<Node>,
): Set<Node> {
  const found = new Set(starts);
  for (const node of found) {
    for (const neighbour of next(node)) found.add(neighbour);
  }
  return found;
}
