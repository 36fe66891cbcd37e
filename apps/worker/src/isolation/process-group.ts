import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Duplex, Readable, Writable } from 'node:stream';

const DRAIN_MS = 2000;

export interface Ending {
  status: number | null;
  /** Such as "exited with status 1". */
  how: string;
  /** It was stopped for using too much, and `how` says of what. */
  hitLimit?: boolean;
}

function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of it is left.
  }
}

/** Waits for a detached child. Its whole group is killed when it exits, or when the signal aborts. */
async function endOfGroup(child: ChildProcess, signal: AbortSignal): Promise<Ending> {
  const kill = (): void => killGroup(child);
  signal.addEventListener('abort', kill);
  child.once('exit', () => {
    kill();
    // Without isolation, a process that left the group may hold the pipes open for ever.
    setTimeout(() => child.stdio.forEach((stream) => void stream?.destroy()), DRAIN_MS).unref();
  });
  try {
    const [status, killedBy] = await once(child, 'close');
    return { status, how: killedBy ? `was killed by ${killedBy}` : `exited with status ${status}` };
  } finally {
    signal.removeEventListener('abort', kill);
  }
}

/**
 * What to put before a program, so that its group gets the signal once the worker's end of a pipe
 * closes. That pipe is the program's last, and the program keeps it only if it `passesOn`.
 */
export function watchWorker(pipe: number, { signal = 'KILL', passesOn = false } = {}): string[] {
  const others = Array.from({ length: pipe - 3 }, (_, at) => `${at + 3}<&-`).join(' ');
  const watcher = `(read _ <&${pipe}; kill -${signal} 0) >/dev/null 2>&1 ${others}`;
  // In a subshell, so that the program has no child that it did not start.
  return ['/bin/sh', '-c', `(${watcher} &); exec "$@" ${passesOn ? '' : `${pipe}<&-`}`, 'sh'];
}

interface GroupOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  /** How many pipes it has after the usual three. Each closes when the worker dies. */
  morePipes?: number;
}

/** Starts a program in a process group of its own. */
export async function spawnGroup(
  [program = '', ...args]: string[],
  { cwd, env, signal, morePipes = 0 }: GroupOptions,
) {
  signal.throwIfAborted();
  const child = spawn(program, args, {
    cwd,
    env,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', ...Array<'pipe'>(morePipes).fill('pipe')],
  });
  const ended = endOfGroup(child, signal);
  await Promise.race([once(child, 'spawn'), ended]);
  const [stdin, stdout, stderr, ...pipes] = child.stdio as unknown as [
    Writable,
    Readable,
    Readable,
    ...Duplex[],
  ];
  // Writing to a program that has gone is reported as its exit.
  for (const pipe of [stdin, ...pipes]) pipe.on('error', () => {});
  return {
    pid: child.pid,
    stdin,
    stdout,
    stderr,
    pipes,
    ended,
    kill: (): void => killGroup(child),
  };
}
