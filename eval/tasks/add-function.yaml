intent: >-
  Create src/clamp.js. It exports a function clamp(value, low, high), which returns low if value is
  below low, high if value is above high, and otherwise value.
files:
  src/sum.js: |
    export function sum(numbers) {
      return numbers.reduce((total, number) => total + number, 0);
    }
solution:
  src/clamp.js: |
    export function clamp(value, low, high) {
      return Math.min(Math.max(value, low), high);
    }
check: |
  const { clamp } = await load('src/clamp.js');
  assert.deepEqual([-9, 0, 4, 10, 11].map((value) => clamp(value, 0, 10)), [0, 0, 4, 10, 10]);
  assert.equal((await load('src/sum.js')).sum([1, 2]), 3);
