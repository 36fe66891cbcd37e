import { expect, test } from 'vitest';
import { buildAxis } from '../src/features/timeline/time-axis';

const NIGHT = 8 * 3_600_000;
const work = (start: number, end: number, busyMs = end - start) => ({
  start,
  end,
  busyMs,
  isWait: false,
});
const wait = (start: number, end: number) => ({ start, end, busyMs: 0, isWait: true });

test('a night at a gate is shortened, and the work on both sides keeps one scale', () => {
  const morning = 10_000 + NIGHT;
  const axis = buildAxis([work(0, 10_000), wait(10_000, morning), work(morning, morning + 30_000)]);
  expect(axis.shortened).toEqual([{ start: 10_000, end: morning }]);
  expect(1 - axis.placeOf(morning)).toBeCloseTo(3 * axis.placeOf(10_000));
  expect(axis.placeOf(morning) - axis.placeOf(10_000)).toBeLessThan(0.1);
  expect(axis.timeAt(axis.placeOf(morning + 5000))).toBeCloseTo(morning + 5000);
});

test("a step's own wait is shortened, but only from when the others have ended", () => {
  const axis = buildAxis([work(0, NIGHT + 2000, 3000), wait(1000, NIGHT), work(0, 60_000)]);
  expect(axis.shortened).toEqual([{ start: 60_000, end: NIGHT }]);
});

test('a short wait is drawn to scale, and a lone moment has a place', () => {
  expect(buildAxis([work(0, 60_000), wait(60_000, 62_000)]).shortened).toEqual([]);
  const moment = buildAxis([work(5, 5)]);
  expect([moment.placeOf(5), moment.timeAt(1)]).toEqual([0, 5]);
});
