import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { CoppiceError, isWithin } from '@coppice/core';
import { INSIDE } from './bubblewrap';
import { machineView, realPath } from './mounts';

// What of the machine a guest sees that a command does not: its own program, and its `mounts`.

export interface Mount {
  source: string;
  /** Relative to the guest's home, for a path in the real one. Absolute otherwise. */
  target: string;
}

/** These hold other processes, or the sockets of servers. A read-only mount does not close a socket. */
const LIVE = ['/proc', '/sys', '/dev', '/run', '/var/run', dirname(INSIDE.work)];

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
export function exposureOf(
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

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

export function findProgram(name: string): string | undefined {
  if (name.includes('/')) return [expandHome(name)].find(isExecutable);
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

export function requireProgram(name: string): string {
  const found = findProgram(name);
  if (found) return found;
  const message = `"${name}" is not installed where the worker runs, or is not on its PATH.\nInstall it, start Coppice again, and resume the plan.`;
  throw new CoppiceError('program_not_installed', message);
}

/** The path by which to start a program, and the mounts that it and `wanted` come to. */
export function guestView(
  program: string,
  wanted: readonly string[],
  hidden: readonly string[],
  servers: readonly string[],
): { program: string; mounts: Mount[] } {
  const found = requireProgram(program);
  const real = realPath(found);
  // A package's program needs the packages beside it.
  const installation = /^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? real;
  const paths = wanted.map(expandHome);
  for (const path of [installation, ...paths]) {
    const exposed = exposureOf(path, hidden, servers);
    if (!exposed) continue;
    const advice = path === installation ? 'Install the program elsewhere' : 'Name a narrower path';
    const message = `${path} cannot be mounted, since that would expose ${exposed}.\n${advice}, and start a new plan.`;
    throw new CoppiceError('mount_refused', message);
  }

  const isOnPath = machineView(hidden).variables.PATH?.split(delimiter).includes(dirname(found));
  const mounts = paths.filter(existsSync).map((source) => ({
    source,
    target: isWithin(source, homedir()) ? relative(homedir(), source) : source,
  }));
  return {
    // A version manager's shim tells by its own name what to run.
    program: isOnPath ? found : real,
    mounts: [{ source: installation, target: installation }, ...mounts],
  };
}
