import { mkdir, readdir, rename } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { CoppiceError, type ErrorCode, foldersOf, listSome } from '@coppice/core/base';
import type { Folder } from '../files/folder';
import { faultPoint } from '../process/faults';

// Putting files into a folder in which a person also works: a checkout, or a plain one.

/** Where files wait, inside the folder itself, when there is no better place on its file system. */
export const STAGING = '.coppice-apply';

/** How a touched path stands. `dirty` means that it holds a person's own work. */
export type Standing = 'old' | 'new' | 'dirty';

export function having(standings: ReadonlyMap<string, Standing>, wanted: Standing): string[] {
  return [...standings].filter(([, standing]) => standing === wanted).map(([path]) => path);
}

/** `what` finishes the sentence "PATH has …". */
export function requireNoneDirty(
  standings: ReadonlyMap<string, Standing>,
  code: ErrorCode,
  what: string,
): void {
  const dirty = having(standings, 'dirty');
  if (dirty.length === 0) return;
  throw new CoppiceError(
    code,
    `${listSome(dirty, 10)} ${dirty.length === 1 ? 'has' : 'have'} ${what}.`,
  );
}

/** Whether anything but the change's own files stands where it needs a file or a folder. */
export async function isObstructed(
  files: Folder,
  path: string,
  touched: ReadonlySet<string>,
): Promise<boolean> {
  for (const folder of foldersOf(path)) {
    const stats = await files.stat(folder);
    if (stats && !stats.isDirectory() && !touched.has(folder)) return true;
  }
  const stats = await files.stat(path);
  if (!stats?.isDirectory())
    return stats !== undefined && !stats.isFile() && !stats.isSymbolicLink();
  const inside = await readdir(join(files.root, path), { recursive: true, withFileTypes: true });
  const nameOf = (entry: (typeof inside)[number]): string =>
    relative(files.root, join(entry.parentPath, entry.name));
  return inside.some((entry) => !entry.isDirectory() && !touched.has(nameOf(entry)));
}

/** Renames each staged file into place, so a crash leaves every path whole, at its old or new content. */
export async function moveIntoPlace(
  files: Folder,
  staging: string,
  changes: readonly { path: string; new: object | null }[],
): Promise<void> {
  const removals = changes.filter((change) => !change.new);
  for (const { path } of removals) await files.remove(path);
  for (const { path } of changes.filter((change) => change.new)) {
    const target = join(files.root, path);
    await mkdir(dirname(target), { recursive: true });
    await files.removeIfHollow(path);
    await rename(join(staging, path), target);
    faultPoint('between_files');
  }
  // Last, so that a folder whose only file is renamed keeps its owner and permissions.
  for (const { path } of removals) await files.prune(path);
}
