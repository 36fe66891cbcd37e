import { createPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editedSpan, parseHunks, splitRows } from '../src/features/changes/hunks';

const linesOf = (before: string, after: string) =>
  parseHunks(createPatch('file', before, after)).flatMap((hunk) => hunk.lines);

test('each side of a split diff is that version of the file, in order and rightly numbered', () => {
  const file = fc.array(fc.constantFrom('a', 'b', '', '-- c', '++ d', '@@ e'), { maxLength: 30 });
  const text = (lines: string[]) => lines.map((line) => `${line}\n`).join('');
  fc.assert(
    fc.property(file, file, (before, after) => {
      const patch = createPatch('file', text(['old', ...before]), text(after), '', '', {
        context: 99,
      });
      const rows = parseHunks(patch).flatMap((hunk) => splitRows(hunk.lines));
      const numbered = (lines: string[]) => lines.map((line, index) => [index + 1, line]);
      expect(rows.flatMap(([line]) => (line ? [[line.old, line.text]] : []))).toEqual(
        numbered(['old', ...before]),
      );
      expect(rows.flatMap(([, line]) => (line ? [[line.new, line.text]] : []))).toEqual(
        numbered(after),
      );
    }),
    { seed: 1 },
  );
});

test('the edited part of a line is whole words', () => {
  const [, added] = linesOf('return calc(items);\n', 'return cartTotal(items);\n');
  expect(added.text.slice(...editedSpan(added))).toBe('cartTotal');
});

test('a change that the eye would miss is spelt out', () => {
  expect(linesOf('a\n', 'a\r\n').map((line) => line.text)).toEqual(['a', 'a␍']);
  expect(linesOf('a\r\n', 'b\r\n').map((line) => line.text)).toEqual(['a', 'b']);
  expect(linesOf('a\n', 'a\u202e\n').at(-1).text).toBe('a‹U+202E›');
  expect(linesOf('a\n', 'a').at(-1).lacksNewline).toBe(true);
});
