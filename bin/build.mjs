// Installs and builds when the sources have changed. It runs before anything is installed, so it
// uses Node alone, and before every command, so the check reads no file's content.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { BUILD_ROOT, IS_RELEASE, MANIFEST, ROOT } from './places.mjs';

export { BUILD_ROOT, MANIFEST, ROOT };
export const NO_TELEMETRY = {
  NEXT_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  CHECKPOINT_DISABLE: '1',
};

const STAMPS = join(BUILD_ROOT, 'node_modules', '.cache', 'coppice');
const LOCK = join(BUILD_ROOT, '.turbo', 'build.pid');
const NOT_SOURCE = /^(\..*|node_modules|dist|test|generated|next-env\.d\.ts|.*\.tsbuildinfo)$/;
const COPY = { name: 'sources', inputs: ['.'], output: 'package.json' };
const INSTALL = {
  name: 'dependencies',
  inputs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  output: 'node_modules/.bin/turbo',
};

function appTarget(name) {
  return {
    name,
    inputs: [
      ...INSTALL.inputs,
      'tsconfig.base.json',
      'scripts/bundle.mjs',
      'packages',
      `apps/${name}`,
    ],
    output: name === 'web' ? 'apps/web/.next/BUILD_ID' : `apps/${name}/dist/main.js`,
  };
}

function fingerprint(paths) {
  const hash = createHash('sha1');
  const add = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
    for (const name of readdirSync(path)) if (!NOT_SOURCE.test(name)) add(join(path, name));
  };
  for (const path of paths) add(join(ROOT, path));
  return hash.digest('hex');
}

function read(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

function isStale({ name, inputs, output }) {
  if (!existsSync(join(BUILD_ROOT, output))) return true;
  return read(join(STAMPS, name)) !== fingerprint(inputs);
}

/** The command line that runs the pinned pnpm, whichever one the machine has. */
export function pnpm(...args) {
  return ['npx', '--yes', '--prefer-offline', MANIFEST.packageManager, ...args];
}

function make(targets, doing, [command, ...args]) {
  // Taken first, so that an edit during the build leaves it stale.
  const stamps = targets.map(({ name, inputs }) => [join(STAMPS, name), fingerprint(inputs)]);
  for (const [file] of stamps) rmSync(file, { force: true });
  console.error(`${doing}…`);
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: BUILD_ROOT,
    env: { ...process.env, ...NO_TELEMETRY },
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (error) throw new Error(`${doing} needs ${command}, which comes with Node: ${error.message}`);
  if (status !== 0) throw new Error(`${doing} failed:\n${`${stdout}${stderr}`.trim()}`);
  mkdirSync(STAMPS, { recursive: true });
  for (const [file, stamp] of stamps) writeFileSync(file, stamp);
}

/** Starts afresh, so that nothing of an earlier version is built into this one. */
function copySources() {
  for (const name of readdirSync(BUILD_ROOT)) {
    const path = join(BUILD_ROOT, name);
    if (path !== dirname(LOCK)) rmSync(path, { recursive: true, force: true });
  }
  cpSync(ROOT, BUILD_ROOT, { recursive: true });
  // npm leaves this out of a package, and turbo would take what is built for a source.
  writeFileSync(join(BUILD_ROOT, '.gitignore'), 'node_modules/\ndist/\n.next/\n.turbo/\n');
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(join(STAMPS, COPY.name), fingerprint(COPY.inputs));
}

function install() {
  // npm strips the lock file from a package unless a field such as `browser` names it, as ours does.
  const isLocked = existsSync(join(BUILD_ROOT, 'pnpm-lock.yaml'));
  if (!isLocked) console.error('This copy has no lock file, so it gets the newest dependencies.');
  const flags = ['--prod=false', '--config.confirm-modules-purge=false'];
  const lock = isLocked ? '--frozen-lockfile' : '--no-frozen-lockfile';
  make([INSTALL], 'Installing dependencies', pnpm('install', lock, ...flags));
}

function isAlive(pid) {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Two commands that start together must not write the same output. */
async function takeTurn() {
  for (let waits = 0; ; waits += 1) {
    try {
      mkdirSync(dirname(LOCK), { recursive: true });
      return writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (error.code !== 'EEXIST') {
        throw new Error(
          `Coppice must be built, but cannot write in ${BUILD_ROOT} (${error.code}).`,
        );
      }
    }
    await pause(250);
    const holder = Number(read(LOCK));
    if (!isAlive(holder)) rmSync(LOCK, { force: true });
    else if (waits === 0) console.error(`Waiting for the build in process ${holder} (${LOCK})…`);
  }
}

function requireSupportedMachine() {
  const wanted = MANIFEST.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(wanted, 'en', { numeric: true }) < 0) {
    throw new Error(`Coppice needs Node ${wanted} or later, and this is ${process.version}.`);
  }
  if (process.platform === 'win32') throw new Error('On Windows, run Coppice inside WSL 2.');
}

export async function ensureBuilt(apps) {
  if (IS_RELEASE) return requireSupportedMachine();
  const targets = apps.map(appTarget);
  const copies = BUILD_ROOT === ROOT ? [] : [COPY];
  if (![...copies, INSTALL, ...targets].some(isStale)) return;
  requireSupportedMachine();
  await takeTurn();
  try {
    if (copies.some(isStale)) copySources();
    if (isStale(INSTALL)) install();
    const stale = targets.filter(isStale);
    if (stale.length === 0) return;
    const filters = stale.map(({ name }) => `--filter=@coppice/${name}`);
    const build = pnpm('exec', 'turbo', 'run', 'build', '--output-logs=errors-only', ...filters);
    make(stale, `Building ${stale.map(({ name }) => name).join(', ')}`, build);
  } finally {
    rmSync(LOCK, { force: true });
  }
}
