/** For each node, the nodes that must come before it. */
export type Graph = ReadonlyMap<string, readonly string[]>;

/** A cycle as a closed walk, such as `[a, b, a]`. */
export function findCycle(graph: Graph): string[] | undefined {
  const cleared = new Set<string>();
  // No recursion, since a file can hold a chain that is longer than the stack.
  const trail: string[] = [];
  const onTrail = new Set<string>();
  const pending: Iterator<string, undefined>[] = [graph.keys()];
  while (pending.length > 0) {
    const node = pending.at(-1)?.next().value;
    if (node === undefined) {
      pending.pop();
      const done = trail.pop();
      if (done !== undefined) cleared.add(done);
    } else if (!cleared.has(node)) {
      if (onTrail.has(node)) return [...trail.slice(trail.indexOf(node)), node];
      onTrail.add(node);
      trail.push(node);
      pending.push((graph.get(node) ?? []).values());
    }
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
