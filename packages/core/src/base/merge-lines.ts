import { diffArrays } from 'diff';
import { isSameData } from './plain-data';

/** Lines that are settled, or a place that each side has changed in its own way. */
export type MergePart = { lines: string[] } | { mine: string[]; theirs: string[] };

type Side = 'mine' | 'theirs';

/** Replaces the lines of the base from `start` up to `end`. */
interface Edit {
  side: Side;
  start: number;
  end: number;
  lines: string[];
}

/** Past this many edits the search is slow, and the texts count as wholly different. */
const MAX_EDITS = 2000;

function listEdits(base: string[], changed: string[], side: Side): Edit[] {
  const changes = diffArrays(base, changed, { maxEditLength: MAX_EDITS });
  if (!changes) return [{ side, start: 0, end: base.length, lines: changed }];
  const edits: Edit[] = [];
  let line = 0;
  for (const { added, removed, value } of changes) {
    const end = added ? line : line + value.length;
    const lines = added ? value : [];
    const last = edits.at(-1);
    if (added || removed) {
      if (last?.end === line) Object.assign(last, { end, lines: [...last.lines, ...lines] });
      else edits.push({ side, start: line, end, lines });
    }
    line = end;
  }
  return edits.flatMap(splitByLine);
}

/** Lines that are replaced one for one are edits of their own, so that they conflict one at a time. */
function splitByLine(edit: Edit): Edit[] {
  const { side, start, end, lines } = edit;
  if (lines.length !== end - start) return [edit];
  return lines.map((line, at) => ({ side, start: start + at, end: start + at + 1, lines: [line] }));
}

interface Group {
  start: number;
  end: number;
  edits: Edit[];
}

/** Edits of neighbouring lines do not overlap. Two additions at one place do. */
function groupOverlapping(edits: Edit[]): Group[] {
  const groups: Group[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = groups.at(-1);
    if (last && (edit.start < last.end || edit.end === last.start)) {
      last.end = Math.max(last.end, edit.end);
      last.edits.push(edit);
    } else groups.push({ start: edit.start, end: edit.end, edits: [edit] });
  }
  return groups;
}

function applySide(base: string[], { start, end, edits }: Group, side: Side): string[] {
  const pieces: string[][] = [];
  let line = start;
  for (const edit of edits.filter((it) => it.side === side)) {
    pieces.push(base.slice(line, edit.start), edit.lines);
    line = edit.end;
  }
  return [...pieces, base.slice(line, end)].flat();
}

/** A three-way merge of two texts that both began as `base`. */
export function mergeLines(base: string, mine: string, theirs: string): MergePart[] {
  const original = base.split('\n');
  const groups = groupOverlapping([
    ...listEdits(original, mine.split('\n'), 'mine'),
    ...listEdits(original, theirs.split('\n'), 'theirs'),
  ]);
  const parts: MergePart[] = [];
  let line = 0;
  for (const group of groups) {
    parts.push({ lines: original.slice(line, group.start) });
    const sides = {
      mine: applySide(original, group, 'mine'),
      theirs: applySide(original, group, 'theirs'),
    };
    if (group.edits.every(({ side }) => side === 'theirs')) parts.push({ lines: sides.theirs });
    else if (
      group.edits.every(({ side }) => side === 'mine') ||
      isSameData(sides.mine, sides.theirs)
    )
      parts.push({ lines: sides.mine });
    else parts.push(sides);
    line = group.end;
  }
  return [...parts, { lines: original.slice(line) }];
}

export type MergeChoice = Side | 'both';

/** The merged text. `choose` is asked about each conflict, by its place in `parts`. */
export function joinMerge(parts: MergePart[], choose: (index: number) => MergeChoice): string {
  const lines = parts.flatMap((part, index) => {
    if ('lines' in part) return part.lines;
    const choice = choose(index);
    return choice === 'both' ? [...part.theirs, ...part.mine] : part[choice];
  });
  return lines.join('\n');
}
