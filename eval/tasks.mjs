import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const FOLDER = fileURLToPath(new URL('./tasks', import.meta.url));

/** What a task's `check` can use. It works on a copy, so it may break the code to try the tests. */
const PRELUDE = `
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync as exists, mkdtempSync, readFileSync, writeFileSync as put } from 'node:fs';
import { tmpdir } from 'node:os';
const copy = mkdtempSync(tmpdir() + '/check-');
cpSync('.', copy, { recursive: true });
process.chdir(copy);
const text = (path) => readFileSync(path, 'utf8');
const load = (path) => import(copy + '/' + path);
const passes = (path) => spawnSync(process.execPath, [path], { timeout: 30000 }).status === 0;
`;

/** Printed last, since code under test that calls process.exit(0) must not pass. */
export const PASSED = 'The hidden check passed.';

/** Every task says that nothing else is changed: a file that the solution leaves must stay as it is. */
function requireUntouched(files, solution) {
  const kept = Object.entries(files).filter(([path]) => !(path in solution));
  return `for (const [path, content] of ${JSON.stringify(kept)}) {
  assert.ok(exists(path) && text(path) === content, path + ' was not to be changed');
}`;
}

function wholeCheck(files, { solution, check }) {
  const end = `console.log(${JSON.stringify(PASSED)});`;
  return [PRELUDE, requireUntouched(files, solution), check, end].join('\n');
}

function loadTask(file) {
  const task = parse(readFileSync(join(FOLDER, file), 'utf8'));
  const files = { 'package.json': '{ "type": "module" }\n', ...task.files };
  const solution = { ...task.solution, ...task.correction?.solution };
  const correction = task.correction && {
    ...task.correction,
    check: wholeCheck(files, { solution, check: task.correction.check }),
  };
  const check = wholeCheck(files, task);
  return { ...task, name: basename(file, '.yaml'), files, check, correction };
}

export function loadTasks() {
  return readdirSync(FOLDER).map(loadTask);
}

/** A null content deletes the file. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path);
    else writeFileSync(path, content);
  }
}
