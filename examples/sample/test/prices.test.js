import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { catalogue, countries, localeOf } from '../src/data.js';
import { priceList } from '../src/price-list.js';
import { priceOf } from '../src/prices.js';

for (const country of countries()) {
  test(`prices in ${country} are whole cents, within a tenth of the converted price`, () => {
    const locale = localeOf(country);
    for (const product of catalogue) {
      const price = priceOf(product, locale);
      const converted = product.cents * locale.rate;
      assert.ok(Number.isInteger(price), `${product.name} costs ${price} cents`);
      assert.ok(Math.abs(price - converted) < converted / 10, `${price} is far from ${converted}`);
    }
  });
}

test('PRICES.md shows the prices that the cart charges', () => {
  assert.equal(readFileSync(new URL('../PRICES.md', import.meta.url), 'utf8'), priceList());
});
