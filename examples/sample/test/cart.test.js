import assert from 'node:assert/strict';
import { test } from 'node:test';
import { calc } from '../src/cart.js';
import { localeOf } from '../src/data.js';
import { receipt } from '../src/receipt.js';

const us = localeOf('us');
const items = [
  { product: { name: 'Assam', cents: 1250 }, quantity: 2 },
  { product: { name: 'Sencha', cents: 899 }, quantity: 1 },
];

test('a cart costs the sum of its items', () => {
  assert.equal(calc(items, us), 3399);
  assert.equal(calc([], us), 0);
});

test('a receipt lists the items and the total', () => {
  assert.equal(receipt(items, us), '2 × Assam\n1 × Sencha\nTotal: $33.99');
});
