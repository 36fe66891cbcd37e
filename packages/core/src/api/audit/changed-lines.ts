import { structuredPatch } from 'diff';
import { toSource } from '../../definitions/source';

export interface ChangedLine {
  kind: 'added' | 'removed' | 'same';
  /** With its sign. */
  text: string;
}

/** Past this many edits the search for the shortest diff is slow, and nobody reads the result. */
const MAX_EDITS = 2000;

function textOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  return `${(typeof value === 'string' ? value : toSource(value)).trimEnd()}\n`;
}

function signed(sign: string, text: string): string[] {
  return text ? text.trimEnd().replace(/^/gm, sign).split('\n') : [];
}

/** What an audit entry changed, as the lines of a diff. */
export function changedLines(entry: { before?: unknown; after?: unknown }): ChangedLine[] {
  const [before, after] = [textOf(entry.before), textOf(entry.after)];
  const patch = structuredPatch('', '', before, after, '', '', { maxEditLength: MAX_EDITS });
  const lines = patch?.hunks.flatMap((hunk, index) => [...(index ? [' …'] : []), ...hunk.lines]);
  return (lines ?? [...signed('-', before), ...signed('+', after)]).map((line) => ({
    kind: line.startsWith('+') ? 'added' : line.startsWith('-') ? 'removed' : 'same',
    text: `${line[0]} ${line.slice(1)}`,
  }));
}
