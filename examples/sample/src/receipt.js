import { calc } from './cart.js';
import { formatPrice } from './prices.js';

export function receipt(items, locale) {
  const lines = items.map(({ product, quantity }) => `${quantity} × ${product.name}`);
  return [...lines, `${locale.total}: ${formatPrice(calc(items, locale), locale)}`].join('\n');
}
