import { type Stats, statfsSync } from 'node:fs';
import { lstat, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

const MB = 2 ** 20;
/** What is left for the worker and its database. */
const RESERVE = 256 * MB;
/** On a disk that is nearly full, a command that has written less than this is not the cause. */
const HARMLESS = 32 * MB;
/** What other programs may have freed meanwhile, which hides as much of what a command wrote. */
const HIDDEN = 1024 * MB;
/** A count of new files waits this many times as long as the last one took. */
const REST = 20;
/** File times come from a coarser clock than the process's own. */
const CLOCK_SLACK_MS = 10;

type Overuse = 'disk' | 'full disk';

function freeSpace(folder: string | undefined): number | undefined {
  try {
    const stats = folder ? statfsSync(folder) : undefined;
    return stats && stats.bavail * stats.bsize;
  } catch {
    // The folder is gone, which whoever owns it will notice.
    return undefined;
  }
}

/** Every file under a path that has changed since then. Links are not followed. */
async function* changedFiles(path: string, since: number): AsyncGenerator<[string, Stats]> {
  const stats = await lstat(path).catch(() => undefined);
  if (stats?.isFile() && stats.ctimeMs >= since) yield [path, stats];
  if (!stats?.isDirectory()) return;
  for (const name of await readdir(path).catch(() => []))
    yield* changedFiles(join(path, name), since);
}

/**
 * Tells when a command has written too much in its folders. Adding up files is slow and asking for
 * the free space is not, so files are added up only once enough space has gone, whoever took it.
 * Near the limit that is too rough, so there new files are also added up now and then, and at the end.
 */
export class DiskWatch {
  private readonly since = Date.now() - CLOCK_SLACK_MS;
  private free: number | undefined;
  private written = 0;
  private goneSinceCount = 0;
  private restsUntil = 0;
  private counting: Promise<Overuse | undefined> | undefined;

  constructor(
    private readonly folders: readonly string[],
    private readonly limit: number,
    private readonly findFree = () => freeSpace(folders.at(-1)),
  ) {
    this.free = findFree();
  }

  private async addUp(counts: (stats: Stats) => boolean): Promise<number> {
    let bytes = 0;
    for (const folder of this.folders)
      for await (const [, stats] of changedFiles(folder, this.since))
        if (counts(stats)) bytes += (stats.blocks * 512) / stats.nlink;
    return bytes;
  }

  private async countChanged(isNearlyFull: boolean): Promise<Overuse | undefined> {
    this.goneSinceCount = 0;
    this.written = await this.addUp(() => true);
    if (this.written > this.limit) return 'disk';
    return isNearlyFull && this.written > HARMLESS ? 'full disk' : undefined;
  }

  /** With no space gone, an older file may only have been moved or touched, so it does not count. */
  private async countNew(): Promise<Overuse | undefined> {
    const started = performance.now();
    const added = await this.addUp(({ birthtimeMs }) => birthtimeMs >= this.since);
    this.restsUntil = performance.now() + (performance.now() - started) * REST;
    return added > this.limit ? 'disk' : undefined;
  }

  async look(): Promise<Overuse | undefined> {
    const free = this.findFree();
    if (free === undefined || this.free === undefined) return undefined;
    this.goneSinceCount += Math.max(this.free - free, 0);
    this.free = free;
    if (this.counting) return undefined;
    const isNearlyFull = free < RESERVE;
    const allowed = isNearlyFull ? Math.min(HARMLESS, this.limit) : this.limit;
    const seen = this.written + this.goneSinceCount;
    if (seen > allowed) this.counting = this.countChanged(isNearlyFull);
    else if (seen + HIDDEN > this.limit && performance.now() >= this.restsUntil)
      this.counting = this.countNew();
    return this.counting?.finally(() => {
      this.counting = undefined;
    });
  }

  /** For when the command has ended, since a quick writer may be done between two looks. */
  async lastLook(): Promise<Overuse | undefined> {
    const found = await this.counting;
    this.restsUntil = 0;
    return found ?? this.look();
  }

  /** Gives the space back. Undoing a command would leave its ignored files, and those in its home. */
  async removeNewFiles(): Promise<void> {
    for (const folder of this.folders)
      for await (const [path, { birthtimeMs }] of changedFiles(folder, this.since))
        if (birthtimeMs >= this.since + CLOCK_SLACK_MS) await rm(path).catch(() => {});
  }
}
