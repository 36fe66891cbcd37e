import { structuredPatch } from 'diff';
import { z } from 'zod';
import type { Change } from './changeset';
import { pairMoves, type ShownChange } from './moves';
import { escapeBytes, hasStrayBytes, type TextSource } from './text-bytes';

const contentSchema = z
  .object({
    hash: z.string().describe('Its SHA-256, by which it can be downloaded'),
    size: z.int().describe('In bytes'),
    lines: z.int().nullable().describe('Null if it is binary or too large to show'),
  })
  .nullable();

export const lineAuthorSchema = z.object({
  side: z.enum(['new', 'old']).describe('"old" ranges are lines that the step removed'),
  start: z.int(),
  end: z.int().describe('One-based and inclusive'),
  step: z.string(),
});
export type LineAuthor = z.infer<typeof lineAuthorSchema>;

export const fileDiffSchema = z.object({
  resource: z.string(),
  path: z.string(),
  status: z.enum(['added', 'modified', 'deleted', 'renamed']),
  old_path: z.string().optional(),
  old_mode: z.string().nullable(),
  new_mode: z.string().nullable(),
  fingerprint: z.string().describe('Changes whenever the old or the new file does'),
  additions: z.int(),
  deletions: z.int(),
  omitted: z.enum(['binary', 'too_large']).nullable().describe('Why its patch has no hunks'),
  steps: z.array(z.string()).describe('Keys of the steps that changed it'),
  patch: z.string().describe("This file's part of the patch, in git's format"),
  escaped: z
    .boolean()
    .describe('Its hunks have bytes that are not UTF-8. In them, each `\\xNN` stands for one byte'),
  old_content: contentSchema,
  new_content: contentSchema,
  generated: z.enum(['lockfile', 'generated']).nullable().describe('Set if a tool writes it'),
  authors: z
    .array(lineAuthorSchema)
    .optional()
    .describe('With `blame`, for a file that several steps changed: which wrote each line'),
  whole_fingerprint: z
    .string()
    .optional()
    .describe('In a comparison: its fingerprint in the whole diff, if it is in that'),
});

export type FileDiff = z.infer<typeof fileDiffSchema>;

export const MAX_DIFF_BYTES = 1024 * 1024;
/** Past this many differing lines, finding the shortest diff takes seconds. */
export const MAX_EDIT_LENGTH = 3000;

const ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\t': '\\t' };

/** A path as git writes it in a patch, so that no name can pass for a line of the patch. */
function quote(path: string): string {
  const escaped = path.replace(
    /["\\]|[^ -~\u0080-\uffff]/g,
    (character) =>
      ESCAPES[character] ?? `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`,
  );
  return escaped === path ? path : `"${escaped}"`;
}

function wholeFile(sign: '+' | '-', text: string): { count: number; lines: string[] } {
  const [hunk] = structuredPatch('', '', '', text).hunks;
  const lines = hunk?.lines.map((line) => line.replace(/^\+/, sign)) ?? [];
  return { count: hunk?.newLines ?? 0, lines };
}

function range(start: number, count: number): string {
  return `${count === 0 ? start - 1 : start},${count}`;
}

function hunkLines(before: string, after: string, context: number): string[] {
  const options = { context, maxEditLength: MAX_EDIT_LENGTH };
  const patch =
    before && after ? structuredPatch('', '', before, after, '', '', options) : undefined;
  if (patch) {
    return patch.hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]);
  }
  if (before === after) return [];
  const [removed, added] = [wholeFile('-', before), wholeFile('+', after)];
  const header = `@@ -${range(1, removed.count)} +${range(1, added.count)} @@`;
  return [header, ...removed.lines, ...added.lines];
}

function headerLines({ path, old, new: next, moved }: ShownChange): string[] {
  const oldPath = moved?.from ?? path;
  const lines = [`diff --git ${quote(`a/${oldPath}`)} ${quote(`b/${path}`)}`];
  if (!old) lines.push(`new file mode ${next?.mode}`);
  else if (!next) lines.push(`deleted file mode ${old.mode}`);
  else if (old.mode !== next.mode) lines.push(`old mode ${old.mode}`, `new mode ${next.mode}`);
  if (moved) {
    lines.push(
      `similarity index ${moved.similarity}%`,
      `rename from ${quote(oldPath)}`,
      `rename to ${quote(path)}`,
    );
  }
  return lines;
}

export function fingerprintOf({ old, new: next }: Change): string {
  return [old, next].map((it) => (it ? `${it.hash.slice(0, 16)}-${it.mode}` : 'none')).join('..');
}

/** The part of a file's diff that follows from its two texts alone. */
export type PathDiff = Omit<
  FileDiff,
  | 'resource'
  | 'steps'
  | 'old_content'
  | 'new_content'
  | 'generated'
  | 'authors'
  | 'whole_fingerprint'
>;

export function diffChange(change: ShownChange, read: TextSource, context = 3): PathDiff {
  const { path, old, new: next, moved } = change;
  const oldPath = moved?.from ?? path;
  const sameBytes = old?.hash === next?.hash;
  const before = old && !sameBytes ? read(old) : { text: '' };
  const after = next && !sameBytes ? read(next) : { text: '' };
  const omitted = ('omitted' in before && before.omitted) || ('omitted' in after && after.omitted);
  const lines =
    'text' in before && 'text' in after ? hunkLines(before.text, after.text, context) : [];
  const escaped = lines.some(hasStrayBytes);
  const hunks = escaped ? lines.map(escapeBytes) : lines;

  const from = old ? quote(`a/${oldPath}`) : '/dev/null';
  const to = next ? quote(`b/${path}`) : '/dev/null';
  const names = hunks.length > 0 ? [`--- ${from}`, `+++ ${to}`] : [];
  const notice = omitted ? [`Binary files ${from} and ${to} differ`] : [];
  const edited = moved ? 'renamed' : 'modified';
  return {
    path,
    status: !old ? 'added' : !next ? 'deleted' : edited,
    old_path: moved?.from,
    old_mode: old?.mode ?? null,
    new_mode: next?.mode ?? null,
    fingerprint: fingerprintOf(change),
    additions: hunks.filter((line) => line.startsWith('+')).length,
    deletions: hunks.filter((line) => line.startsWith('-')).length,
    omitted: omitted || null,
    escaped,
    patch: `${[...headerLines(change), ...names, ...hunks, ...notice].join('\n')}\n`,
  };
}

/** Renders a changeset in git's format. A file that moved is a rename. */
export function diffChanges(changes: readonly Change[], read: TextSource, context = 3): PathDiff[] {
  return pairMoves(changes, read).map((change) => diffChange(change, read, context));
}
