import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

export interface RunningProcess {
  command: string;
  /** Tells this process from a later one that is given the same id. */
  started: string;
}

function fromProc(pid: number): RunningProcess | undefined {
  try {
    const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ').trim();
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const started = stat.slice(stat.lastIndexOf(')') + 2).split(' ')[19];
    // A process that has ended but was never reaped has no command line.
    return command && started ? { command, started } : undefined;
  } catch {
    return undefined;
  }
}

function fromPs(pid: number): RunningProcess | undefined {
  const field = (name: string): string | undefined =>
    spawnSync('ps', ['-ww', '-o', `${name}=`, '-p', String(pid)], {
      encoding: 'utf8',
      env: { PATH: process.env.PATH, TZ: 'UTC' },
    }).stdout?.trim();
  const command = field('command');
  const started = field('lstart');
  return command && started ? { command, started } : undefined;
}

export function runningProcess(pid: number): RunningProcess | undefined {
  return existsSync('/proc/self/stat') ? fromProc(pid) : fromPs(pid);
}
