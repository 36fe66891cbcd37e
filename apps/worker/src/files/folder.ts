import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmdirSync,
  type Stats,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { foldersOf } from '@coppice/core/base';
import { execa } from 'execa';
import type { FileContent } from './edits';

const LONGEST_STRETCH_MS = 20;
let lastBreath = 0;

/** How many entries a folder may have to be removed without the thread pool. */
const FEW_ENTRIES = 40;

/** Says whether it is gone. Node's own `rm` makes several trips through the thread pool for each entry. */
function removeIfSmall(path: string, room = { entries: FEW_ENTRIES }): boolean {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return true;
    if (!stats.isDirectory()) {
      unlinkSync(path);
      return true;
    }
    const names = readdirSync(path);
    room.entries -= names.length;
    if (room.entries < 0 || !names.every((name) => removeIfSmall(join(path, name), room)))
      return false;
    rmdirSync(path);
    return true;
  } catch {
    return false;
  }
}

/** Removes a folder even if a command has taken away its permissions. */
export async function destroy(folder: string): Promise<void> {
  if (removeIfSmall(folder)) return;
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  await remove().catch(() =>
    execa('chmod', ['-R', 'u+rwX', folder], { reject: false }).then(remove),
  );
}

export async function withScratchFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  try {
    return await use(folder);
  } finally {
    await destroy(folder);
  }
}

/** Undefined for a folder, or anything else that git does not store. */
export function modeOf(stats: Stats): FileContent['mode'] | undefined {
  if (stats.isSymbolicLink()) return '120000';
  if (!stats.isFile()) return undefined;
  return stats.mode & 0o100 ? '100755' : '100644';
}

/** Lets timers run, the renewal of leases among them, during a long row of file operations. */
async function breathe(): Promise<void> {
  if (performance.now() - lastBreath < LONGEST_STRETCH_MS) return;
  await setImmediate();
  lastBreath = performance.now();
}

/**
 * Files under a root, seen as git sees them: no link is ever followed, so none leads outside.
 * Its system calls are synchronous, since a trip through the thread pool costs several times as much.
 */
export class Folder {
  constructor(readonly root: string) {}

  /** Only for a path whose folders are known to be folders. */
  private lstat(path: string): Stats | undefined {
    return lstatSync(join(this.root, path), { throwIfNoEntry: false });
  }

  async stat(path: string): Promise<Stats | undefined> {
    await breathe();
    return foldersOf(path).every((folder) => this.lstat(folder)?.isDirectory())
      ? this.lstat(path)
      : undefined;
  }

  async read(path: string): Promise<FileContent | null> {
    const stats = await this.stat(path);
    const file = join(this.root, path);
    const mode = stats && modeOf(stats);
    if (!mode) return null;
    return { mode, bytes: mode === '120000' ? readlinkSync(file, 'buffer') : readFileSync(file) };
  }

  /** Makes the folders that hold a path, in place of whatever else is there. */
  async makeRoomFor(path: string): Promise<void> {
    await breathe();
    for (const folder of foldersOf(path)) {
      const stats = this.lstat(folder);
      if (stats?.isDirectory()) continue;
      if (stats) unlinkSync(join(this.root, folder));
      mkdirSync(join(this.root, folder));
    }
  }

  async write(path: string, { mode, bytes }: FileContent): Promise<void> {
    const file = join(this.root, path);
    await this.makeRoomFor(path);
    const stats = this.lstat(path);
    if (stats?.isDirectory()) await destroy(file);
    else if (stats) unlinkSync(file);
    if (mode === '120000') symlinkSync(bytes, file);
    else writeFileSync(file, bytes, { flag: 'wx', mode: mode === '100755' ? 0o755 : 0o644 });
  }

  /** Removes a file or link. */
  async remove(path: string): Promise<void> {
    const stats = await this.stat(path);
    if (stats && !stats.isDirectory()) unlinkSync(join(this.root, path));
  }

  /** Removes the folders that a removed file has left empty. */
  async prune(path: string): Promise<void> {
    for (const folder of foldersOf(path).reverse()) {
      if (!(await this.stat(folder))?.isDirectory()) continue;
      if (readdirSync(join(this.root, folder)).length > 0) return;
      rmdirSync(join(this.root, folder));
    }
  }

  /** Removes a folder that holds only folders. It fails rather than remove a file. */
  async removeIfHollow(path: string): Promise<void> {
    if (!(await this.stat(path))?.isDirectory()) return;
    for (const name of readdirSync(join(this.root, path)))
      await this.removeIfHollow(`${path}/${name}`);
    rmdirSync(join(this.root, path));
  }
}
