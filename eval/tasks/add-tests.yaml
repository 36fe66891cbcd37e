intent: >-
  Add tests for isLeapYear in test/leap.test.js, using node:test. Cover each of its rules. Do not
  change src/leap.js.
files:
  src/leap.js: |
    export function isLeapYear(year) {
      if (year % 400 === 0) return true;
      if (year % 100 === 0) return false;
      return year % 4 === 0;
    }
solution:
  test/leap.test.js: |
    import assert from 'node:assert/strict';
    import { test } from 'node:test';
    import { isLeapYear } from '../src/leap.js';

    test('leap years', () => {
      assert.deepEqual([2000, 1900, 2024, 2023].map(isLeapYear), [true, false, true, false]);
    });
check: |
  const source = text('src/leap.js');
  assert.ok(passes('test/leap.test.js'), 'The tests must pass');
  const bugs = [
    ['return true', 'return false'],
    ['return false', 'return true'],
    ['year % 4 === 0', 'true'],
    ['year % 4 === 0', 'false'],
  ];
  for (const [right, wrong] of bugs) {
    put('src/leap.js', source.replace(right, wrong));
    assert.ok(!passes('test/leap.test.js'), `The tests miss "${wrong}" in place of "${right}"`);
  }
