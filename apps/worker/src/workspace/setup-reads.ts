import { lutimesSync } from 'node:fs';
import { join, posix } from 'node:path';
import { foldersOf, hashOf } from '@coppice/core/base';
import { Folder } from '../files/folder';
import type { SetupReads, WorkTree } from './work-tree';

// What a setup depends on is learnt from the file system, which notes when a file or folder is read.
// That works under every kind of isolation, and for every program.

/** Older than any file, so that even a `relatime` mount notes the next read. */
const UNREAD = new Date('1971-01-01T00:00:00Z');
const PROBE = 'access-probe';

/** The files on the disk that are content, each with something that changes when the file does. */
export function contentOnDisk(tree: WorkTree): Map<string, string> {
  return new Map([...tree.fingerprints()].map(([path, print]) => [tree.onDisk(path), print]));
}

/** Changes when any of what was read does. */
export function hashReads(
  content: ReadonlyMap<string, string>,
  { files, folders }: SetupReads,
): string {
  const listed = new Set(folders);
  const names = new Set<string>();
  for (const file of listed.size > 0 ? content.keys() : []) {
    for (const path of [...foldersOf(file), file])
      if (listed.has(posix.dirname(path))) names.add(path);
  }
  return hashOf([
    files.map((path) => [path, content.get(path) ?? null]),
    folders,
    [...names].sort(),
  ]);
}

async function markUnread(disk: Folder, path: string): Promise<void> {
  const stats = await disk.stat(path);
  if (stats) lutimesSync(join(disk.root, path), UNREAD, stats.mtimeMs / 1000);
}

async function wasRead(disk: Folder, path: string): Promise<boolean> {
  return (await disk.stat(path))?.atimeMs !== UNREAD.getTime();
}

/** False on a `noatime` mount. */
async function notesReads(folder: Folder): Promise<boolean> {
  await folder.write(PROBE, { mode: '100644', bytes: Buffer.from('probe') });
  await markUnread(folder, PROBE);
  await folder.read(PROBE);
  return wasRead(folder, PROBE);
}

/** Runs a setup, and says what it read. Where that cannot be seen, it is `assumed` to be everything or nothing. */
export async function watchReads<Result>(
  tree: WorkTree,
  assumed: 'everything' | 'nothing',
  run: () => Promise<Result>,
): Promise<{ result: Result; reads: SetupReads }> {
  const files = [...contentOnDisk(tree).keys()].sort();
  const folders = ['.', ...new Set(files.flatMap(foldersOf))];
  if (!(await notesReads(new Folder(tree.folder)))) {
    const reads = assumed === 'everything' ? { files, folders } : { files: [], folders: [] };
    return { result: await run(), reads };
  }
  for (const path of [...files, ...folders]) await markUnread(tree.disk, path);
  const result = await run();
  const reads: SetupReads = { files: [], folders: [] };
  // A command may have taken away the right to look.
  const isRead = (path: string): Promise<boolean> => wasRead(tree.disk, path).catch(() => true);
  for (const path of files) if (await isRead(path)) reads.files.push(path);
  for (const path of folders) if (await isRead(path)) reads.folders.push(path);
  return { result, reads };
}
