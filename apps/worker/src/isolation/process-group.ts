import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';

const DRAIN_MS = 2000;

export interface Ending {
  status: number | null;
  /** Such as "exited with status 1". */
  how: string;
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

interface GroupOptions {
  cwd: string;
  env: Record<string, string>;
  signal: AbortSignal;
  /** Gives it a fourth pipe, which closes when the worker dies. */
  hasLifeline?: boolean;
}

/** Starts a program in a process group of its own. */
export async function spawnGroup(
  [program = '', ...args]: string[],
  { cwd, env, signal, hasLifeline }: GroupOptions,
) {
  signal.throwIfAborted();
  const child = spawn(program, args, {
    cwd,
    env,
    detached: true,
    stdio: hasLifeline ? ['pipe', 'pipe', 'pipe', 'pipe'] : ['pipe', 'pipe', 'pipe'],
  });
  const ended = endOfGroup(child, signal);
  await Promise.race([once(child, 'spawn'), ended]);
  const { stdin, stdout, stderr } = child;
  // Writing to a program that has gone is reported as its exit.
  stdin.on('error', () => {});
  return { stdin, stdout, stderr, ended, kill: (): void => killGroup(child) };
}
