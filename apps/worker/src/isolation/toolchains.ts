import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin } from '@coppice/core/base';
import { isExecutable, onPath } from '@coppice/machine';

// What the programs on the worker's PATH need of the machine in order to run.

export const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];

/** Folders beside a toolchain's `bin` that it needs. Its other neighbours may hold credentials. */
const BESIDE_BIN = [
  ...['bin', 'lib', 'lib64', 'libexec', 'include', 'pkg', 'src', 'conf', 'ssl', 'boot', 'jmods'],
  ...['versions', 'installs', 'pyenv.d'],
  ...['version', 'VERSION', 'release', 'go.env', 'pyvenv.cfg'],
];

/** Version managers look for their toolchains under the real home folder, unless these say where. */
const MANAGERS = {
  PYENV_ROOT: '.pyenv',
  RBENV_ROOT: '.rbenv',
  RUSTUP_HOME: '.rustup',
  VOLTA_HOME: '.volta',
  ASDF_DATA_DIR: '.asdf',
  MISE_DATA_DIR: '.local/share/mise',
};

/** As the kernel has it. */
const MAX_LINKS = 40;

export function toolchainFolders(binFolder: string): string[] {
  const prefix = dirname(binFolder);
  if (!['bin', 'shims'].includes(basename(binFolder)) || prefix === homedir()) return [binFolder];
  return [binFolder, ...BESIDE_BIN.map((name) => join(prefix, name))];
}

/** Each path that a link leads through, with the last that it leads to. */
function hopsOf(link: string): string[] {
  const hops: string[] = [];
  for (let path = link; hops.length < MAX_LINKS; hops.push(path)) {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    path = resolve(realpathSync.native(dirname(path)), readlinkSync(path));
  }
  return hops;
}

/** A program that lies loose in some folder brings only itself. */
function installationOf(program: string): string[] {
  const packages = /^.*?\/node_modules(?=\/)/.exec(program)?.[0];
  if (packages) return [packages];
  return basename(dirname(program)) === 'bin' ? toolchainFolders(dirname(program)) : [program];
}

const linksByFolder = new Map<string, { changed: number; programs: string[] }>();

/** The programs outside the system's folders that the links in a folder lead to. */
function linkedPrograms(folder: string): string[] {
  try {
    const changed = statSync(folder).mtimeMs;
    const known = linksByFolder.get(folder);
    if (known?.changed === changed) return known.programs;
    const programs = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isSymbolicLink())
      .flatMap(({ name }) => hopsOf(join(folder, name)))
      .filter((path) => ![...SYSTEM, '/etc'].some((system) => isWithin(path, system)))
      .filter(isExecutable);
    linksByFolder.set(folder, { changed, programs });
    return programs;
  } catch {
    // What the worker cannot read, it cannot run.
    return [];
  }
}

/** The installations that links on the PATH lead to, as pipx and uv make them, and their interpreters'. */
export function linkedInstallations(path: readonly string[]): string[] {
  const folders = new Set(path);
  const installations = new Set<string>();
  for (const folder of folders)
    for (const program of linkedPrograms(folder)) {
      for (const part of installationOf(program)) installations.add(part);
      const isInEnvironment = existsSync(join(program, '../../pyvenv.cfg'));
      if (isInEnvironment) folders.add(dirname(program));
    }
  return [...installations];
}

export function managerFolders(): [variable: string, folder: string][] {
  return [
    ...Object.entries(MANAGERS).map(([name, folder]): [string, string] => [
      name,
      process.env[name] ?? join(homedir(), folder),
    ]),
    ['JAVA_HOME', process.env.JAVA_HOME ?? ''],
  ];
}

let miseFolders: string[] | undefined;

/**
 * The tools that mise gives a folder which pins none. Its settings stay outside, since they can
 * hold secrets, and a shim without a version goes on along the PATH.
 */
export function miseDefaults(): string[] {
  const mise = miseFolders ? undefined : onPath('mise');
  const how = { cwd: homedir(), encoding: 'utf8', timeout: 10_000 } as const;
  miseFolders ??= mise ? (spawnSync(mise, ['bin-paths'], how).stdout ?? '').split('\n') : [];
  return miseFolders;
}
