import { createPatch } from 'diff';
import { expect, test } from 'vitest';
import { parseHunks } from '../src/features/changes/hunks';
import { beginDraft, followDraft } from '../src/features/discussion/line-drafts';

const FILE = ['a() {', 'return null;', '}', 'b() {', 'return null;', '}'];

function diff(lines: string[], fingerprint: string) {
  return { fingerprint, patch: createPatch('f', '', `${lines.join('\n')}\n`) };
}

function draftOn(line: number) {
  const shown = diff(FILE, 'none..one');
  return beginDraft(parseHunks(shown.patch)[0].lines[line - 1], shown);
}

test('a draft keeps its line in any diff that ends in the same file', () => {
  const comparison = diff(FILE.slice(3), 'earlier..one');
  expect(followDraft(draftOn(5), comparison)).toMatchObject({
    line: 5,
    fingerprint: 'earlier..one',
  });
});

test('a draft follows its line, and not another with the same text', () => {
  const moved = diff(['// new', ...FILE], 'none..two');
  expect([2, 5].map((line) => followDraft(draftOn(line), moved)?.line)).toEqual([3, 6]);
  expect(followDraft(draftOn(2), diff(FILE.slice(3), 'none..two'))).toBeUndefined();
});
