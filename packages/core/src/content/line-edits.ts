import { diffArrays, structuredPatch } from 'diff';
import { linesIn } from './anchors';
import { MAX_EDIT_LENGTH } from './diff';

// Edits that a person makes in the browser. Lines that they do not touch keep their own line ends.

const BYTE_ORDER_MARK = '\uFEFF';

function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function usualEnding(text: string): string {
  const crlf = text.match(/\r\n/g)?.length ?? 0;
  return crlf * 2 > (text.match(/\n/g)?.length ?? 0) ? '\r\n' : '\n';
}

/** A file's text as a text area holds it. */
export function toTyped(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

/** What was typed in place of all of a text, with that text's byte-order mark and line ends. */
export function replaceAllLines(before: string, typed: string): string {
  const mark = before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const original = splitLines(before.slice(mark.length));
  const wanted = splitLines(toTyped(typed));
  const ending = usualEnding(before);
  const parts = diffArrays(
    original.map((line) => line.replace(/\r\n$/, '\n')),
    wanted,
    { maxEditLength: MAX_EDIT_LENGTH },
  );
  if (!parts) return mark + wanted.join('').replaceAll('\n', ending);
  let at = 0;
  const lines = parts.flatMap(({ added, removed, value }) => {
    if (added) return value.map((line) => line.replace(/\n$/, ending));
    at += value.length;
    return removed ? [] : original.slice(at - value.length, at);
  });
  return mark + lines.join('');
}

/** `first` and `last` count from 1, and are both replaced. */
export function replaceLines(
  before: string,
  first: number,
  last: number,
  replacement: readonly string[],
): string {
  const lines = toTyped(before).split('\n');
  lines.splice(first - 1, last - first + 1, ...replacement);
  return replaceAllLines(before, lines.join('\n'));
}

/** The new text with one hunk of its diff taken back. Undefined if there is no such hunk. */
export function dropHunk(old: string, next: string, index: number): string | undefined {
  const patch =
    old && next
      ? structuredPatch('', '', old, next, '', '', { context: 3, maxEditLength: MAX_EDIT_LENGTH })
      : undefined;
  // The diff then shows the whole file as one hunk.
  if (!patch) return index === 0 ? old : undefined;
  const hunk = patch.hunks[index];
  if (!hunk) return undefined;
  const [before, after] = [splitLines(old), splitLines(next)];
  const restored = before.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines);
  return [
    ...after.slice(0, hunk.newStart - 1),
    ...restored,
    ...after.slice(hunk.newStart - 1 + hunk.newLines),
  ].join('');
}

/** Lines that a comment proposes for the line that it is on, and for some above and below it. */
export interface Suggestion {
  above: number;
  below: number;
  lines: string[];
}

/** The first fenced block that is marked `suggestion`, or `suggestion:-1+2` to take in more lines. */
export function findSuggestion(body: string): Suggestion | undefined {
  const block = /^(`{3,})suggestion(?::-(\d{1,4})\+(\d{1,4}))? *\n([\s\S]*?)^\1`* *$/m.exec(
    toTyped(body),
  );
  if (!block) return undefined;
  const [, , above = 0, below = 0, text = ''] = block;
  return { above: Number(above), below: Number(below), lines: linesIn(text) };
}
