import { diffLines } from 'diff';
import { MAX_EDIT_LENGTH } from './diff';

/**
 * The places in `text` where `other` differs: each line that `other` lacks, and each gap in which it
 * has more. The gap after line 3 is 3.5. Undefined where the two differ too much to say.
 */
function findDifferences(text: string, other: string): Set<number> | undefined {
  const parts = diffLines(text, other, { maxEditLength: MAX_EDIT_LENGTH });
  const places = new Set<number>();
  let [line, lacking] = [0, 0];
  for (const { added, removed, count } of parts ?? []) {
    if (added && count > lacking) places.add(line + 0.5);
    for (let at = 1; removed && at <= count; at++) places.add(line + at);
    lacking = removed ? count : 0;
    if (!added) line += count;
  }
  return parts && places;
}

/**
 * The lines of `moved` that others have written since `reviewed` and that `result` changes or removes,
 * and those before which it fills a gap that they made. Undefined where the texts differ too much to say.
 */
export function findReplacedLines(texts: {
  reviewed: string;
  moved: string;
  result: string;
}): number[] | undefined {
  const theirs = findDifferences(texts.moved, texts.reviewed);
  const replaced = findDifferences(texts.moved, texts.result);
  if (!theirs || !replaced) return undefined;
  return [...theirs].filter((place) => replaced.has(place)).map(Math.ceil);
}
