import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  diffChanges,
  dropHunk,
  findSuggestion,
  replaceAllLines,
  replaceLines,
  toTyped,
} from '../src';
import { findMentioned } from '../src/content/mentioned-code';

const line = fc
  .tuple(fc.constantFrom('a', 'b', 'c', 'd', 'e', ''), fc.constantFrom('\n', '\n', '\r\n'))
  .map((it) => it.join(''));
const file = fc
  .tuple(
    fc.constantFrom('', '\uFEFF'),
    fc.array(line, { maxLength: 30, size: 'max' }),
    fc.constantFrom('', 'end'),
  )
  .map((it) => it.flat().join(''));

test('a file that is saved from a text area gets what was typed, and stays byte for byte if nothing was', () => {
  const property = fc.property(file, file, (before, other) => {
    expect(replaceAllLines(before, toTyped(before))).toBe(before);
    expect(toTyped(replaceAllLines(before, toTyped(other)))).toBe(toTyped(other));
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
  expect(replaceLines('\uFEFFa\r\nb\r\nc\nd\r\n', 2, 2, ['x', 'y'])).toBe(
    '\uFEFFa\r\nx\r\ny\r\nc\nd\r\n',
  );
});

test('dropping the first hunk of a diff again and again gives the old file', () => {
  const hunksOf = (old: string, next: string) => {
    const change = {
      path: 'f',
      old: { mode: '100644', hash: old },
      new: { mode: '100644', hash: next },
    };
    return (
      diffChanges([change], ({ hash }) => ({ text: hash }))[0].patch.match(/^@@ /gm)?.length ?? 0
    );
  };
  const property = fc.property(
    file,
    fc.array(fc.tuple(fc.nat(), line), { maxLength: 3 }),
    (old, insertions) => {
      let next = insertions.reduce(
        (text, [at, added]) =>
          text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + 1),
        old,
      );
      expect(dropHunk(old, next, hunksOf(old, next) + 1)).toBeUndefined();
      for (let left = 10; next !== old && left > 0; left--) next = dropHunk(old, next, 0);
      expect(next).toBe(old);
    },
  );
  fc.assert(property, { seed: 15, numRuns: 200 });
});

test.each([
  ['Try:\r\n```suggestion\r\n  one\r\ntwo\r\n```', { above: 0, below: 0, lines: ['  one', 'two'] }],
  ['````suggestion:-1+2\n```\n````\n', { above: 1, below: 2, lines: ['```'] }],
  ['```suggestion\n```', { above: 0, below: 0, lines: [] }],
  ['```js\none\n```', undefined],
])('a suggestion is read from its fenced block (%#)', (body, suggestion) => {
  expect(findSuggestion(body)).toEqual(suggestion);
});

test('a message finds the new code that it names, and no plain word counts as a name', () => {
  const patch = (...lines: string[]) =>
    `--- a\n+++ b\n@@ -10,2 +10,5 @@\n context\n-gone\n${lines.map((line) => `+${line}\n`).join('')}`;
  const files = [
    {
      path: 'src/a.js',
      patch: patch('str.match(x);', 'export function match(route) {', 'const value = 1;'),
    },
    { path: 'b.go', patch: patch('func (r *Route) toPath() string {') },
    { path: 'readme.md', patch: patch('Call match() to…') },
  ];
  expect(findMentioned('Decode the value in match()', files)).toEqual(['src/a.js:10-37']);
  expect(findMentioned('Mention toPath in readme.md', files)).toEqual(['b.go:9-36', 'readme.md']);
  expect(findMentioned('The value should match', files)).toEqual([]);
});
