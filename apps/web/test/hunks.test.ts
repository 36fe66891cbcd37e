import { diffChanges } from '@coppice/core';
import { createPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  authorOf,
  authorsOf,
  editedSpan,
  parseHunks,
  parseText,
  splitRows,
} from '../src/features/changes/hunks';
import { toSections } from '../src/features/changes/sections';
import { ignoreWhitespace } from '../src/features/changes/whitespace';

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
  expect(linesOf('a\n', 'a\r\n').map((line) => line.text)).toEqual(['a', 'a‹CR›']);
  expect(linesOf('a\r\n', 'b\r\n').map((line) => line.text)).toEqual(['a', 'b']);
  expect(linesOf('a\n', 'a\u202e\n').at(-1).text).toBe('a‹U+202E›');
  expect(linesOf('a\n', 'a').at(-1).lacksNewline).toBe(true);
});

const asText = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

/** As the server makes them. The text stands in for its own hash. */
function hunksOf(before: string[], after: string[]) {
  const version = (lines: string[]) => ({ mode: '100644', hash: asText(lines) });
  const change = { path: 'file', old: version(before), new: version(after) };
  return parseHunks(diffChanges([change], ({ hash }) => ({ text: hash }))[0].patch);
}

const edited = fc
  .record({
    length: fc.nat(60),
    edits: fc.array(fc.tuple(fc.nat(60), fc.constantFrom('add', 'remove', 'indent')), {
      maxLength: 5,
    }),
  })
  .map(({ length, edits }) => {
    const before = Array.from({ length }, (_, at) => `line ${at}`);
    const after = [...before];
    for (const [at, edit] of edits) {
      if (edit === 'add') after.splice(at, 0, `new ${at}`);
      else if (edit === 'remove') after.splice(at, 1);
      else if (at < after.length) after[at] = `\t${after[at]} `;
    }
    return { before, after, onlyIndents: edits.every(([, edit]) => edit === 'indent') };
  });

test('whatever is expanded, each line of the file is shown once, rightly numbered, or counted as hidden', () => {
  const spans = fc.array(
    fc
      .tuple(fc.integer({ min: -2, max: 70 }), fc.nat(25))
      .map(([start, length]) => ({ start, end: start + length })),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(edited, spans, fc.nat(3), ({ before, after }, revealed, skipped) => {
      const hunks = hunksOf(before, after).map((hunk, index) => ({
        ...hunk,
        index,
        leftOut: index === skipped ? 'Hidden' : undefined,
      }));
      const lines = parseText(asText(after), false);
      const sections = toSections(hunks, { length: after.length, lines, revealed });
      const numbers = (start: number, end: number) =>
        Array.from({ length: end - start }, (_, at) => start + at);
      const covered = sections.flatMap(({ hidden, hunk, lines }) => [
        ...(hidden ? numbers(hidden.start, hidden.end) : []),
        ...(hunk?.leftOut ? hunk.lines : lines).flatMap((line) => line.new ?? []),
      ]);
      expect(covered).toEqual(numbers(1, after.length + 1));
      expect(new Set(sections.map(({ key }) => key)).size).toBe(sections.length);
      for (const line of sections.flatMap((section) => section.lines)) {
        if (line.old) expect(line.text).toBe(before[line.old - 1]);
        if (line.new) expect(line.text).toBe(after[line.new - 1]);
      }
      for (const { hidden } of sections.filter((section) => section.hidden))
        expect(
          revealed.filter(
            ({ start, end }) => Math.max(start, hidden.start) < Math.min(end, hidden.end),
          ),
        ).toEqual([]);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('hiding whitespace hides nothing else, and keeps every line in its place', () => {
  fc.assert(
    fc.property(edited, ({ before, after, onlyIndents }) => {
      for (const hunk of hunksOf(before, after)) {
        const { lines } = ignoreWhitespace(hunk);
        for (const side of ['old', 'new'])
          expect(lines.flatMap((it) => it[side] ?? [])).toEqual(
            hunk.lines.flatMap((it) => it[side] ?? []),
          );
        const context = lines.filter(({ kind }) => kind === 'context');
        for (const line of context) expect(before[line.old - 1]).toBe(after[line.new - 1].trim());
        if (onlyIndents) expect(context).toEqual(lines);
      }
    }),
    { seed: 3, numRuns: 200 },
  );
  const [spaced] = hunksOf(['a b'], ['a\u00a0b']);
  expect(ignoreWhitespace(spaced).lines.map(({ text }) => text)).toEqual(['a b', 'a‹U+00A0›b']);
});

test('each changed line of a hunk has its own author', () => {
  const [hunk] = hunksOf(['a', 'b', 'c'], ['one', 'a', 'c', 'two']);
  const file = {
    steps: ['first', 'idle', 'second'],
    authors: [
      { side: 'new', start: 1, end: 1, step: 'second' },
      { side: 'new', start: 4, end: 4, step: 'first' },
      { side: 'old', start: 2, end: 2, step: 'first' },
    ],
  };
  expect(hunk.lines.map((line) => authorOf(line, file))).toEqual([
    'second',
    undefined,
    'first',
    undefined,
    'first',
  ]);
  expect(authorsOf(hunk, file)).toEqual(['first', 'second']);
});
