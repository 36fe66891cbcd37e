import { readdirSync, readFileSync } from 'node:fs';

function readJson(path) {
  return JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url), 'utf8'));
}

export const catalogue = readJson('data/catalogue.json');

export function countries() {
  const files = readdirSync(new URL('../locales', import.meta.url));
  return files.map((file) => file.replace('.json', '')).sort();
}

export function localeOf(country) {
  return readJson(`locales/${country}.json`);
}
