// Packs a release that starts without building or downloading anything: release.mjs [FOLDER]
// It prints the path of the tarball.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ensureBuilt, MANIFEST, NO_TELEMETRY, pnpm, ROOT } from '../bin/build.mjs';
import { flattenPackages, packagesIn } from './flatten-packages.mjs';

const WEB = join(ROOT, 'apps/web');
const STANDALONE = join(WEB, 'dist/standalone/apps/web');
const AS_THEY_ARE = [
  'README.md',
  'bin/agents.mjs',
  'bin/build.mjs',
  'bin/places.mjs',
  'docs',
  'examples',
  'schemas',
  'apps/cli/dist',
  'apps/worker/dist',
];
/** What scripts/bundle.mjs leaves out of the worker. */
const UNBUNDLED = ['libpg-query'];

function buildStandalone() {
  console.error('Building web…');
  const [command, ...args] = pnpm('exec', 'next', 'build');
  const env = { ...process.env, ...NO_TELEMETRY, COPPICE_STANDALONE: '1' };
  execFileSync(command, args, { cwd: WEB, env, stdio: ['ignore', 'pipe', 'inherit'] });
}

function stageWeb(folder) {
  const filter = (path) => !path.endsWith('/dist/node_modules') && !path.endsWith('.map');
  cpSync(join(STANDALONE, 'dist'), join(folder, 'dist'), { recursive: true, filter });
  cpSync(join(WEB, 'dist/static'), join(folder, 'dist/static'), { recursive: true });
  cpSync(join(STANDALONE, 'server.js'), join(folder, 'server.js'));
  flattenPackages(
    [
      // Next, cut down to the files that it loads.
      ['next', realpathSync(join(STANDALONE, 'node_modules/next'))],
      // What Next did not bundle, whole, since tracing misses the SQL and Lua that they read.
      ...packagesIn(join(WEB, 'dist/node_modules')),
    ],
    join(folder, 'node_modules'),
  );
}

function stage(folder) {
  // Bytecode is of use only to the Node and the processor that made it.
  const filter = (path) => !path.endsWith('.bytecode');
  for (const path of AS_THEY_ARE)
    cpSync(join(ROOT, path), join(folder, path), { recursive: true, filter });
  stageWeb(join(folder, 'apps/web'));
  const modules = 'apps/worker/node_modules';
  const unbundled = packagesIn(join(ROOT, modules)).filter(([name]) => UNBUNDLED.includes(name));
  flattenPackages(unbundled, join(folder, modules));
  const { name, version, description, type, bin, engines } = MANIFEST;
  const manifest = { name, version, description, type, bin, engines };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

const destination = resolve(process.argv[2] ?? join(ROOT, 'dist'));
const tarball = join(destination, `${MANIFEST.name}-${MANIFEST.version}.tgz`);
await ensureBuilt(['cli', 'worker']);
buildStandalone();
const scratch = mkdtempSync(join(tmpdir(), 'coppice-release-'));
try {
  stage(join(scratch, 'package'));
  mkdirSync(destination, { recursive: true });
  // Not `npm pack`, which follows the ignore files of the packages inside.
  execFileSync('tar', ['-czf', tarball, '-C', scratch, 'package']);
} finally {
  for (const folder of [scratch, join(WEB, 'dist')])
    rmSync(folder, { recursive: true, force: true });
}
console.log(tarball);
