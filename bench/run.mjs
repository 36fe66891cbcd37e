// Runs the benchmarks, or those whose files match the names given, and prints one table.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ensureBuilt, NO_TELEMETRY, ROOT } from '../bin/build.mjs';

const names = process.argv.slice(2);
const chosen = (folder) =>
  readdirSync(join(ROOT, 'bench', folder))
    .filter(
      (file) =>
        file.endsWith('.bench.ts') &&
        (names.length === 0 || names.some((name) => file.startsWith(name))),
    )
    .map((file) => `bench/${folder}/${file}`);
const [engine, product] = [chosen('engine'), chosen('product')];
if (engine.length + product.length === 0) {
  console.error(`No benchmark's name starts with ${names.join(' or ')}.`);
  process.exit(2);
}

await ensureBuilt(['cli', 'worker', ...(product.length > 0 ? ['web'] : [])]);
const { obtainNamed } = await import('../apps/cli/dist/test-programs.js');
const folders = [process.env.PATH];
for (const name of ['postgres', 'bubblewrap', 'podman', 'chromium'])
  folders.push(dirname(await obtainNamed(name)));

const scratch = mkdtempSync(join(tmpdir(), 'coppice-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const figures = join(scratch, 'figures.jsonl');
const env = {
  ...process.env,
  ...NO_TELEMETRY,
  PATH: folders.join(delimiter),
  BENCH_FIGURES: figures,
};
const run = (command, args, cwd = ROOT) =>
  spawnSync(command, args, { cwd, env, stdio: 'inherit' }).status === 0;

/** Ticks that this machine was busy, and that a hypervisor kept it waiting. */
function ticks() {
  const [user, nice, system, , , irq, soft, stolen] = readFileSync('/proc/stat', 'utf8')
    .match(/\d+/g)
    .map(Number);
  return { busy: user + nice + system + irq + soft, stolen };
}

const [load, before] = [loadavg()[0], ticks()];
const installPeers = () =>
  !engine.includes('bench/engine/turn.bench.ts') ||
  run(
    'npm',
    ['install', '--no-package-lock', '--ignore-scripts', '--silent'],
    join(ROOT, 'bench/peers'),
  );
const outcomes = [
  engine.length === 0 ||
    (installPeers() &&
      run(join(ROOT, 'node_modules/.bin/vitest'), [
        'run',
        '--config=bench/engine/vitest.config.ts',
        ...engine,
      ])),
  product.length === 0 ||
    run(join(ROOT, 'e2e/node_modules/.bin/playwright'), [
      'test',
      '--config=bench/product',
      ...product,
    ]),
];

const rows = existsSync(figures)
  ? readFileSync(figures, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  : [];
const [busy, stolen] = ['busy', 'stolen'].map((kind) => ticks()[kind] - before[kind]);
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
console.log(
  `Load ${load.toFixed(1)} at the start; ${Math.round((100 * stolen) / (busy + stolen))}% of CPU time stolen\n`,
);
console.log('| Measure | Result | Target | Met |\n| --- | --- | --- | --- |');
for (const { measure, result, target = '', met } of rows) {
  console.log(`| ${measure} | ${result} | ${target} | ${target && (met ? 'yes' : '**no**')} |`);
}
process.exitCode = outcomes.every(Boolean) && rows.every(({ met }) => met !== false) ? 0 : 1;
