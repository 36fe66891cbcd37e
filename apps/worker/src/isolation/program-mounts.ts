import { existsSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { CoppiceError, isWithin } from '@coppice/core/base';
import { isExecutable, onPath } from '@coppice/machine';
import { INSIDE } from './isolation';
import { machineView, realPath } from './mounts';

// What of the machine a program sees that a command does not: its own program, and its `mounts`.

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

/** The path by which to start a program, and the mounts that it and `wanted` come to. */
export function planProgramMounts(
  program: string,
  wanted: readonly string[],
  hidden: readonly string[],
  servers: readonly string[],
): { program: string; mounts: ProgramMount[] } {
  const found = requireProgram(program);
  const real = realPath(found);
  // A package's program needs the packages beside it.
  const installation = /^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? real;
  const paths = wanted.map(expandHome);
  for (const path of [installation, ...paths]) {
    const exposed = findExposure(path, hidden, servers);
    if (!exposed) continue;
    const advice = path === installation ? 'Install the program elsewhere' : 'Name a narrower path';
    const message = `${path} cannot be mounted, since that would expose ${exposed}.\n${advice}, and start a new plan.`;
    throw new CoppiceError('mount_refused', message);
  }

  const isOnPath = machineView(hidden).variables.PATH?.split(delimiter).includes(dirname(found));
  const mounts = paths.filter(existsSync).flatMap(mountsOf);
  return {
    // A version manager's shim tells by its own name what to run.
    program: isOnPath ? found : real,
    mounts: [{ source: installation, target: installation }, ...mounts],
  };
}
