import { structuredPatch } from 'diff';
import { z } from 'zod';
import type { Change, FileVersion } from './changeset';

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
});

export type FileDiff = z.infer<typeof fileDiffSchema>;

/** A file's text, or why it has none to show. */
export type Readable = { text: string } | { omitted: 'binary' | 'too_large' };
export type TextSource = (version: FileVersion) => Readable;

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

function headerLines({ path, old, new: next }: Change, oldPath: string): string[] {
  const lines = [`diff --git ${quote(`a/${oldPath}`)} ${quote(`b/${path}`)}`];
  if (!old) lines.push(`new file mode ${next?.mode}`);
  else if (!next) lines.push(`deleted file mode ${old.mode}`);
  else if (old.mode !== next.mode) lines.push(`old mode ${old.mode}`, `new mode ${next.mode}`);
  if (oldPath !== path) {
    lines.push(
      'similarity index 100%',
      `rename from ${quote(oldPath)}`,
      `rename to ${quote(path)}`,
    );
  }
  return lines;
}

export function fingerprintOf({ old, new: next }: Change): string {
  return [old, next].map((it) => (it ? `${it.hash.slice(0, 16)}-${it.mode}` : 'none')).join('..');
}

type PathDiff = Omit<FileDiff, 'resource' | 'steps'>;

function diffOf(
  change: Change,
  read: TextSource,
  context: number,
  oldPath = change.path,
): PathDiff {
  const { path, old, new: next } = change;
  const sameBytes = old?.hash === next?.hash;
  const before = old && !sameBytes ? read(old) : { text: '' };
  const after = next && !sameBytes ? read(next) : { text: '' };
  const omitted = ('omitted' in before && before.omitted) || ('omitted' in after && after.omitted);
  const hunks =
    'text' in before && 'text' in after ? hunkLines(before.text, after.text, context) : [];

  const from = old ? quote(`a/${oldPath}`) : '/dev/null';
  const to = next ? quote(`b/${path}`) : '/dev/null';
  const names = hunks.length > 0 ? [`--- ${from}`, `+++ ${to}`] : [];
  const notice = omitted ? [`Binary files ${from} and ${to} differ`] : [];
  const edited = oldPath === path ? 'modified' : 'renamed';
  return {
    path,
    status: !old ? 'added' : !next ? 'deleted' : edited,
    old_path: oldPath === path ? undefined : oldPath,
    old_mode: old?.mode ?? null,
    new_mode: next?.mode ?? null,
    fingerprint: fingerprintOf(change),
    additions: hunks.filter((line) => line.startsWith('+')).length,
    deletions: hunks.filter((line) => line.startsWith('-')).length,
    omitted: omitted || null,
    patch: `${[...headerLines(change, oldPath), ...names, ...hunks, ...notice].join('\n')}\n`,
  };
}

/** Renders a changeset in git's format. A file that moved with its content intact is a rename. */
export function diffChanges(changes: readonly Change[], read: TextSource, context = 3): PathDiff[] {
  const deleted = new Map(changes.filter((it) => !it.new).map((it) => [it.old?.hash, it]));
  const movedFrom = new Map<Change, Change>();
  for (const change of changes.filter((it) => !it.old)) {
    const source = deleted.get(change.new?.hash);
    if (!source) continue;
    deleted.delete(change.new?.hash);
    movedFrom.set(change, source);
  }
  const sources = new Set(movedFrom.values());
  return changes
    .filter((change) => !sources.has(change))
    .map((change) => {
      const source = movedFrom.get(change);
      return diffOf(source ? { ...change, old: source.old } : change, read, context, source?.path);
    });
}
