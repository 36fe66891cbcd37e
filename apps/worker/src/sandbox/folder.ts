import type { Stats } from 'node:fs';
import {
  lstat,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  readlink,
  rm,
  rmdir,
  symlink,
  unlink,
  writeFile,
} from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { foldersOf } from '@coppice/core';
import { execa } from 'execa';
import type { FileContent } from './edits';

function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Removes a folder even if a command has taken away its permissions. */
export async function destroy(folder: string): Promise<void> {
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  await remove().catch(() =>
    execa('chmod', ['-R', 'u+rwX', folder], { reject: false }).then(remove),
  );
}

export async function withScratchFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'coppice-'));
  try {
    return await use(folder);
  } finally {
    await destroy(folder);
  }
}

/** Files under a root, seen as git sees them: no link is ever followed, so none leads outside. */
export class Folder {
  constructor(readonly root: string) {}

  private async lstat(path: string): Promise<Stats | undefined> {
    try {
      return await lstat(join(this.root, path));
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }

  async stat(path: string): Promise<Stats | undefined> {
    for (const folder of foldersOf(path)) {
      if (!(await this.lstat(folder))?.isDirectory()) return undefined;
    }
    return this.lstat(path);
  }

  async read(path: string): Promise<FileContent | null> {
    const stats = await this.stat(path);
    const file = join(this.root, path);
    if (stats?.isSymbolicLink()) return { mode: '120000', bytes: await readlink(file, 'buffer') };
    if (!stats?.isFile()) return null;
    return { mode: stats.mode & 0o100 ? '100755' : '100644', bytes: await readFile(file) };
  }

  /** Makes the folders that hold a path, in place of whatever else is there. */
  async makeRoomFor(path: string): Promise<void> {
    for (const folder of foldersOf(path)) {
      const stats = await this.lstat(folder);
      if (stats?.isDirectory()) continue;
      if (stats) await unlink(join(this.root, folder));
      await mkdir(join(this.root, folder));
    }
  }

  async write(path: string, { mode, bytes }: FileContent): Promise<void> {
    const file = join(this.root, path);
    await this.makeRoomFor(path);
    await rm(file, { recursive: true, force: true });
    if (mode === '120000') await symlink(bytes, file);
    else await writeFile(file, bytes, { flag: 'wx', mode: mode === '100755' ? 0o755 : 0o644 });
  }

  /** Removes a file or link, and the folders that this leaves empty. */
  async remove(path: string): Promise<void> {
    const stats = await this.stat(path);
    if (!stats || stats.isDirectory()) return;
    await unlink(join(this.root, path));
    for (const folder of foldersOf(path).reverse()) {
      if ((await readdir(join(this.root, folder))).length > 0) return;
      await rmdir(join(this.root, folder));
    }
  }

  /** Removes a folder that holds only folders. It fails rather than remove a file. */
  async removeIfHollow(path: string): Promise<void> {
    if (!(await this.stat(path))?.isDirectory()) return;
    for (const name of await readdir(join(this.root, path)))
      await this.removeIfHollow(`${path}/${name}`);
    await rmdir(join(this.root, path));
  }
}
