// Installs and builds when the sources have changed. It runs before anything is installed, so it
// uses Node alone, and before every command, so the check reads no file's content.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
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
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
export const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
export const NO_TELEMETRY = {
  NEXT_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  CHECKPOINT_DISABLE: '1',
};

const STAMPS = join(ROOT, 'node_modules', '.cache', 'coppice');
const LOCK = join(ROOT, '.turbo', 'build.pid');
const NOT_SOURCE = /^(\..*|node_modules|dist|test|generated|next-env\.d\.ts|.*\.tsbuildinfo)$/;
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
  return !existsSync(join(ROOT, output)) || read(join(STAMPS, name)) !== fingerprint(inputs);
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
    cwd: ROOT,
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
        throw new Error(`Coppice must be built, but cannot write in ${ROOT} (${error.code}).`);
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
  const targets = apps.map(appTarget);
  if (![INSTALL, ...targets].some(isStale)) return;
  requireSupportedMachine();
  await takeTurn();
  try {
    if (isStale(INSTALL)) {
      const flags = ['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'];
      make([INSTALL], 'Installing dependencies', pnpm('install', ...flags));
    }
    const stale = targets.filter(isStale);
    if (stale.length === 0) return;
    const filters = stale.map(({ name }) => `--filter=@coppice/${name}`);
    const build = pnpm('exec', 'turbo', 'run', 'build', '--output-logs=errors-only', ...filters);
    make(stale, `Building ${stale.map(({ name }) => name).join(', ')}`, build);
  } finally {
    rmSync(LOCK, { force: true });
  }
}
