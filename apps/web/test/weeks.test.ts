import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listWeeks, roundUpAxis, startOfWeeks } from '../src/features/costs/weeks';

const SEEDED = { seed: 19 };
const WEEK_MS = 7 * 24 * 3600 * 1000;

test('a period is whole weeks from Monday, and ends with the present one', () => {
  const time = fc.integer({ min: 0, max: 4e12 });
  fc.assert(
    fc.property(time, fc.integer({ min: 1, max: 52 }), (now, length) => {
      const weeks = listWeeks(startOfWeeks(length, now), startOfWeeks(1, now));
      expect(weeks.map((week) => new Date(week).getUTCDay())).toEqual(Array(length).fill(1));
      expect(Math.floor((now - Date.parse(weeks.at(-1))) / WEEK_MS)).toBe(0);
    }),
    SEEDED,
  );
});

test('an axis holds its highest column, and a count has a whole middle', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (highest) => {
      const top = roundUpAxis(highest, 2);
      expect([top >= highest, top <= highest * 2, top % 2]).toEqual([true, true, 0]);
    }),
    SEEDED,
  );
});
