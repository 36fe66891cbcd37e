import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withScratchFolder } from '../files/folder';
import { Git, UNCONFIGURED } from './git';

export interface FileMerge {
  /** Where the sides conflict, it has the lines of the winner. */
  merged: Buffer;
  /** Each conflict between markers, with the lines of all three sides. */
  conflicts: string[];
}

/** Longer than git's own, so that no file's text passes for a marker. */
const MARKER_SIZE = 13;
const CONFLICT = new RegExp(`^<{${MARKER_SIZE}} [\\s\\S]*?^>{${MARKER_SIZE}} .*`, 'gm');

/** Git's three-way merge of one file. `labels` name the sides in their order. Undefined if the file is binary. */
export function mergeFile(
  sides: Record<'ours' | 'base' | 'theirs', Buffer>,
  labels: readonly string[],
  winner: 'ours' | 'theirs' = 'ours',
): Promise<FileMerge | undefined> {
  return withScratchFolder(async (folder) => {
    for (const [name, bytes] of Object.entries(sides)) await writeFile(join(folder, name), bytes);
    const git = new Git(folder, UNCONFIGURED);
    const merge = (...flags: string[]) =>
      git.attempt(['merge-file', '--stdout', ...flags, 'ours', 'base', 'theirs']);
    const marked = await merge(
      '--diff3',
      `--marker-size=${MARKER_SIZE}`,
      ...labels.flatMap((label) => ['-L', label]),
    );
    if (marked.status === 0) return { merged: marked.output, conflicts: [] };
    const { status, output } = await merge(`--${winner}`);
    return status === 0
      ? { merged: output, conflicts: marked.output.toString().match(CONFLICT) ?? [] }
      : undefined;
  });
}
