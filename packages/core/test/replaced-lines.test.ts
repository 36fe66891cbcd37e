import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findReplacedLines } from '../src';

test('the replaced lines are those that a colleague and then the plan have both changed', () => {
  const line = fc.record({
    isTheirs: fc.boolean(),
    fate: fc.constantFrom('kept', 'edited', 'removed'),
  });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 30 }), (lines) => {
      const reviewed = lines.map((_, at) => `line ${at}\n`);
      const moved = lines.map(({ isTheirs }, at) => (isTheirs ? `theirs ${at}\n` : reviewed[at]));
      const result = lines.map(
        ({ fate }, at) => ({ kept: moved[at], edited: `ours ${at}\n`, removed: '' })[fate],
      );
      const texts = { reviewed: reviewed.join(''), moved: moved.join(''), result: result.join('') };
      expect(findReplacedLines(texts)).toEqual(
        lines.flatMap(({ isTheirs, fate }, at) => (isTheirs && fate !== 'kept' ? at + 1 : [])),
      );
    }),
    { seed: 7 },
  );
});

test.each([
  ['writes it back', 'a\nsecret2\nb\n', [2]],
  ['changes the line before it', 'A\nb\n', []],
  ['adds a line elsewhere', 'a\nb\nc\n', []],
])('a colleague removes a line, and the plan %s', (_, result, lines) => {
  expect(findReplacedLines({ reviewed: 'a\nsecret\nb\n', moved: 'a\nb\n', result })).toEqual(lines);
});

test('a file that is rewritten past comparing is not said to be free of replaced lines', () => {
  const file = (word) => Array.from({ length: 2000 }, (_, at) => `${word} ${at}\n`).join('');
  const texts = { reviewed: file('old'), moved: `${file('old')}theirs\n`, result: file('new') };
  expect(findReplacedLines(texts)).toBeUndefined();
});
