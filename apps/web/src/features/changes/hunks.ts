import type { BlameView } from '@coppice/core';
import { parsePatch } from 'diff';

export interface Line {
  kind: 'context' | 'added' | 'removed';
  text: string;
  /** Set where `text` shows characters by their names. */
  source?: string;
  old?: number;
  new?: number;
  lacksNewline?: boolean;
  /** The line that this one replaces, or is replaced by. */
  partner?: Line;
}

export interface Hunk {
  header: string;
  lines: Line[];
}

// These would change how a line looks without being seen themselves.
const INVISIBLE = /[^\P{Cc}\t\r]|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

function reveal(character: string): string {
  return `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`;
}

/** Pairs each run of removed lines with the added lines that follow it. */
function pairUp(lines: Line[]): void {
  let removed: Line[] = [];
  let paired = 0;
  for (const line of lines) {
    if (line.kind === 'added') {
      line.partner = removed[paired++];
      if (line.partner) line.partner.partner = line;
      continue;
    }
    if (line.kind === 'context' || paired > 0) [removed, paired] = [[], 0];
    if (line.kind === 'removed') removed.push(line);
  }
}

export function parseHunks(patch: string): Hunk[] {
  return parsePatch(patch)
    .flatMap((file) => file.hunks)
    .map((hunk) => {
      const content = hunk.lines.filter((line) => !line.startsWith('\\'));
      // Carriage returns are noise in a file that has them throughout, and the point where not.
      const lineEnd = content.every((line) => line.endsWith('\r')) ? /\r$/ : /$^/;
      const lines: Line[] = [];
      let { oldStart: oldLine, newStart: newLine } = hunk;
      for (const raw of hunk.lines) {
        const source = raw.slice(1).replace(lineEnd, '');
        const text = source.replaceAll('\r', '␍').replace(INVISIBLE, reveal);
        const shown = text === source ? { text } : { text, source };
        if (raw[0] === '+') lines.push({ kind: 'added', ...shown, new: newLine++ });
        else if (raw[0] === '-') lines.push({ kind: 'removed', text, old: oldLine++ });
        else if (raw[0] === '\\') Object.assign(lines.at(-1) ?? {}, { lacksNewline: true });
        else lines.push({ kind: 'context', ...shown, old: oldLine++, new: newLine++ });
      }
      pairUp(lines);
      const range = (start: number, length: number): string =>
        `${length === 0 ? start - 1 : start},${length}`;
      const header = `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`;
      return { header, lines };
    });
}

/** The lines side by side, as old and new. */
export function splitRows(lines: Line[]): [Line | undefined, Line | undefined][] {
  return lines
    .filter((line) => line.kind !== 'added' || !line.partner)
    .map((line) => {
      if (line.kind === 'context') return [line, line];
      return line.kind === 'removed' ? [line, line.partner] : [undefined, line];
    });
}

/** The part of a line that differs from its partner, unless that is nearly all of it. */
export function editedSpan({ text, partner }: Line): [start: number, end: number] | undefined {
  if (!partner) return undefined;
  const shortest = Math.min(text.length, partner.text.length);
  let head = 0;
  while (head < shortest && text[head] === partner.text[head]) head += 1;
  let tail = 0;
  while (tail < shortest - head && text.at(-1 - tail) === partner.text.at(-1 - tail)) tail += 1;
  // Widened to whole words, which also keeps surrogate pairs together.
  const isWordy = (character = ''): boolean => /[\w\u0080-\uffff]/.test(character);
  while (head > 0 && isWordy(text[head - 1])) head -= 1;
  while (tail > 0 && isWordy(text.at(-tail))) tail -= 1;
  const shared = text.slice(0, head).trim().length + tail;
  return shared < shortest / 4 ? undefined : [head, text.length - tail];
}

/** The keys of the steps that wrote or removed the hunk's changed lines. */
export function authorsOf(hunk: Hunk, ranges: BlameView['ranges']): string[] {
  const changed = hunk.lines.filter((line) => line.kind !== 'context');
  const touching = ranges.filter(({ side, start, end }) =>
    changed.some(({ [side]: number }) => number !== undefined && number >= start && number <= end),
  );
  return [...new Set(touching.map((range) => range.step))];
}
