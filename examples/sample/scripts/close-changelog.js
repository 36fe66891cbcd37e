// Files what is unreleased under the package's version.
import { readFileSync, writeFileSync } from 'node:fs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const changelog = readFileSync('CHANGELOG.md', 'utf8');
writeFileSync('CHANGELOG.md', changelog.replace('## Unreleased\n', `$&\n## ${version}\n`));
console.log(`The changelog has a section for ${version}.`);
