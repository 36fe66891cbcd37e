import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { Mirror } from '../resources/git/mirror';
import { destroy } from './folder';
import { WorkTree } from './work-tree';

const MAX_IDLE_TREES = 8;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Gives this worker a folder of its own. It takes over a dead worker's, for its mirrors and setups. */
export async function claimFolder(home: string): Promise<string> {
  const workers = join(home, 'workers');
  const prefix = `${hostname()}-`;
  const own = join(workers, `${prefix}${process.pid}`);
  mkdirSync(workers, { recursive: true, mode: 0o700 });
  const abandoned = readdirSync(workers).filter(
    (name) => name.startsWith(prefix) && !isAlive(Number(name.slice(prefix.length))),
  );
  for (const name of abandoned) {
    try {
      renameSync(join(workers, name), own);
    } catch {
      // Another worker was quicker, or this one already has a folder.
      await destroy(join(workers, name));
    }
  }
  await destroy(join(own, 'trees'));
  mkdirSync(own, { recursive: true });
  return own;
}

/** Work trees that are kept between plans, since resetting one is far cheaper than making one. */
export class Pool {
  private readonly idle: WorkTree[] = [];
  private readonly mirrors = new Map<string, Mirror>();
  private made = 0;

  constructor(readonly folder: string) {}

  mirrorOf(location: string): Mirror {
    const mirror = this.mirrors.get(location) ?? new Mirror(this.folder, location);
    this.mirrors.set(location, mirror);
    return mirror;
  }

  take(mirror: Mirror): WorkTree {
    const index = this.idle.findLastIndex((tree) => tree.mirror === mirror);
    const [pooled] = index < 0 ? [] : this.idle.splice(index, 1);
    return pooled ?? new WorkTree(join(this.folder, 'trees', String(++this.made)), mirror);
  }

  async giveBack(tree: WorkTree): Promise<void> {
    this.idle.push(tree);
    const oldest = this.idle.length > MAX_IDLE_TREES ? this.idle.shift() : undefined;
    if (oldest) await destroy(oldest.folder);
  }
}
