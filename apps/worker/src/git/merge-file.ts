import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withScratchFolder } from '../files/folder';
import { Git, UNCONFIGURED } from './git';

export interface FileMerge {
  /** Where the sides conflict, it has the lines of `ours`. */
  merged: Buffer;
  /** The same with the lines of `theirs` there. It equals `merged` if nothing conflicts. */
  wanted: Buffer;
}

/** Git's three-way merge of one file. Undefined if the file is binary. */
export function mergeFile(
  sides: Record<'ours' | 'base' | 'theirs', Buffer>,
): Promise<FileMerge | undefined> {
  return withScratchFolder(async (folder) => {
    for (const [name, bytes] of Object.entries(sides)) await writeFile(join(folder, name), bytes);
    const git = new Git(folder, UNCONFIGURED);
    const favour = (side: string) =>
      git.attempt(['merge-file', '--stdout', `--${side}`, 'ours', 'base', 'theirs']);
    const [ours, theirs] = await Promise.all([favour('ours'), favour('theirs')]);
    return ours.status === 0 && theirs.status === 0
      ? { merged: ours.output, wanted: theirs.output }
      : undefined;
  });
}
