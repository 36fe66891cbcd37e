import type { FileDiff, Side } from '@coppice/core';
import { type Line, parseHunks } from '../changes/hunks';

export interface LinePosition {
  side: Side;
  line: number;
}

/** Where a comment was begun, in the diff that has this fingerprint. */
export interface LineDraft extends LinePosition {
  id: string;
  fingerprint: string;
  /** Of the line. */
  text: string;
  /** Of the lines before and after it, as far as the diff showed them. */
  around: (string | null)[];
}

type Shown = Pick<FileDiff, 'fingerprint' | 'patch'>;

/** The lines of one side that a patch shows, by their numbers. */
function textsOf(patch: string, side: Side): Map<number, string> {
  const lines = parseHunks(patch).flatMap((hunk) => hunk.lines);
  return new Map(lines.flatMap((it) => (it[side] ? [[it[side], it.source ?? it.text]] : [])));
}

function around(texts: Map<number, string>, line: number): (string | null)[] {
  return [line - 1, line + 1].map((number) => texts.get(number) ?? null);
}

export function beginDraft(line: Line, { fingerprint, patch }: Shown): LineDraft {
  const side = line.new === undefined ? 'old' : 'new';
  const number = line[side] ?? 0;
  return {
    id: `${fingerprint}:${side}:${number}`,
    fingerprint,
    side,
    line: number,
    text: line.source ?? line.text,
    around: around(textsOf(patch, side), number),
  };
}

/**
 * The draft on its line in the file as it is now. In a file that has changed, that is the one line with
 * its text and like neighbours. Undefined if there is none, or several.
 */
export function followDraft(
  draft: LineDraft,
  { fingerprint, patch }: Shown,
): LineDraft | undefined {
  const versionIn = (both: string): string | undefined =>
    both.split('..')[draft.side === 'old' ? 0 : 1];
  if (versionIn(draft.fingerprint) === versionIn(fingerprint)) return { ...draft, fingerprint };
  const texts = textsOf(patch, draft.side);
  // Any file has blank lines and closing brackets to spare, so they are no sign of a place.
  const isTelling = (text: string | null): boolean => /[\p{L}\p{N}]/u.test(text ?? '');
  const fits = (line: number): boolean => {
    if (texts.get(line) !== draft.text) return false;
    const known = around(texts, line)
      .map((now, at) => ({ now, before: draft.around[at] }))
      .filter(({ now, before }) => now !== null && before !== null);
    const same = known.filter(({ now, before }) => now === before);
    const isAlike = same.length === known.length && isTelling(draft.text);
    return isAlike || same.some(({ now }) => isTelling(now));
  };
  const [line, another] = [...texts.keys()].filter(fits);
  return line === undefined || another !== undefined ? undefined : { ...draft, fingerprint, line };
}
