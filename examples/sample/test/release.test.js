import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

test("the changelog's latest release is the package's version", () => {
  const [, latest] = /^## (\d+\.\d+\.\d+)$/m.exec(read('CHANGELOG.md'));
  assert.equal(latest, JSON.parse(read('package.json')).version);
});
