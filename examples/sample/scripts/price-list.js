// Writes PRICES.md from the catalogue, the locales and the rounding rule.
import { writeFileSync } from 'node:fs';
import { countries } from '../src/data.js';
import { priceList } from '../src/price-list.js';

writeFileSync('PRICES.md', priceList());
console.log(`Listed the prices for ${countries().join(', ')}.`);
