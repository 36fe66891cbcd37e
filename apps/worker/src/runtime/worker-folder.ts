import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { markUsed, unusedIn } from '../files/expiry';
import { destroy } from '../files/folder';

const PREFIX = `${hostname()}-`;

/** Whether the worker that a folder is named after is running. Another host's cannot be known. */
export function ownerOf(name: string): 'alive' | 'dead' | 'elsewhere' {
  const pid = name.slice(PREFIX.length);
  if (!name.startsWith(PREFIX) || !/^\d+$/.test(pid)) return 'elsewhere';
  try {
    process.kill(Number(pid), 0);
    return 'alive';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? 'alive' : 'dead';
  }
}

/** Gives this worker a folder of its own. It takes over a dead worker's, for its mirrors and setups. */
export async function claimFolder(home: string): Promise<string> {
  const workers = join(home, 'workers');
  const own = join(workers, `${PREFIX}${process.pid}`);
  mkdirSync(workers, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(workers).filter((it) => ownerOf(it) === 'dead')) {
    try {
      renameSync(join(workers, name), own);
    } catch {
      // Another worker was quicker, or this one already has a folder.
      await destroy(join(workers, name));
    }
  }
  for (const name of ['trees', 'databases']) await destroy(join(own, name));
  mkdirSync(own, { recursive: true });
  markUsed(own);
  return own;
}

/** A container has a new host name each time, so no later worker takes its folder over. */
export async function expireOtherFolders(own: string, since: Date): Promise<void> {
  markUsed(own);
  // A live worker's folder looks unused after the machine has slept.
  const names = unusedIn(dirname(own), since).filter((name) => ownerOf(name) !== 'alive');
  for (const name of names) await destroy(join(dirname(own), name));
}
