// Raises the package's version: bump.js major|minor|patch
import { readFileSync, writeFileSync } from 'node:fs';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const [major, minor, patch] = manifest.version.split('.').map(Number);
const next = {
  major: [major + 1, 0, 0],
  minor: [major, minor + 1, 0],
  patch: [major, minor, patch + 1],
};
manifest.version = next[process.argv[2]].join('.');
writeFileSync('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
console.log(`The version is now ${manifest.version}.`);
