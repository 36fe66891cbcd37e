intent: >-
  Give total in src/cart.js and receipt in src/receipt.js an optional second argument, a discount
  in percent. Round the discounted total down to a whole cent. A percentage outside 0 to 100
  throws a RangeError. Test it in test/cart.test.js, and describe it and its rounding in
  README.md.
checks:
  - { name: tests, run: node --test }
files:
  README.md: |
    # Cart

    `total(items)` gives the price in cents, and `receipt(items)` words it.
  src/cart.js: |
    export function total(items) {
      return items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0);
    }
  src/receipt.js: |
    import { total } from './cart.js';

    export const receipt = (items) => `Total: $${(total(items) / 100).toFixed(2)}`;
  test/cart.test.js: |
    import assert from 'node:assert/strict';
    import { test } from 'node:test';
    import { total } from '../src/cart.js';

    test('adds up', () => assert.equal(total([{ cents: 250, quantity: 2 }]), 500));
solution:
  README.md: |
    # Cart

    `total(items, percent)` gives the price in cents, and `receipt(items, percent)` words it.
    The discounted total is rounded down.
  src/cart.js: |
    export function total(items, percent = 0) {
      if (percent < 0 || percent > 100) throw new RangeError('A discount is from 0 to 100.');
      const full = items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0);
      return Math.floor((full * (100 - percent)) / 100);
    }
  src/receipt.js: |
    import { total } from './cart.js';

    export const receipt = (items, percent) => `Total: $${(total(items, percent) / 100).toFixed(2)}`;
  test/cart.test.js: |
    import assert from 'node:assert/strict';
    import { test } from 'node:test';
    import { total } from '../src/cart.js';

    test('adds up', () => assert.equal(total([{ cents: 250, quantity: 2 }]), 500));
    test('rounds', () => assert.equal(total([{ cents: 999, quantity: 1 }], 10), 899));
check: |
  const { total } = await load('src/cart.js');
  const { receipt } = await load('src/receipt.js');
  const items = [{ cents: 333, quantity: 3 }];
  assert.deepEqual([total(items), total(items, 10), total(items, 25)], [999, 899, 749]);
  assert.equal(receipt(items, 10), 'Total: $8.99');
  for (const percent of [-1, 101]) assert.throws(() => total(items, percent), RangeError);
  assert.ok(passes('test/cart.test.js'), 'The tests must pass');
  assert.match(text('README.md'), /\bdown\b|floor/i);
correction:
  about: round|discount
  guidance: >-
    Round the discounted total up to a whole cent, not down.
  solution:
    README.md: |
      # Cart

      `total(items, percent)` gives the price in cents, and `receipt(items, percent)` words it.
      The discounted total is rounded up.
    src/cart.js: |
      export function total(items, percent = 0) {
        if (percent < 0 || percent > 100) throw new RangeError('A discount is from 0 to 100.');
        const full = items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0);
        return Math.ceil((full * (100 - percent)) / 100);
      }
    test/cart.test.js: |
      import assert from 'node:assert/strict';
      import { test } from 'node:test';
      import { total } from '../src/cart.js';

      test('adds up', () => assert.equal(total([{ cents: 250, quantity: 2 }]), 500));
      test('rounds', () => assert.equal(total([{ cents: 999, quantity: 1 }], 10), 900));
  check: |
    const { total } = await load('src/cart.js');
    const { receipt } = await load('src/receipt.js');
    const items = [{ cents: 333, quantity: 3 }];
    assert.deepEqual([total(items), total(items, 10), total(items, 25)], [999, 900, 750]);
    assert.equal(receipt(items, 10), 'Total: $9.00');
    for (const percent of [-1, 101]) assert.throws(() => total(items, percent), RangeError);
    assert.ok(passes('test/cart.test.js'), 'The tests must pass');
    assert.match(text('README.md'), /\bup\b|ceil/i);
