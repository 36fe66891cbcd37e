import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { markUsed, unusedIn } from '../files/expiry';
import { destroy } from '../files/folder';
import { Mirror } from '../git/mirror';
import { log } from '../process/log';
import { WorkTree } from './work-tree';

const MAX_IDLE_TREES = 8;
/** Longer than the pause between two phases of a plan, whose next job cleans the tree anyway. */
const SHED_AFTER_MS = 2000;

/** Work trees that are kept between plans, since resetting one is far cheaper than making one. */
export class Pool {
  private readonly idle: WorkTree[] = [];
  private readonly mirrors = new Map<string, Mirror>();
  private readonly timers = new Map<WorkTree, NodeJS.Timeout>();
  private readonly shedding = new Map<WorkTree, Promise<void>>();
  private made = 0;

  constructor(readonly folder: string) {}

  mirrorOf(locations: readonly string[]): Mirror {
    const key = locations.join('\n');
    const mirror = this.mirrors.get(key) ?? new Mirror(this.folder, locations);
    this.mirrors.set(key, mirror);
    markUsed(mirror.folder);
    return mirror;
  }

  /** Waits for a tree that is being cleaned, if there is no other: that beats making a new one. */
  async awaitIdle(mirror: Mirror): Promise<void> {
    if (this.idle.some((tree) => tree.mirror === mirror)) return;
    await [...this.shedding].find(([tree]) => tree.mirror === mirror)?.[1];
  }

  take(mirror: Mirror): WorkTree {
    const index = this.idle.findLastIndex((tree) => tree.mirror === mirror);
    const [pooled] = index < 0 ? [] : this.idle.splice(index, 1);
    if (pooled) this.stopTimer(pooled);
    return pooled ?? new WorkTree(join(this.folder, 'trees', String(++this.made)), mirror);
  }

  /** Removes the mirrors that no job has used since then, with their idle trees. */
  async expire(since: Date): Promise<void> {
    const parent = join(this.folder, 'mirrors');
    // Nothing is awaited until they are out of reach, so no job gets half of one.
    const doomed = unusedIn(parent, since).flatMap((name) => {
      const folder = join(parent, name);
      const trees = this.idle.filter(({ mirror }) => mirror.folder === folder);
      for (const tree of trees) {
        this.stopTimer(tree);
        this.idle.splice(this.idle.indexOf(tree), 1);
      }
      for (const [key, it] of this.mirrors) if (it.folder === folder) this.mirrors.delete(key);
      renameSync(folder, `${folder}.expired`);
      return [`${folder}.expired`, ...trees.map((tree) => tree.folder)];
    });
    for (const folder of doomed) await destroy(folder);
  }

  private stopTimer(tree: WorkTree): void {
    clearTimeout(this.timers.get(tree));
    this.timers.delete(tree);
  }

  private async keep(tree: WorkTree): Promise<void> {
    this.idle.push(tree);
    const oldest = this.idle.length > MAX_IDLE_TREES ? this.idle.shift() : undefined;
    if (!oldest) return;
    this.stopTimer(oldest);
    await destroy(oldest.folder);
  }

  /** Frees the disk of what commands built. The tree is out of the pool meanwhile. */
  private shed(tree: WorkTree): void {
    this.stopTimer(tree);
    this.idle.splice(this.idle.indexOf(tree), 1);
    const done = tree
      .shed()
      .then(
        () => this.keep(tree),
        () => destroy(tree.folder),
      )
      .catch((err) => log.warn({ err }, 'Could not clean a sandbox'))
      .finally(() => this.shedding.delete(tree));
    this.shedding.set(tree, done);
  }

  async giveBack(tree: WorkTree): Promise<void> {
    if (tree.soiled)
      this.timers.set(
        tree,
        setTimeout(() => this.shed(tree), SHED_AFTER_MS),
      );
    await this.keep(tree);
  }
}
