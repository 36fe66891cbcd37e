// Sets this machine up, then runs every check and test, or the stages that are named.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ensureBuilt, NO_TELEMETRY, pnpm, ROOT } from '../bin/build.mjs';

const reports = mkdtempSync(join(tmpdir(), 'coppice-reports-'));
process.on('exit', () => rmSync(reports, { recursive: true }));

const tool = (name, folder = '.') => join(ROOT, folder, 'node_modules/.bin', name);

function vitest(project, programs) {
  const report = join(reports, `${project}.json`);
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  return {
    programs,
    report,
    command: [tool('vitest'), 'run', `--project=${project}`, ...reporters],
    count: (json) => ({ passed: json.numPassedTests, failed: json.numFailedTests }),
  };
}

function playwright() {
  const report = join(reports, 'browser.json');
  const flags = ['--config=e2e/playwright.config.ts', '--reporter=list,json'];
  return {
    programs: ['postgres', 'bubblewrap', 'chromium'],
    report,
    command: [tool('playwright', 'e2e'), 'test', ...flags],
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    count: ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
  };
}

const STAGES = {
  lint: { command: [tool('biome'), 'ci', '--error-on-warnings', '.'] },
  types: { command: pnpm('exec', 'turbo', 'typecheck', '--continue', '--output-logs=errors-only') },
  boundaries: { command: [process.execPath, 'scripts/boundaries.mjs'] },
  unit: vitest('unit', ['postgres', 'bubblewrap', 'redis']),
  scenarios: vitest('scenarios', ['postgres', 'bubblewrap', 'redis', 'git-lfs']),
  redis: vitest('redis', ['postgres', 'bubblewrap', 'redis']),
  chaos: vitest('chaos', ['postgres', 'bubblewrap', 'redis']),
  cli: vitest('cli', ['postgres', 'bubblewrap', 'redis']),
  browser: playwright(),
};

async function run({ command: [command, ...args], programs = [], env, report, count }) {
  const { obtainNamed } = await import('../apps/cli/dist/test-programs.js');
  const folders = [process.env.PATH];
  for (const program of programs) folders.push(dirname(await obtainNamed(program)));
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    env: { ...process.env, ...NO_TELEMETRY, ...env, PATH: folders.join(delimiter) },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  if (error) throw error;
  if (report && !existsSync(report)) throw new Error('It ended without a report.');
  const { passed = 0, failed = 0 } = report ? count(JSON.parse(readFileSync(report, 'utf8'))) : {};
  // A check, or a suite that broke outside its tests, counts as one failure. Only tests count as passes.
  return { passed, failed: status === 0 ? failed : Math.max(failed, 1) };
}

async function attempt(name, work) {
  console.log(`\n── ${name}`);
  const started = Date.now();
  const outcome = await work().catch(({ message }) => {
    console.error(message);
    return { failed: 1 };
  });
  return { name, passed: 0, failed: 0, ...outcome, seconds: (Date.now() - started) / 1000 };
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
const unknown = names.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) {
  console.error(`There is no stage "${unknown}". Stages: ${Object.keys(STAGES).join(', ')}.`);
  process.exit(2);
}

const outcomes = [await attempt('build', () => ensureBuilt(['cli', 'worker', 'web']))];
if (outcomes[0].failed === 0) {
  for (const name of names) outcomes.push(await attempt(name, () => run(STAGES[name])));
}

console.log();
for (const { name, passed, failed, seconds } of outcomes) {
  const tests = STAGES[name]?.report ? `${passed + failed} tests` : '';
  const cells = [name.padEnd(10), (failed ? 'FAILED' : 'ok').padEnd(6), tests.padStart(10)];
  console.log(`${cells.join(' ')} ${seconds.toFixed(0).padStart(4)} s`);
}
const total = (field) => outcomes.reduce((sum, outcome) => sum + outcome[field], 0);
console.log(`${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
