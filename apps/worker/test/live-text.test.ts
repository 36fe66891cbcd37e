import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LiveText } from '../src/isolation/live-text';
import { Secrets } from '../src/isolation/secrets';

const VALUES = { SHORT: 'abcabc', LONG: 'abcabc-and-möre', LINES: 'first-line\nsecond-line' };
for (const [name, value] of Object.entries(VALUES)) vi.stubEnv(name, value);
const secrets = new Secrets(Object.keys(VALUES));

test('however output is cut into chunks, what is shown grows into the same text with no secret in it', () => {
  const pieces = fc.constantFrom(
    ...Object.values(VALUES),
    'abc',
    'ab\u001b[31mcabc',
    '-and',
    'é😀',
    ' ',
    '\n',
  );
  const property = fc.property(
    fc.array(pieces, { maxLength: 12 }),
    fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
    (parts, sizes) => {
      const whole = `${parts.join('')}.`;
      const expected = secrets.redact(whole.replaceAll('\u001b[31m', ''));
      const [live, bytes] = [new LiveText(secrets), Buffer.from(whole)];
      for (let at = 0; at < bytes.length; ) {
        const end = at + sizes.next().value;
        live.add(bytes.subarray(at, end));
        expect(expected.startsWith(live.look().text)).toBe(true);
        at = end;
      }
      expect(live.look()).toEqual({ text: expected, offset: 0 });
    },
  );
  fc.assert(property, { seed: 15, numRuns: 300 });
});

test('of a flood only the end is kept, and it does not start within a secret', () => {
  const live = new LiveText(secrets);
  const flood = Buffer.from(`${VALUES.LONG} `.repeat(20_000));
  for (let at = 0; at < flood.length; at += 1001) live.add(flood.subarray(at, at + 1001));
  live.add('The end\n');
  const { text, offset } = live.look();
  expect([text.length <= 8000, offset > 0, text.endsWith('[secret LONG] The end\n')]).toEqual([
    true,
    true,
    true,
  ]);
  expect(text).not.toMatch(/abc|möre/);
});
