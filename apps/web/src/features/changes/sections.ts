import type { Hunk, Line } from './hunks';

/** Lines of the new file, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface ShownHunk extends Hunk {
  /** Its place in the file's whole diff. */
  index: number;
  /** Set if its lines are left out, and says why. */
  leftOut?: string;
}

/** Lines with no gap between them, and the unchanged lines that are hidden just above. */
export interface Section {
  key: string;
  hidden?: Span;
  hunk?: ShownHunk;
  lines: Line[];
}

export interface Surroundings {
  /** How many lines the new file has. */
  length: number;
  /** Its lines, once they are loaded. */
  lines?: Pick<Line, 'text' | 'source'>[];
  revealed: readonly Span[];
}

/** Cuts a gap into parts that are revealed and parts that are not. */
function cutGap(gap: Span, revealed: readonly Span[]): (Span & { isRevealed: boolean })[] {
  const parts: (Span & { isRevealed: boolean })[] = [];
  let at = gap.start;
  const reach = (wanted: number, isRevealed: boolean): void => {
    const end = Math.min(wanted, gap.end);
    if (end <= at) return;
    const last = parts.at(-1);
    if (last?.isRevealed === isRevealed) last.end = end;
    else parts.push({ start: at, end, isRevealed });
    at = end;
  };
  for (const { start, end } of revealed.toSorted((a, b) => a.start - b.start)) {
    reach(start, false);
    reach(end, true);
  }
  reach(gap.end, false);
  return parts;
}

/** A file's hunks, with the unchanged lines around them that have been asked for. */
export function toSections(hunks: ShownHunk[], file: Surroundings): Section[] {
  const sections: Section[] = [];
  const revealed = file.lines ? file.revealed : [];
  let next = { old: 1, new: 1 };

  for (const hunk of [...hunks, undefined]) {
    const gap = { start: next.new, end: hunk?.newStart ?? file.length + 1 };
    const shift = next.old - next.new;
    const linesIn = ({ start, end }: Span): Line[] =>
      (file.lines ?? []).slice(start - 1, end - 1).map((line, at) => ({
        ...line,
        kind: 'context',
        old: start + at + shift,
        new: start + at,
      }));

    let hidden: Span | undefined;
    let above: Line[] = [];
    for (const { isRevealed, ...span } of cutGap(gap, revealed)) {
      const last = sections.at(-1);
      if (!isRevealed) {
        hidden = span;
      } else if (!hidden && last && !last.hunk?.leftOut) {
        last.lines = [...last.lines, ...linesIn(span)];
      } else if (span.end === gap.end && hunk && !hunk.leftOut) {
        above = linesIn(span);
      } else {
        sections.push({ key: `lines ${span.end}`, hidden, lines: linesIn(span) });
        hidden = undefined;
      }
    }
    if (hunk) {
      const lines = above.length > 0 ? [...above, ...hunk.lines] : hunk.lines;
      sections.push({ key: hunk.header, hidden, hunk, lines: hunk.leftOut ? [] : lines });
      next = { old: hunk.oldStart + hunk.oldLines, new: hunk.newStart + hunk.newLines };
    } else if (hidden) {
      sections.push({ key: 'end', hidden, lines: [] });
    }
  }
  return sections;
}
