import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isWithin, messageOf } from '@coppice/core/base';
import { type FileMode, MAX_FILE_BYTES } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import { type Db, loadBlobs, saveMissingBlobs } from '@coppice/db';
import { hashBytes, requireContent } from '../../files/edits';
import { Folder } from '../../files/folder';
import { type Git, GitError, nulSeparated } from '../../git/git';
import { blobIdOf, commitOf, storeContents, updateIndex, withIndex } from '../../git/objects';
import { STAGING } from '../placing';
import { type DriverContext, unavailable } from '../resource';

// A plain folder has no history, so the content that a plan is built on is kept in the database.

const MAX_FILES = 100_000;
const MAX_BYTES = 2 ** 30;
const BATCH_BYTES = 16 * 2 ** 20;
const BATCH_FILES = 2000;

/** `oid` is git's name for the content, by which a worker knows what its mirror lacks. */
export interface ListedFile {
  path: string;
  mode: FileMode;
  hash: string;
  oid: string;
  size: number;
}

function batchesOf<Item extends { size: number }>(items: readonly Item[]): Item[][] {
  const batches: Item[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (size > BATCH_BYTES || batches.at(-1)?.length === BATCH_FILES) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)?.push(item);
    size += item.size;
  }
  return batches;
}

export async function requireFolder(resource: Resource): Promise<Folder> {
  const stats = await stat(resource.location).catch(() => undefined);
  if (!stats?.isDirectory()) throw unavailable(resource, 'the folder is not there');
  return new Folder(resource.location);
}

/** Git does the listing, so that a .gitignore in the folder means what it does in a sandbox. */
async function listFiles(mirror: Git, root: string): Promise<string[]> {
  const git = mirror
    .at(root)
    .with({ GIT_WORK_TREE: root })
    .configured([['core.excludesFile', '/dev/null']]);
  const listed = await git.list(['ls-files', '--others', '--exclude-standard', '-z']);
  const paths = [listed.filter((path) => !path.endsWith('/'))];
  // Git stops at a folder that is a repository of its own. The rules from above hold in there too.
  for (const folder of listed.filter((path) => path.endsWith('/'))) {
    const inside = (await listFiles(mirror, join(root, folder))).map(
      (path) => `./${folder}${path}`,
    );
    const args = ['check-ignore', '--no-index', '-z', '--stdin'];
    const { status, output, complaint } = await git.attempt(args, { input: nulSeparated(inside) });
    if (status !== 0 && status !== 1) throw new GitError(complaint);
    const ignored = new Set(output.toString().split('\0'));
    paths.push(inside.filter((path) => !ignored.has(path)).map((path) => path.slice(2)));
  }
  return paths.flat();
}

async function measure(
  resource: Resource,
  folder: Folder,
  git: Git,
): Promise<{ path: string; size: number }[]> {
  const refuse = (what: string): never => {
    throw unavailable(resource, `${what}. List what plans do not need in a .gitignore file there`);
  };
  const paths = (await listFiles(git, folder.root))
    .filter((path) => !isWithin(path, STAGING))
    .sort();
  if (paths.length > MAX_FILES) refuse(`it has more than ${MAX_FILES} files`);
  const files = [];
  let total = 0;
  for (const path of paths) {
    if (path.includes('\uFFFD')) refuse(`the name of ${path} is not UTF-8`);
    const size = (await folder.stat(path))?.size ?? 0;
    total += size;
    if (size > MAX_FILE_BYTES) refuse(`${path} is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`);
    if (total > MAX_BYTES) refuse(`it holds more than ${MAX_BYTES / 2 ** 30} GB`);
    files.push({ path, size });
  }
  return files;
}

/** What the folder holds now. `keep` is handed the contents, a batch at a time. */
export async function readFolder(
  resource: Resource,
  { mirror, signal }: DriverContext,
  keep?: (contents: Map<string, Buffer>) => Promise<void>,
): Promise<ListedFile[]> {
  const folder = await requireFolder(resource);
  await mirror.create();
  const entries: ListedFile[] = [];
  for (const batch of batchesOf(await measure(resource, folder, mirror.git))) {
    signal.throwIfAborted();
    const contents = new Map<string, Buffer>();
    for (const { path } of batch) {
      const file = await folder.read(path).catch((error) => {
        throw unavailable(resource, messageOf(error));
      });
      if (!file) continue;
      const { mode, bytes } = file;
      const hash = hashBytes(bytes);
      entries.push({ path, mode, hash, oid: blobIdOf(bytes), size: bytes.length });
      contents.set(hash, bytes);
    }
    await keep?.(contents);
  }
  return entries;
}

/** Stores what the folder holds now, and returns the revision that names it. */
export async function takeSnapshot(resource: Resource, context: DriverContext): Promise<string> {
  const keep = (contents: Map<string, Buffer>): Promise<void> =>
    saveMissingBlobs(context.db, contents);
  const listing = Buffer.from(JSON.stringify(await readFolder(resource, context, keep)));
  const revision = hashBytes(listing);
  await keep(new Map([[revision, listing]]));
  return revision;
}

export async function loadSnapshot(db: Db, revision: string): Promise<ListedFile[]> {
  return JSON.parse(requireContent(await loadBlobs(db, [revision]), revision).toString());
}

/** Brings a snapshot into the mirror, as a commit. */
export async function commitSnapshot(
  { db, mirror: { git } }: DriverContext,
  revision: string,
): Promise<string> {
  const entries = await loadSnapshot(db, revision);
  const input = entries.map(({ oid }) => `${oid}\n`).join('');
  const answers = (await git.run(['cat-file', '--batch-check'], { input })).split('\n');
  for (const batch of batchesOf(entries.filter((_, at) => answers[at]?.endsWith(' missing')))) {
    const hashes = batch.map(({ hash }) => hash);
    await storeContents(git, hashes, await loadBlobs(db, hashes));
  }
  const tree = await withIndex(git, null, async (index) => {
    await updateIndex(
      index,
      entries.map(({ path, mode, oid }) => ({ path, new: { mode, oid } })),
    );
    return index.run(['write-tree']);
  });
  return commitOf(git, tree, [], 'The folder as the plan found it');
}
