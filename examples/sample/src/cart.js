import { priceOf } from './prices.js';

export function calc(items, locale) {
  return items.reduce((sum, item) => sum + priceOf(item.product, locale) * item.quantity, 0);
}
