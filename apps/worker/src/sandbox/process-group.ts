import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

const DRAIN_MS = 2000;

export interface Ending {
  status: number | null;
  /** Such as "exited with status 1". */
  how: string;
}

export function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of it is left.
  }
}

/** Waits for a detached child. Its whole group is killed when it exits, or when the signal aborts. */
export async function endOfGroup(child: ChildProcess, signal: AbortSignal): Promise<Ending> {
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
