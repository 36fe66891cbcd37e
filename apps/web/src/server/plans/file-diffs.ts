import {
  diffChange,
  type FileDiff,
  type FileVersion,
  hashesOf,
  linesIn,
  Memo,
  type PathDiff,
  type ShownChange,
} from '@coppice/core';
import { type Db, loadBlobSizes, loadTexts } from '@coppice/db';

type ContentDiff = PathDiff & Pick<FileDiff, 'old_content' | 'new_content'>;

/**
 * An open page reads a plan's diff again at each notice, though few of its files have changed.
 * A key holds the hashes of both sides, so nothing here can go stale.
 */
const recent = new Memo<ContentDiff>(12_000_000);

async function makeDiffs(db: Db, changes: ShownChange[]): Promise<ContentDiff[]> {
  const read = await loadTexts(db, changes);
  const sizes = await loadBlobSizes(db, hashesOf(changes));
  const describe = (version: FileVersion | null): FileDiff['new_content'] => {
    if (!version) return null;
    const readable = read(version);
    const lines = 'text' in readable ? linesIn(readable.text).length : null;
    return { hash: version.hash, size: sizes.get(version.hash) ?? 0, lines };
  };
  return changes.map((change) => ({
    ...diffChange(change, read),
    old_content: describe(change.old),
    new_content: describe(change.new),
  }));
}

export async function loadFileDiffs(db: Db, changes: ShownChange[]): Promise<ContentDiff[]> {
  const files = changes.map((change) => {
    const key = JSON.stringify(change);
    return { change, key, diff: recent.find(key) };
  });
  const missing = files.filter(({ diff }) => !diff);
  const made = await makeDiffs(
    db,
    missing.map(({ change }) => change),
  );
  for (const [index, file] of missing.entries()) {
    const diff = made[index];
    file.diff = diff && recent.keep(file.key, diff, diff.patch.length);
  }
  return files.flatMap(({ diff }) => diff ?? []);
}
