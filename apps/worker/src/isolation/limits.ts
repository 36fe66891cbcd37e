import { formatSize, type ProjectLimits, parseSize } from '@coppice/core/definitions';
import { DiskWatch } from './disk-watch';
import type { MountPlan, SandboxedProcess } from './isolation';
import type { Ending } from './process-group';

export const WATCH_MS = 200;
const DEFAULT_MEMORY_SHARE = 0.75;
const DEFAULT_PROCESSES = 4096;
const DEFAULT_DISK = '50GB';

/** Memory and disk are in bytes. Threads count as processes, as they do for the kernel. */
export type Limits = Record<keyof ProjectLimits, number>;
export type Excess = 'memory' | 'processes' | 'disk';

export const WATCHED = `measured every ${WATCH_MS / 1000} s`;

export function resolveLimits(
  given: ProjectLimits,
  machine: { memory: number; cpus: number },
): Limits {
  return {
    memory: given.memory
      ? parseSize(given.memory)
      : Math.floor(machine.memory * DEFAULT_MEMORY_SHARE),
    cpus: Math.min(given.cpus ?? machine.cpus, machine.cpus),
    processes: given.processes ?? DEFAULT_PROCESSES,
    disk: parseSize(given.disk ?? DEFAULT_DISK),
  };
}

export function stoppedFor(excess: Excess | 'full disk', limits: Limits): Ending {
  const reason = {
    memory: `using more than ${formatSize(limits.memory)} of memory (limits.memory)`,
    processes: `running more than ${limits.processes} processes and threads (limits.processes)`,
    disk: `writing more than ${formatSize(limits.disk)} (limits.disk)`,
    'full disk': "filling the worker's disk",
  }[excess];
  return { status: null, how: `was stopped for ${reason}`, hitLimit: true };
}

/** Starts a process, and stops it once it has written too much, or `findExcess` names a limit. */
export async function withinLimits(
  limits: Limits,
  { home, mounts }: MountPlan,
  start: () => Promise<SandboxedProcess & { findExcess?: () => Excess | undefined }>,
): Promise<SandboxedProcess> {
  const writable = [home, ...mounts].filter((it) => it.writable).map(({ source }) => source);
  const disk = new DiskWatch(writable, limits.disk);
  const child = await start();
  let excess: Excess | 'full disk' | undefined;
  const stopFor = (found: typeof excess): void => {
    excess ??= found;
    if (found) child.kill();
  };
  const timer = setInterval(() => {
    stopFor(child.findExcess?.());
    void disk.look().then(stopFor);
  }, WATCH_MS);

  async function end(): Promise<Ending> {
    const ending = await child.ended.finally(() => clearInterval(timer));
    const overuse = await disk.lastLook();
    excess ??= overuse;
    if (excess === 'disk' || excess === 'full disk') await disk.removeNewFiles();
    return excess ? stoppedFor(excess, limits) : ending;
  }
  return { ...child, ended: end() };
}
