import { lutimesSync, readdirSync } from 'node:fs';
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

/** An access time that is not the mark counts as a read, and so does one that cannot be seen. */
async function wasRead(disk: Folder, path: string): Promise<boolean> {
  // A command may have taken away the right to look.
  const stats = await disk.stat(path).catch(() => undefined);
  return stats?.atimeMs !== UNREAD.getTime();
}

/** A `noatime` mount notes neither, and a `nodiratime` mount only files. */
async function whichReadsAreNoted(folder: Folder): Promise<Record<keyof SetupReads, boolean>> {
  const file = `${PROBE}/file`;
  await folder.write(file, { mode: '100644', bytes: Buffer.from('probe') });
  for (const path of [file, PROBE]) await markUnread(folder, path);
  await folder.read(file);
  readdirSync(join(folder.root, PROBE));
  return { files: await wasRead(folder, file), folders: await wasRead(folder, PROBE) };
}

/** Runs a setup, and says what it read. What the file system does not note counts as read. */
export async function watchReads<Result>(
  tree: WorkTree,
  run: () => Promise<Result>,
): Promise<{ result: Result; reads: SetupReads }> {
  const files = [...contentOnDisk(tree).keys()].sort();
  const reads: SetupReads = { files, folders: ['.', ...new Set(files.flatMap(foldersOf))] };
  const isNoted = await whichReadsAreNoted(new Folder(tree.folder));
  const watched = (['files', 'folders'] as const).filter((kind) => isNoted[kind]);
  for (const path of watched.flatMap((kind) => reads[kind])) await markUnread(tree.disk, path);
  const result = await run();
  for (const kind of watched) {
    const read: string[] = [];
    for (const path of reads[kind]) if (await wasRead(tree.disk, path)) read.push(path);
    reads[kind] = read;
  }
  return { result, reads };
}
