// Renames an identifier in the source and the tests: rename.js OLD NEW
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const [from, to] = process.argv.slice(2);
const files = ['src', 'test'].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);
let uses = 0;
for (const file of files) {
  const parts = readFileSync(file, 'utf8').split(new RegExp(`\\b${from}\\b`));
  if (parts.length > 1) writeFileSync(file, parts.join(to));
  uses += parts.length - 1;
}
console.log(`Renamed ${uses} uses of ${from} to ${to}.`);
