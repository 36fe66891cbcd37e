import { catalogue, countries, localeOf } from './data.js';
import { formatPrice, priceOf } from './prices.js';

export function priceList() {
  const row = (cells) => `| ${cells.join(' | ')} |\n`;
  const headings = ['Country', ...catalogue.map((product) => product.name)];
  const rows = countries().map((country) => {
    const locale = localeOf(country);
    const prices = catalogue.map((product) => formatPrice(priceOf(product, locale), locale));
    return row([country.toUpperCase(), ...prices]);
  });
  return `# Prices\n\n${row(headings)}${row(headings.map(() => '---'))}${rows.join('')}`;
}
