import { MAX_EDIT_LENGTH } from '@coppice/core';
import { diffArrays } from 'diff';
import { type Hunk, type Line, pairUp } from './hunks';

function withoutWhitespace(line: Line): string {
  return (line.source ?? line.text).replace(/[ \t\r\f\v]/g, '');
}

/** The hunk as `git diff -w` has it: a line that differs only in whitespace is context, in its new form. */
export function ignoreWhitespace(hunk: Hunk): Hunk {
  const before = hunk.lines.filter((line) => line.kind !== 'added');
  const after = hunk.lines.filter((line) => line.kind !== 'removed');
  const parts = diffArrays(before.map(withoutWhitespace), after.map(withoutWhitespace), {
    maxEditLength: MAX_EDIT_LENGTH,
  });
  if (!parts) return hunk;

  let [from, to] = [0, 0];
  const lines = parts.flatMap(({ added, removed, count }): Line[] => {
    const old = added ? [] : before.slice(from, from + count);
    const next = removed ? [] : after.slice(to, to + count);
    from += old.length;
    to += next.length;
    if (removed) return old.map((it) => ({ ...it, kind: 'removed', new: undefined }));
    if (added) return next.map((it) => ({ ...it, kind: 'added', old: undefined }));
    return next.map((it, at) => ({ ...it, kind: 'context', old: old[at]?.old }));
  });
  // With no fewer changed lines, it would only be the same change told another way.
  if (countChanged(lines) >= countChanged(hunk.lines)) return hunk;
  pairUp(lines);
  return { ...hunk, lines };
}

export function countChanged(lines: Line[]): number {
  return lines.filter((line) => line.kind !== 'context').length;
}
