import { diffLines } from 'diff';
import { MAX_EDIT_LENGTH } from './diff';

/** The numbers of the lines of `text` that `other` lacks. Undefined where the two differ too much to say. */
function linesOnlyIn(text: string, other: string): Set<number> | undefined {
  const parts = diffLines(text, other, { maxEditLength: MAX_EDIT_LENGTH });
  const lines = new Set<number>();
  let line = 0;
  for (const { added, removed, count } of parts ?? []) {
    if (added) continue;
    for (let at = 1; removed && at <= count; at++) lines.add(line + at);
    line += count;
  }
  return parts && lines;
}

/** The lines of `moved` that others have written since `reviewed`, and that `result` changes or removes. */
export function findReplacedLines(texts: {
  reviewed: string;
  moved: string;
  result: string;
}): number[] {
  const theirs = linesOnlyIn(texts.moved, texts.reviewed);
  const replaced = linesOnlyIn(texts.moved, texts.result);
  return [...(theirs ?? [])].filter((line) => replaced?.has(line));
}
