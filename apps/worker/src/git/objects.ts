import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PathTest } from '@coppice/core/base';
import type { Change, FileMode, FileVersion } from '@coppice/core/content';
import { combine, MAX_FILE_BYTES } from '@coppice/core/content';
import type { Contents } from '../files/edits';
import { type Edit, type FileContent, requireContent, toEdit } from '../files/edits';
import { withScratchFolder } from '../files/folder';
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

/** The name that git gives to some content. */
export function blobIdOf(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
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

/** Every file of a commit, by its path. */
export async function listTree(git: Git, commit: string): Promise<Map<string, TreeEntry>> {
  const entries = new Map<string, TreeEntry>();
  for (const line of await git.list(['ls-tree', '-r', '-z', commit])) {
    const tab = line.indexOf('\t');
    const [mode = '', type, oid = ''] = line.slice(0, tab).split(' ');
    if (type === 'blob') entries.set(line.slice(tab + 1), { mode, oid });
  }
  return entries;
}

/** Returns a function that gives the size of any of the entries, without loading one. */
export async function measureEntries(
  git: Git,
  entries: readonly (TreeEntry | null)[],
): Promise<(entry: TreeEntry | null) => number> {
  const oids = [...new Set(entries.flatMap((entry) => entry?.oid ?? []))];
  const args = ['cat-file', '--batch-check=%(objectsize)'];
  const answers =
    oids.length > 0 ? (await git.run(args, { input: `${oids.join('\n')}\n` })).split('\n') : [];
  const sizes = new Map(oids.map((oid, at) => [oid, Number(answers[at]) || 0]));
  return (entry) => sizes.get(entry?.oid ?? '') ?? 0;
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

/** A file that is larger than any that a plan may change is in the changes, and not in the contents. */
export async function editBetweenTrees(
  git: Git,
  from: string,
  to: string,
  isWanted: PathTest = () => true,
): Promise<Edit> {
  const changes = (await diffTrees(git, from, to)).filter(({ path }) => isWanted(path));
  const entries = changes.flatMap((change) => [change.old, change.new]);
  const sizeOf = await measureEntries(git, entries);
  const isLoadable = (entry: TreeEntry | null): boolean => sizeOf(entry) <= MAX_FILE_BYTES;
  const read = await readEntries(git, entries.filter(isLoadable));
  const isSmall = (change: TreeChange): boolean => isLoadable(change.old) && isLoadable(change.new);
  const edit = toEdit(
    changes.filter(isSmall).map((it) => ({ path: it.path, old: read(it.old), new: read(it.new) })),
  );
  const named = (entry: TreeEntry | null): FileVersion | null =>
    entry && { mode: entry.mode as FileMode, hash: entry.oid };
  const unloaded = changes
    .filter((it) => !isSmall(it))
    .map((it) => ({ path: it.path, old: named(it.old), new: named(it.new) }));
  return { ...edit, changes: combine([...edit.changes, ...unloaded]) };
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

/** Works on an index of its own, which starts as `treeish` or else empty. */
export function withIndex<Result>(
  git: Git,
  treeish: string | null,
  use: (git: Git) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(async (folder) => {
    const scratch = git.with({ GIT_INDEX_FILE: join(folder, 'index') });
    if (treeish) await scratch.run(['read-tree', treeish]);
    return use(scratch);
  });
}

/** Stores files byte for byte, and returns their ids in order. */
export async function storeFiles(git: Git, files: readonly string[]): Promise<string[]> {
  const quote = (file: string): string => file.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n');
  const input = files.map((file) => `"${quote(file)}"\n`).join('');
  const oids = await git.run(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input });
  return oids.split('\n');
}

/** Stores some of the contents, and returns git's id for each hash. */
export function storeContents(
  git: Git,
  wanted: readonly string[],
  contents: Contents,
): Promise<Map<string, string | undefined>> {
  return withScratchFolder(async (folder) => {
    const hashes = [...new Set(wanted)];
    for (const hash of hashes) await writeFile(join(folder, hash), requireContent(contents, hash));
    const oids = await storeFiles(
      git,
      hashes.map((hash) => join(folder, hash)),
    );
    return new Map(hashes.map((hash, index) => [hash, oids[index]]));
  });
}

/** Stores the tree that results from applying changes to a revision, and returns its id. */
export async function writeTree(
  git: Git,
  revision: string,
  changes: readonly Change[],
  contents: Contents,
): Promise<string> {
  const oids = await storeContents(
    git,
    changes.flatMap((change) => change.new?.hash ?? []),
    contents,
  );
  const entry = (version: FileVersion | null): TreeEntry | null =>
    version && entryOf(version.mode, oids.get(version.hash));
  return withIndex(git, revision, async (index) => {
    await updateIndex(
      index,
      changes.map((change) => ({ path: change.path, new: entry(change.new) })),
    );
    return index.run(['write-tree']);
  });
}

export const COPPICE_IDENTITY = {
  GIT_AUTHOR_NAME: 'Coppice',
  GIT_AUTHOR_EMAIL: 'coppice@localhost',
  GIT_COMMITTER_NAME: 'Coppice',
  GIT_COMMITTER_EMAIL: 'coppice@localhost',
};

/** A commit for our own use. It has a fixed date, so every worker makes the same one. */
export function commitOf(
  git: Git,
  tree: string,
  parents: readonly string[],
  message: string,
): Promise<string> {
  const date = '2000-01-01T00:00:00Z';
  const env = { ...COPPICE_IDENTITY, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  return git.run(['commit-tree', tree, ...parents.flatMap((it) => ['-p', it]), '-m', message], {
    env,
  });
}

/** The entries of the index. */
export async function listIndex(git: Git): Promise<Map<string, TreeEntry>> {
  const lines = await git.list(['ls-files', '--stage', '-z']);
  return new Map(
    lines.map((line) => {
      const [mode = '', oid = ''] = line.split(' ');
      return [line.slice(line.indexOf('\t') + 1), { mode, oid }];
    }),
  );
}

/** Each path's attributes, as the .gitattributes files in the index give them. */
export async function attributesOf<Name extends string>(
  git: Git,
  paths: readonly string[],
  names: readonly Name[],
): Promise<Map<string, Partial<Record<Name, string>>>> {
  const args = ['check-attr', '--cached', '-z', '--stdin', ...names];
  const fields = await git.list(args, { input: nulSeparated(paths) });
  const found = new Map<string, Partial<Record<Name, string>>>();
  for (let at = 0; at < fields.length; at += 3) {
    const [path = '', name = '', value] = fields.slice(at, at + 3);
    if (value !== 'unspecified')
      found.set(path, { ...found.get(path), [name]: value } as Record<Name, string>);
  }
  return found;
}
