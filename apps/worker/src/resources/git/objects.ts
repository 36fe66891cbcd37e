import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Change, FileMode, FileVersion } from '@coppice/core';
import type { Contents } from '@coppice/db';
import { type Edit, editOf, type FileContent, requireContent } from '../../sandbox/edits';
import { withScratchFolder } from '../../sandbox/folder';
import { type Git, GitError, nulSeparated } from './git';

// Moving content between our changesets and git's objects.

export interface TreeEntry {
  mode: string;
  oid: string;
}

export interface TreeChange {
  path: string;
  old: TreeEntry | null;
  new: TreeEntry | null;
}

function entryOf(mode = '', oid = ''): TreeEntry | null {
  return Number(mode) === 0 ? null : { mode, oid };
}

export async function diffTrees(git: Git, from: string, to: string): Promise<TreeChange[]> {
  const fields = await git.list(['diff-tree', '-r', '-z', '--no-renames', from, to]);
  const changes: TreeChange[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [oldMode, newMode, oldOid, newOid] = (fields[at] ?? '').slice(1).split(' ');
    const path = fields[at + 1] ?? '';
    changes.push({ path, old: entryOf(oldMode, oldOid), new: entryOf(newMode, newOid) });
  }
  return changes;
}

/** Returns a function that gives the content of any of the entries. */
export async function readEntries(
  git: Git,
  entries: readonly (TreeEntry | null)[],
): Promise<(entry: TreeEntry | null) => FileContent | null> {
  const oids = [...new Set(entries.flatMap((entry) => entry?.oid ?? []))];
  const input = `${oids.join('\n')}\n`;
  const batch =
    oids.length > 0 ? await git.bytes(['cat-file', '--batch'], { input }) : Buffer.alloc(0);
  const blobs = new Map<string, Buffer>();
  let at = 0;
  for (const oid of oids) {
    const start = batch.indexOf('\n', at) + 1;
    const size = Number(batch.toString('latin1', at, start).split(' ')[2]);
    if (Number.isNaN(size)) throw new GitError(`The object ${oid} is missing.`);
    blobs.set(oid, batch.subarray(start, start + size));
    at = start + size + 1;
  }
  return (entry) =>
    entry && { mode: entry.mode as FileMode, bytes: blobs.get(entry.oid) ?? Buffer.alloc(0) };
}

export async function editBetweenTrees(git: Git, from: string, to: string): Promise<Edit> {
  const changes = await diffTrees(git, from, to);
  const read = await readEntries(
    git,
    changes.flatMap((change) => [change.old, change.new]),
  );
  return editOf(changes.map((it) => ({ path: it.path, old: read(it.old), new: read(it.new) })));
}

/** Sets or removes index entries. Removals go first, since a file may be giving way to a folder. */
export async function updateIndex(
  git: Git,
  changes: readonly Omit<TreeChange, 'old'>[],
): Promise<void> {
  const lines = changes
    .toSorted((a, b) => Number(a.new !== null) - Number(b.new !== null))
    .map(({ path, new: entry }) => `${entry?.mode ?? 0} ${entry?.oid ?? '0'.repeat(40)}\t${path}`);
  const args = ['update-index', '-z', '--index-info'];
  const { status, complaint } = await git.attempt(args, { input: nulSeparated(lines) });
  // Git skips a path that it will not store, and still reports success.
  if (status !== 0 || complaint.includes('Ignoring path')) throw new GitError(complaint);
}

/** Stores the tree that results from applying changes to a revision, and returns its id. */
export function writeTree(
  git: Git,
  revision: string,
  changes: readonly Change[],
  contents: Contents,
): Promise<string> {
  return withScratchFolder(async (folder) => {
    const hashes = [...new Set(changes.flatMap((change) => change.new?.hash ?? []))];
    for (const hash of hashes) await writeFile(join(folder, hash), requireContent(contents, hash));
    const input = hashes.map((hash) => `${join(folder, hash)}\n`).join('');
    const oids = await git.run(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input });
    const oidOf = new Map(oids.split('\n').map((oid, index) => [hashes[index], oid]));
    const entry = (version: FileVersion | null): TreeEntry | null =>
      version && entryOf(version.mode, oidOf.get(version.hash));

    const scratch = git.with({ GIT_INDEX_FILE: join(folder, 'index') });
    await scratch.run(['read-tree', revision]);
    await updateIndex(
      scratch,
      changes.map((change) => ({ path: change.path, new: entry(change.new) })),
    );
    return scratch.run(['write-tree']);
  });
}
