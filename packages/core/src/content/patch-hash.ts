import { hashOf } from '../base/hash';
import type { Change } from './changeset';
import { diffChange, MAX_DIFF_BYTES } from './diff';
import { pairMoves } from './moves';
import { decodeText, type TextSource } from './text-bytes';

/**
 * A hash of the lines that some changes add and remove, wherever in their files those lines are.
 * `withContext` counts the lines around them too, as a reviewer saw them.
 */
export function hashPatch(
  changes: readonly Change[],
  read: TextSource,
  { withContext = false } = {},
): string {
  const counted = withContext ? /^[-+ \\]/ : /^[-+]/;
  // These hashes are stored, so they must not depend on a guess at which edited files have moved.
  const diffs = pairMoves(changes).map((change) => diffChange(change, read));
  const files = diffs.map((file) => [
    [file.old_path, file.path, file.new_mode],
    file.omitted ? file.fingerprint : file.patch.split('\n').filter((line) => counted.test(line)),
  ]);
  return hashOf(files);
}

/** Reads texts from stored contents. One that was not loaded counts as too large, too. */
export function textsFrom(contents: ReadonlyMap<string, Uint8Array>): TextSource {
  return ({ hash }) => {
    const bytes = contents.get(hash);
    if (!bytes || bytes.length > MAX_DIFF_BYTES) return { omitted: 'too_large' };
    return bytes.includes(0) ? { omitted: 'binary' } : { text: decodeText(bytes) };
  };
}
