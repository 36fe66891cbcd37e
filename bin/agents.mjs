#!/usr/bin/env node
// Builds what the command needs, if that is out of date, then runs the command.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BUILD_ROOT, ensureBuilt } from './build.mjs';

const APPS_OF = new Map([
  ['up', ['cli', 'worker', 'web']],
  ['worker', ['cli', 'worker']],
]);

const words = process.argv.slice(2);
const wantsHelp = words.includes('--help') || words.includes('-h');

try {
  await ensureBuilt((!wantsHelp && APPS_OF.get(words[0])) || ['cli']);
} catch ({ message }) {
  const error = { code: 'build_failed', message };
  if (words.includes('--json')) console.log(JSON.stringify({ error }));
  else console.error(`Error: ${message}`);
  process.exit(1);
}

await import(pathToFileURL(join(BUILD_ROOT, 'apps/cli/dist/main.js')));
