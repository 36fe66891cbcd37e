import { readdirSync, readFileSync, readlinkSync, statfsSync, writeFileSync } from 'node:fs';
import { availableParallelism, release, totalmem } from 'node:os';
import { onPath } from '@coppice/machine';
import type { Enforcement } from './isolation';
import { type Excess, type Limits, WATCHED } from './limits';

// Limits that need no cgroup, which a worker without privileges often cannot make.

/** These are in memory, as is anything that is written to them. */
const MEMORY_FOLDERS = ['tmp', 'var/tmp', 'dev/shm'];

let nextCpu = 0;

export function machineSize(): { memory: number; cpus: number } {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return { memory, cpus: availableParallelism() };
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    // The process has ended.
    return '';
  }
}

function sumFields(text: string, fields: RegExp): number {
  return [...text.matchAll(fields)].reduce((sum, [, value]) => sum + Number(value), 0);
}

function allowedCpus(): number[] {
  const list = /^Cpus_allowed_list:\s*(.*)/m.exec(readOrEmpty('/proc/self/status'))?.[1] ?? '0';
  return list.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  });
}

/** What to put before a command to keep it on as many cores as it may use. Commands take turns on them. */
export function pinToCpus({ cpus }: Limits): string[] {
  const taskset = cpus < availableParallelism() && onPath('taskset');
  if (!taskset) return [];
  const allowed = allowedCpus();
  const chosen = Array.from({ length: Math.ceil(cpus) }, () => allowed[nextCpu++ % allowed.length]);
  return [taskset, '--cpu-list', chosen.join(',')];
}

/** The kernel exempts root, and before 5.14 counts all of a user's processes, not only a sandbox's. */
function findPrlimit(): string | undefined {
  const countsBySandbox = release().localeCompare('5.14', 'en', { numeric: true }) >= 0;
  return countsBySandbox && process.getuid?.() !== 0 ? onPath('prlimit') : undefined;
}

/** What to put before a command, inside its sandbox, so that forks fail well above the limit. */
export function capProcesses({ processes }: Limits): string[] {
  const prlimit = findPrlimit();
  const own = /^Max processes\s+\S+\s+(\d+)/m.exec(prlimit ? readOrEmpty('/proc/self/limits') : '');
  const cap = Math.min(processes * 2, Number(own?.[1] ?? Number.POSITIVE_INFINITY));
  return prlimit ? [prlimit, `--nproc=${cap}`] : [];
}

/** If the machine runs out of memory between two looks, the kernel ends this and not the worker. */
export function offerToOomKiller(pid: number | undefined): void {
  try {
    writeFileSync(`/proc/${pid}/oom_score_adj`, '1000');
  } catch {
    // A bubblewrap that is setuid is not ours to change.
  }
}

/** Looks at a sandbox through its own /proc, which lists nothing else. `pid` is its first process. */
export function findExcess(pid: number, limits: Limits): Excess | undefined {
  const root = `/proc/${pid}/root`;
  let processes: string[];
  let files = 0;
  try {
    // Until the sandbox is set up, that path leads to the machine's.
    if (readlinkSync(`${root}/proc/1/ns/pid`) === readlinkSync('/proc/self/ns/pid')) return;
    processes = readdirSync(`${root}/proc`).filter((name) => /^\d+$/.test(name));
    for (const folder of MEMORY_FOLDERS) {
      const { blocks, bfree, bsize } = statfsSync(`${root}/${folder}`);
      files += (blocks - bfree) * bsize;
    }
  } catch {
    // It has not begun, or has ended.
    return;
  }
  if (processes.length > limits.processes) return 'processes';
  const readAll = (file: string): string =>
    processes.map((id) => readOrEmpty(`${root}/proc/${id}/${file}`)).join('');
  const statuses = readAll('status');
  if (sumFields(statuses, /^Threads:\s*(\d+)/gm) > limits.processes) return 'processes';
  const fits = (kilobytes: number): boolean => kilobytes * 1024 + files <= limits.memory;
  if (fits(sumFields(statuses, /^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm))) return;
  // That counted a page for each process that shares it. This does not, and takes longer.
  const shares = readAll('smaps_rollup');
  return fits(sumFields(shares, /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)/gm))
    ? undefined
    : 'memory';
}

export async function describeLimits(): Promise<Enforcement> {
  return {
    memory: WATCHED,
    processes: findPrlimit() ? `${WATCHED}, and capped by the kernel at twice the limit` : WATCHED,
    cpus: onPath('taskset') ? 'kept on that many cores' : 'not enforced, since taskset is missing',
    disk: WATCHED,
  };
}
