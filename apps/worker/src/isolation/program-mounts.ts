import {
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { CoppiceError, isWithin } from '@coppice/core/base';
import { isExecutable, onPath } from '@coppice/machine';
import { destroy, Folder } from '../files/folder';
import { INSIDE, type Isolation, type Mount } from './isolation';
import { machineView, realPath } from './mounts';

// What a process sees of the machine besides its toolchains: its own program, and the paths under `mounts`.

export interface ProgramMount {
  source: string;
  /** Relative to the program's home, for a path in the real one. Absolute otherwise. */
  target: string;
  /** The source is the text of a link, which is made again and not followed. */
  isLink?: boolean;
}

/** These hold other processes, or the sockets of servers. A read-only mount does not close a socket. */
const LIVE = ['/proc', '/sys', '/dev', '/run', '/var/run', dirname(INSIDE.work)];

const MAX_ENTRIES = 200;

export function expandHome(path: string): string {
  return resolve(path.replace(/^~(?=\/|$)/, homedir()));
}

/** The Unix sockets, or their folders, that the URLs of servers name. */
function socketsOf(servers: readonly string[]): string[] {
  return servers
    .filter((url) => URL.canParse(url))
    .map((url) => new URL(url))
    .flatMap(({ hostname, searchParams }) => [
      decodeURIComponent(hostname),
      ...searchParams.values(),
    ]);
}

/** What mounting a path would expose, if that is anything that a sandbox must not see. */
export function findExposure(
  path: string,
  hidden: readonly string[],
  servers: readonly string[],
): string | undefined {
  const real = realPath(path).replace(/\/$/, '');
  const overlaps = (other: string): boolean =>
    isAbsolute(other) && (isWithin(real, realPath(other)) || isWithin(realPath(other), real));
  const exposed = [...hidden, ...socketsOf(servers), ...LIVE].find(overlaps);
  if (exposed) return exposed;
  // Other sandboxes keep their homes and their proxies' sockets there.
  if (isWithin(realPath(tmpdir()), real)) return tmpdir();
  return statSync(real, { throwIfNoEntry: false })?.isSocket() ? path : undefined;
}

export function findProgram(name: string): string | undefined {
  if (name.includes('/')) return [expandHome(name)].find(isExecutable);
  return [onPath(name) ?? ''].find(isAbsolute);
}

export function requireProgram(name: string): string {
  const found = findProgram(name);
  if (found) return found;
  const message = `"${name}" is not installed where the worker runs, or is not on its PATH.\nInstall it, start Coppice again, and resume the plan.`;
  throw new CoppiceError('program_not_installed', message);
}

/**
 * Agents fail unless they can add files to their own folders. So a folder of the home is mounted
 * entry by entry, into one that is thrown away with whatever was added.
 */
function mountsOf(source: string): ProgramMount[] {
  if (!isWithin(source, homedir())) return [{ source, target: source }];
  const target = relative(homedir(), source);
  const entries = statSync(source).isDirectory()
    ? readdirSync(source, { withFileTypes: true })
    : [];
  if (!statSync(source).isDirectory() || entries.length > MAX_ENTRIES) return [{ source, target }];
  return entries.flatMap((entry): ProgramMount[] => {
    const inner = { source: join(source, entry.name), target: join(target, entry.name) };
    if (entry.isSymbolicLink())
      return [{ ...inner, source: readlinkSync(inner.source), isLink: true }];
    return entry.isFile() || entry.isDirectory() ? [inner] : [];
  });
}

function refuseExposure(
  path: string,
  hidden: readonly string[],
  servers: readonly string[],
  advice: string,
): void {
  const exposed = findExposure(path, hidden, servers);
  if (!exposed) return;
  const message = `${path} cannot be mounted, since that would expose ${exposed}.\n${advice}, and start a new plan.`;
  throw new CoppiceError('mount_refused', message);
}

/** The mounts that the paths under `mounts` come to. One that does not exist is left out. */
export function planShownPaths(
  wanted: readonly string[],
  hidden: readonly string[],
  servers: readonly string[],
): ProgramMount[] {
  const paths = wanted.map(expandHome);
  for (const path of paths) refuseExposure(path, hidden, servers, 'Name a narrower path');
  return paths.filter(existsSync).flatMap(mountsOf);
}

/** The path by which to start a program of the machine, and the mounts that it needs. */
export function planProgram(
  program: string,
  hidden: readonly string[],
  servers: readonly string[],
  { hasMachinePath }: Pick<Isolation, 'hasMachinePath'>,
): { program: string; mounts: ProgramMount[] } {
  const found = requireProgram(program);
  const real = realPath(found);
  // A package's program needs the packages beside it.
  const installation = /^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? real;
  refuseExposure(installation, hidden, servers, 'Install the program elsewhere');

  const isOnPath = machineView(hidden).variables.PATH?.split(delimiter).includes(dirname(found));
  return {
    // A version manager's shim tells by its own name what to run.
    program: hasMachinePath && isOnPath ? found : real,
    mounts: [{ source: installation, target: installation }],
  };
}

function outermost(mounts: ProgramMount[]): ProgramMount[] {
  return mounts.filter(
    (mount, at) =>
      !mounts.some(({ target }, other) =>
        target === mount.target ? other < at : isWithin(mount.target, target),
      ),
  );
}

/** Makes the links and the places for mounts in a home folder, which may be read-only in the sandbox. */
export async function prepareMounts(home: string, wanted: ProgramMount[]): Promise<Mount[]> {
  const mounts = outermost(wanted);
  const folder = new Folder(home);
  for (const { source, target, isLink } of mounts.filter((it) => !isAbsolute(it.target))) {
    // A link that a command left in the way would lead the mount elsewhere.
    await folder.makeRoomFor(target);
    const [path, present] = [join(home, target), await folder.stat(target)];
    const isFolder = !isLink && statSync(source).isDirectory();
    // Replacing one would take it away from a container that is still running.
    if (!isLink && (isFolder ? present?.isDirectory() : present?.isFile())) continue;
    await destroy(path);
    if (isLink) symlinkSync(source, path);
    else if (isFolder) mkdirSync(path);
    else writeFileSync(path, '');
  }
  return mounts
    .filter(({ isLink }) => !isLink)
    .map(({ source, target }) => ({ source, target: resolve(INSIDE.home, target) }));
}
