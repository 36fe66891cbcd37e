// Starts selling in a country of data/countries.json: add-country.js CODE
import { readFileSync, writeFileSync } from 'node:fs';

const country = process.argv[2];
const locale = JSON.parse(readFileSync('data/countries.json', 'utf8'))[country];
if (!locale) {
  console.error(`data/countries.json has no country "${country}".`);
  process.exit(1);
}
writeFileSync(`locales/${country}.json`, `${JSON.stringify(locale, null, 2)}\n`);
console.log(`Selling in ${country.toUpperCase()}, in ${locale.currency}.`);
