import type { Change, FileVersion } from '@coppice/core/content';
import { sameVersion } from '@coppice/core/content';
import type { Contents, FileContent, Replacement } from '../files/edits';
import { requireContent, toEdit, versionOf } from '../files/edits';
import { mergeFile } from '../git/merge-file';
import { describeEdit } from './patches';

/** A recorded change, fitted onto the file as it is now. */
export interface Refit {
  /** The part that fits. */
  fitting?: Replacement;
  /** The part that does not, in words for its actor. */
  rejected?: string;
}

const LABELS = ['the file has now', 'it had then', 'you made of that'];

const isPlain = (file: FileContent | null): file is FileContent =>
  file !== null && file.mode !== '120000';

export async function refit(
  { path, old, new: next }: Change,
  present: FileContent | null,
  contents: Contents,
  prefers: 'present' | 'recorded' = 'present',
): Promise<Refit> {
  const load = (version: FileVersion | null): FileContent | null =>
    version && { mode: version.mode, bytes: requireContent(contents, version.hash) };
  const [base, theirs] = [load(old), load(next)];
  const original = (): string => describeEdit(toEdit([{ path, old: base, new: theirs }]));
  const whole = { path, old: present, new: theirs };
  if (sameVersion(versionOf(present), old) || sameVersion(versionOf(present), next))
    return { fitting: whole };
  const unmergeable = (): Refit => ({
    rejected: original(),
    fitting: prefers === 'recorded' ? whole : undefined,
  });
  if (!isPlain(present) || !isPlain(base) || !isPlain(theirs)) return unmergeable();

  const merge = await mergeFile(
    { ours: present.bytes, base: base.bytes, theirs: theirs.bytes },
    LABELS,
    prefers === 'present' ? 'ours' : 'theirs',
  );
  if (!merge) return unmergeable();
  const mode = theirs.mode === base.mode ? present.mode : theirs.mode;
  const merged = { mode, bytes: merge.merged };
  const rejected = merge.conflicts.join('\n') || undefined;
  return { fitting: { path, old: present, new: merged }, rejected };
}
