import { diffLines } from 'diff';
import { sliceText } from '../base/text';
import type { BlameRange } from './blame';
import { MAX_EDIT_LENGTH } from './diff';
import { escapeBytes, hasStrayBytes } from './text-bytes';

export type Side = 'old' | 'new';

/** A line of the diff. The old side is only for lines that the plan removes. */
export interface LineAnchor {
  kind: 'line';
  path: string;
  side: Side;
  line: number;
  /** The hash of the file's content on that side, in which `line` counts. */
  blob: string;
  /** The line, after up to three that precede it. */
  excerpt: string[];
}

export type Anchor =
  { kind: 'plan' } | { kind: 'decision'; decisionId: string; key: string } | LineAnchor;

const EXCERPT_LINES = 4;
const EXCERPT_WIDTH = 300;

export function linesIn(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

export function excerptAt(text: string, line: number): string[] {
  return linesIn(text)
    .slice(Math.max(0, line - EXCERPT_LINES), line)
    .map((it) => (hasStrayBytes(it) ? escapeBytes(it) : it))
    .map((it) => sliceText(it.replace(/\r$/, ''), 0, EXCERPT_WIDTH));
}

/** Where a line is after an edit. One that did not survive is placed where it was taken out. */
export type LineMap = (line: number) => { line: number; survives: boolean };

export function mapLines(before: string, after: string): LineMap {
  const parts = diffLines(before, after, { maxEditLength: MAX_EDIT_LENGTH }) ?? [];
  return (line) => {
    let [from, to] = [1, 1];
    for (const { added, removed, count } of parts) {
      if (!added && line < from + count) {
        return removed ? { line: to, survives: false } : { line: to + line - from, survives: true };
      }
      if (!added) from += count;
      if (!removed) to += count;
    }
    return { line, survives: false };
  };
}

/** Who wrote or removed a line. For a line that nobody touched, whoever made the nearest change. */
export function authorNear<Author>(
  ranges: readonly BlameRange<Author>[],
  lines: Record<Side, number>,
  side: Side,
): Author | undefined {
  const distance = (range: BlameRange<Author>): number => {
    const line = lines[range.side];
    // The line's number on the other side is only an estimate, so its own side wins a tie.
    return Math.max(range.start - line, line - range.end, 0) + (range.side === side ? 0 : 0.5);
  };
  return ranges.toSorted((a, b) => distance(a) - distance(b))[0]?.author;
}
