import { expect, test } from 'vitest';
import { fittingZoom, growRows, tidyRows } from '../src/features/decisions/layout';

/** Nodes in reading order, from paths such as `a/x`. */
function tree(...paths: string[]) {
  const nodes = new Map([['', { id: 'root', depth: 0 }]]);
  for (const path of paths) {
    const parent = nodes.get(path.split('/').slice(0, -1).join('/'));
    nodes.set(path, { id: path, depth: parent.depth + 1, parent });
  }
  return [...nodes.values()];
}

test('decisions that arrive move none that are on screen, and cover none', () => {
  const before = tidyRows(tree('a', 'b', 'b/x', 'c'));
  const nodes = tree('a', 'a/x', 'a/y', 'b', 'b/x', 'c', 'd');
  const after = growRows(nodes, before);

  expect(Object.fromEntries(after)).toMatchObject(Object.fromEntries(before));
  expect(new Set(nodes.map((node) => `${node.depth} ${after.get(node.id)}`)).size).toBe(
    nodes.length,
  );
});

test('a decision goes far from its parent rather than move the others', () => {
  const crowd = Array.from({ length: 20 }, (_, index) => `b/${index}`);
  const before = tidyRows(tree('a', 'a/x', 'b', ...crowd));
  const after = growRows(tree('a', 'a/x', 'a/y', 'b', ...crowd), before);
  expect(Object.fromEntries(after)).toMatchObject(Object.fromEntries(before));
  expect(after.size).toBe(before.size + 1);
});

test('a tree opens with all of its columns, but never enlarged or too small to read', () => {
  const zoom = (width, height) => fittingZoom({ width, height }, { width: 700, height: 450 });
  expect([zoom(300, 100), zoom(1000, 100), zoom(5000, 100)]).toEqual([1, 0.7, 0.6]);
  expect([zoom(300, 500), zoom(300, 5000)]).toEqual([0.9, 1]);
});
