// Names the exports that no test mentions. It changes nothing.
import { readdirSync, readFileSync } from 'node:fs';

const sourcesIn = (folder) =>
  readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
const words = new Set(sourcesIn('test').join(' ').split(/\W+/));
const exported = [
  ...sourcesIn('src')
    .join('\n')
    .matchAll(/^export \w+ (\w+)/gm),
];
const untested = exported.map(([, name]) => name).filter((name) => !words.has(name));
console.log(
  `${untested.length} of ${exported.length} exports are named in no test: ${untested.join(', ')}`,
);
