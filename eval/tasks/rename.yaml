intent: Rename the function calc to totalPrice everywhere. Nothing may still use the old name.
files:
  src/price.js: |
    export function calc(items) {
      return items.reduce((sum, item) => sum + item.price, 0);
    }
  src/cart.js: |
    import { calc } from './price.js';

    export const cartLabel = (items) => `Total: ${calc(items)}`;
  src/shipping.js: |
    import { calc } from './price.js';

    export const shipsFree = (items) => calc(items) >= 50;
solution:
  src/price.js: |
    export function totalPrice(items) {
      return items.reduce((sum, item) => sum + item.price, 0);
    }
  src/cart.js: |
    import { totalPrice } from './price.js';

    export const cartLabel = (items) => `Total: ${totalPrice(items)}`;
  src/shipping.js: |
    import { totalPrice } from './price.js';

    export const shipsFree = (items) => totalPrice(items) >= 50;
check: |
  const items = [{ price: 20 }, { price: 30 }];
  assert.equal((await load('src/price.js')).totalPrice(items), 50);
  assert.equal((await load('src/cart.js')).cartLabel(items), 'Total: 50');
  assert.equal((await load('src/shipping.js')).shipsFree(items), true);
  for (const name of ['price', 'cart', 'shipping']) {
    assert.doesNotMatch(text(`src/${name}.js`), /\bcalc\b/);
  }
