import { escapeBytes, type FileDiff, hasStrayBytes, linesIn } from '@coppice/core';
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
  /** Each side's first line or, if it has none, the line that follows. */
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  lines: Line[];
}

// These would change how a line looks without being seen themselves.
const INVISIBLE =
  /[^\P{Cc}\t]|[\u00a0\u00ad\u200b\u200e\u200f\u2028-\u202e\u2060\u2066-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;

function reveal(character: string): string {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return character === '\r' ? '‹CR›' : `‹U+${code}›`;
}

/** Carriage returns are noise among lines that all have one, and the point where not. */
function showing(all: string[]): (line: string) => Pick<Line, 'text' | 'source'> {
  const dropsReturns = all.every((line) => line.endsWith('\r'));
  return (line) => {
    const source = dropsReturns ? line.replace(/\r$/, '') : line;
    const text = source.replace(INVISIBLE, reveal);
    return text === source ? { text } : { text, source };
  };
}

/** A whole file's lines, shown as those of its hunks are. */
export function parseText(text: string, isEscaped: boolean): Pick<Line, 'text' | 'source'>[] {
  const lines = linesIn(isEscaped || hasStrayBytes(text) ? escapeBytes(text) : text);
  return lines.map(showing(text.endsWith('\n') ? lines : lines.slice(0, -1)));
}

/** Pairs each run of removed lines with the added lines that follow it. */
export function pairUp(lines: Line[]): void {
  for (const line of lines) line.partner = undefined;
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
      const isNote = (line: string): boolean => line.startsWith('\\');
      const show = showing(hunk.lines.filter((line) => !isNote(line)));
      const lines: Line[] = [];
      let { oldStart: oldLine, newStart: newLine } = hunk;
      for (const raw of hunk.lines) {
        const shown = show(raw.slice(1));
        if (raw[0] === '+') lines.push({ kind: 'added', ...shown, new: newLine++ });
        else if (raw[0] === '-') lines.push({ kind: 'removed', ...shown, old: oldLine++ });
        else if (isNote(raw)) Object.assign(lines.at(-1) ?? {}, { lacksNewline: true });
        else lines.push({ kind: 'context', ...shown, old: oldLine++, new: newLine++ });
      }
      pairUp(lines);
      const range = (start: number, length: number): string =>
        `${length === 0 ? start - 1 : start},${length}`;
      const header = `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`;
      return { ...hunk, header, lines };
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

export function nameLine(line: Line): string {
  return line.new === undefined ? `removed line ${line.old}` : `line ${line.new}`;
}

/** The step that wrote or removed a changed line. */
export function authorOf(line: Line, { authors }: FileDiff): string | undefined {
  if (line.kind === 'context') return undefined;
  const side = line.kind === 'added' ? 'new' : 'old';
  const number = line[side] ?? 0;
  // Among equal lines, the diff and the steps may differ on which one is new, so the nearest counts.
  let [nearest, least] = [undefined as string | undefined, Number.POSITIVE_INFINITY];
  for (const range of authors ?? []) {
    const distance = Math.max(range.start - number, number - range.end, 0);
    if (range.side === side && distance < least) [nearest, least] = [range.step, distance];
  }
  return nearest;
}

/** The keys of the steps that wrote or removed the hunk's changed lines, in the order in which they ran. */
export function authorsOf(hunk: Hunk, file: FileDiff): string[] {
  const authors = new Set(hunk.lines.map((line) => authorOf(line, file)));
  const known = file.steps.filter((step) => authors.has(step));
  return known.length > 0 ? known : file.steps;
}
