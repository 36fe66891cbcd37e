import { existsSync } from 'node:fs';
import { mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CoppiceError, listSome } from '@coppice/core/base';
import type { Resource } from '@coppice/core/definitions';
import { Git } from '../../git/git';
import type { Mirror } from '../../git/mirror';
import {
  attributesOf,
  listIndex,
  measureEntries,
  readEntries,
  storeFiles,
  updateIndex,
} from '../../git/objects';
import { unavailable } from '../resource';
import type { GitSource } from './source';

// Sandboxes and changesets hold the real content of an LFS file. Only commits hold its pointer.

const MAX_POINTER_BYTES = 1024;
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d+)\r?\n$/;

/** For a checkout on a machine where nobody ran `git lfs install`, which would get pointers. */
export const LFS_FILTER: [string, string][] = [
  ['filter.lfs.process', 'git-lfs filter-process'],
  ['filter.lfs.required', 'true'],
];

export async function requireLfs({ name, location }: Resource): Promise<void> {
  if (await new Git('/').succeeds(['lfs', 'version'])) return;
  const message = `The resource "${name}" at ${location} uses Git LFS, and git-lfs is not installed on the worker's machine.\nInstall it, then resume the plan.`;
  throw new CoppiceError('unsupported_repository', message);
}

export function usesLfs(git: Git, commit: string): Promise<boolean> {
  return git.succeeds([
    'grep',
    '-qE',
    '^[^#]*filter=lfs',
    commit,
    '--',
    ':(glob)**/.gitattributes',
  ]);
}

function objectFile(store: string, oid: string): string {
  return join(store, oid.slice(0, 2), oid.slice(2, 4), oid);
}

/** Stores content as an LFS object, whose id is its SHA-256, and returns the pointer to it. */
export async function storeLfsObject(store: string, oid: string, bytes: Buffer): Promise<Buffer> {
  const file = objectFile(store, oid);
  if (!existsSync(file)) {
    const partial = `${file}.${process.pid}`;
    await mkdir(dirname(file), { recursive: true });
    try {
      await writeFile(partial, bytes, { flush: true });
      await rename(partial, file);
    } finally {
      await rm(partial, { force: true });
    }
  }
  return Buffer.from(
    `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${bytes.length}\n`,
  );
}

/** Puts the real content in place of each pointer in an index that holds `commit`. */
export async function resolvePointers(
  index: Git,
  commit: string,
  source: GitSource,
  mirror: Mirror,
): Promise<void> {
  await requireLfs(source.resource);
  const entries = await listIndex(index);
  const attributes = await attributesOf(index, [...entries.keys()], ['filter']);
  const tracked = [...entries].filter(
    ([path, { mode }]) => attributes.get(path)?.filter === 'lfs' && mode.startsWith('100'),
  );
  // A file that was committed without the filter is no pointer, and may be of any size.
  const sizeOf = await measureEntries(
    index,
    tracked.map(([, entry]) => entry),
  );
  const filtered = tracked.filter(([, entry]) => sizeOf(entry) <= MAX_POINTER_BYTES);
  const read = await readEntries(
    index,
    filtered.map(([, entry]) => entry),
  );
  const pointers = filtered.flatMap(([path, entry]) => {
    const [, oid, size] = POINTER.exec(read(entry)?.bytes.toString('latin1') ?? '') ?? [];
    return oid ? [{ path, mode: entry.mode, oid, size: Number(size) }] : [];
  });

  const wanted = pointers.filter(({ oid }) => !mirror.lfsBlobs.has(oid));
  if (wanted.length > 0) {
    const store = await source.lfsStore(commit);
    const files = wanted.map(({ oid }) => objectFile(store, oid));
    const sizes = await Promise.all(
      files.map((file) =>
        stat(file).then(
          ({ size }) => size,
          () => -1,
        ),
      ),
    );
    const missing = wanted.filter(({ size }, at) => sizes[at] !== size).map(({ path }) => path);
    if (missing.length > 0) {
      throw unavailable(
        source.resource,
        `the LFS content of ${listSome(missing)} is not there. Run "git lfs fetch" in it`,
      );
    }
    const blobs = await storeFiles(index, files);
    for (const [at, { oid }] of wanted.entries()) mirror.lfsBlobs.set(oid, blobs[at] ?? '');
  }
  await updateIndex(
    index,
    pointers.map(({ path, mode, oid }) => ({
      path,
      new: { mode, oid: mirror.lfsBlobs.get(oid) ?? '' },
    })),
  );
}
