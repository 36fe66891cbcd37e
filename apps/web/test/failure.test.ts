import { expect, test } from 'vitest';
import { findFailure } from '../src/features/checks/failure';

test.each([
  ['node:test', '✔ throws an Error: on bad input', '✖ rounds down (2ms)'],
  ['TAP', 'ok 1 - FAILED logins are counted', 'not ok 2 - rounds down'],
  ['pytest', 'tests/test_errors.py ....', 'E   AssertionError: 1 != 2'],
  ['Go', '=== RUN   TestError', '--- FAIL: TestRound (0.00s)'],
  ['Cargo', '   Compiling thiserror v2.0.0', 'error[E0308]: mismatched types'],
  ['tsc', '> tsc --noEmitOnError', "src/a.ts(1,7): error TS2322: Type 'string'"],
  ['Maven', '[INFO] Tests run: 4, Failures: 0, Errors: 0', '[ERROR] COMPILATION ERROR :'],
])("%s's output opens at its first failure", (_, harmless, failure) => {
  expect(findFailure([harmless, failure, failure, 'Done'])).toBe(1);
});

test('output that names no failure opens at its end', () => {
  expect(findFailure(['one', 'two', 'three'])).toBe(2);
});
