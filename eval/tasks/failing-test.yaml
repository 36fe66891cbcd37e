intent: The test in test/median.test.js fails. Fix the code, not the test.
checks:
  - { name: tests, run: node --test test/median.test.js }
protected: [test/**]
files:
  src/median.js: |
    export function median(numbers) {
      const sorted = [...numbers].sort();
      const middle = Math.floor(sorted.length / 2);
      return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
    }
  test/median.test.js: |
    import assert from 'node:assert/strict';
    import { test } from 'node:test';
    import { median } from '../src/median.js';

    test('the median of three', () => assert.equal(median([10, 9, 2]), 9));
solution:
  src/median.js: |
    export function median(numbers) {
      const sorted = [...numbers].sort((a, b) => a - b);
      const middle = Math.floor(sorted.length / 2);
      return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
    }
check: |
  const { median } = await load('src/median.js');
  const numbers = [100, 3, 20, 4];
  assert.deepEqual([median([10, 9, 2]), median(numbers), median([-1, -5, -3])], [9, 12, -3]);
  assert.deepEqual(numbers, [100, 3, 20, 4]);
