// Sets this machine up, then runs every check and test, or the stages that are named.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { ensureBuilt, NO_TELEMETRY, pnpm, ROOT } from '../bin/build.mjs';
import { PATIENT_COMPILER } from '../packages/machine/src/v8-flags.js';
import { readPlaywright, readVitest } from './test-reports.mjs';

const reports = mkdtempSync(join(tmpdir(), 'coppice-reports-'));
process.on('exit', () => rmSync(reports, { recursive: true }));

const LAST_LINES = 30;
const NODE = [process.execPath, ...PATIENT_COMPILER];

function vitest(project, programs) {
  const report = join(reports, `${project}.json`);
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  return {
    programs,
    report,
    command: [
      ...NODE,
      'node_modules/vitest/vitest.mjs',
      'run',
      `--project=${project}`,
      ...reporters,
    ],
    read: readVitest,
  };
}

function playwright() {
  const report = join(reports, 'browser.json');
  const flags = ['--config=e2e/playwright.config.ts', '--reporter=list,json'];
  return {
    programs: ['postgres', 'bubblewrap', 'browser'],
    report,
    command: [...NODE, 'e2e/node_modules/@playwright/test/cli.js', 'test', ...flags],
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    read: readPlaywright,
  };
}

/** One stage alone leaves a core idle whenever it waits for a server, a lease or a browser. */
const STAGES_AT_ONCE = 2;

// Quick checks come first, for an early answer. Then the longest, so that all end together.
const STAGES = {
  types: {
    command: pnpm('exec', 'turbo', 'typecheck', '--continue', '--output-logs=errors-only'),
    // Turbo may write the build again from its cache, under the feet of another stage.
    runsAlone: true,
  },
  lint: { command: [join(ROOT, 'node_modules/.bin/biome'), 'ci', '--error-on-warnings', '.'] },
  boundaries: { command: [process.execPath, 'scripts/boundaries.mjs'] },
  unit: vitest('unit', ['postgres', 'bubblewrap', 'redis']),
  scenarios: vitest('scenarios', [
    'postgres',
    'bubblewrap',
    'redis',
    'git-lfs',
    'podman',
    'pgbouncer',
  ]),
  browser: playwright(),
  cli: vitest('cli', ['postgres', 'bubblewrap', 'redis']),
  chaos: vitest('chaos', ['postgres', 'bubblewrap', 'redis']),
  // It needs five toolchains and their registries.
  toolchains: { ...vitest('toolchains', ['postgres', 'bubblewrap']), onlyIfNamed: true },
};

/** Installs take turns, since a package manager allows only one at a time. */
let installing = Promise.resolve();

function pathWith(programs) {
  const path = installing.then(async () => {
    const { obtainNamed } = await import('../apps/cli/dist/test-programs.js');
    const folders = [process.env.PATH];
    for (const program of programs) folders.push(dirname(await obtainNamed(program)));
    return folders.join(delimiter);
  });
  installing = path.catch(() => {});
  return path;
}

async function run({ command: [command, ...args], programs = [], env, report, read }, label) {
  const child = spawn(command, args, {
    cwd: ROOT,
    env: { ...process.env, ...NO_TELEMETRY, ...env, PATH: await pathWith(programs) },
    stdio: label ? ['ignore', 'pipe', 'pipe'] : ['ignore', 'inherit', 'inherit'],
  });
  const printed = [];
  for (const input of label ? [child.stdout, child.stderr] : []) {
    createInterface({ input }).on('line', (line) => {
      console.log(`${label} ${line}`);
      printed.push(stripVTControlCharacters(line));
    });
  }
  const [status] = await once(child, 'close');
  const hasReport = report && existsSync(report);
  if (report && !hasReport && status === 0) throw new Error('It ended without a report.');
  const found = hasReport ? read(JSON.parse(readFileSync(report, 'utf8'))) : {};
  const { passed = 0, failed = 0, failures = [] } = found;
  if (status === 0 || failures.length > 0)
    return { passed, failed: Math.max(failed, failures.length), failures };
  // A check, or a suite that broke outside its tests, counts as one failure. Only tests count as passes.
  const end = label ? [['the end of its output', ...printed.slice(-LAST_LINES)].join('\n  ')] : [];
  return { passed, failed: Math.max(failed, 1), failures: end };
}

async function attempt(name, work) {
  console.log(`\n── ${name}`);
  const started = Date.now();
  const outcome = await work().catch(({ message }) => {
    console.error(message);
    return { failed: 1 };
  });
  const seconds = (Date.now() - started) / 1000;
  return { name, passed: 0, failed: 0, failures: [], ...outcome, seconds };
}

const usual = Object.keys(STAGES).filter((name) => !STAGES[name].onlyIfNamed);
const names = process.argv.length > 2 ? [...new Set(process.argv.slice(2))] : usual;
const unknown = names.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) {
  console.error(`There is no stage "${unknown}". Stages: ${Object.keys(STAGES).join(', ')}.`);
  process.exit(2);
}

const started = Date.now();
const outcomes = [await attempt('build', () => ensureBuilt(['cli', 'worker', 'web']))];

async function runInTurn(waiting) {
  for (let name = waiting.shift(); name; name = waiting.shift()) {
    const label = names.length > 1 ? `${name.padEnd(10)} │` : undefined;
    outcomes.push(await attempt(name, () => run(STAGES[name], label)));
  }
}

if (outcomes[0].failed === 0) {
  await runInTurn(names.filter((name) => STAGES[name].runsAlone));
  const waiting = names.filter((name) => !STAGES[name].runsAlone);
  await Promise.all(Array.from({ length: STAGES_AT_ONCE }, () => runInTurn(waiting)));
}

// Stages print over each other, and a CI service may show only the end of a log.
for (const { name, failures } of outcomes) {
  for (const failure of failures) console.log(`\n${name}: ${failure}`);
}

console.log();
for (const { name, passed, failed, seconds } of outcomes) {
  const tests = STAGES[name]?.report ? `${passed + failed} tests` : '';
  const cells = [name.padEnd(10), (failed ? 'FAILED' : 'ok').padEnd(6), tests.padStart(10)];
  console.log(`${cells.join(' ')} ${seconds.toFixed(0).padStart(4)} s`);
}
console.log(`${'in all'.padEnd(28)} ${((Date.now() - started) / 1000).toFixed(0).padStart(4)} s`);
const total = (field) => outcomes.reduce((sum, outcome) => sum + outcome[field], 0);
console.log(`${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
