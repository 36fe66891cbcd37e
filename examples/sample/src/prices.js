import { roundPrice } from './rounding.js';

export function priceOf(product, locale) {
  return locale.currency === 'USD' ? product.cents : roundPrice(product.cents * locale.rate);
}

export function formatPrice(cents, { language, currency }) {
  return new Intl.NumberFormat(language, { style: 'currency', currency }).format(cents / 100);
}
