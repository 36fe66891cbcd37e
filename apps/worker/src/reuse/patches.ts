import { diffChanges, textsFrom } from '@coppice/core/content';
import type { Edit, FileContent } from '../files/edits';
import { toEdit } from '../files/edits';

/** Changes as a patch for an actor to read, without git's headers. */
export function describeEdit({ changes, contents }: Edit, context = 2): string {
  return shortenPatch(
    diffChanges(changes, textsFrom(contents), context)
      .map(({ patch }) => patch)
      .join(''),
  );
}

function shortenPatch(patch: string): string {
  const header = /^diff --git .*\n(?:(?:index|new file mode|deleted file mode) .*\n)*(?=--- )/gm;
  return patch.replace(header, '').trimEnd();
}

/** How one text differs from another, as the hunks of a patch. */
export function describeTextChange(before: string, after: string): string {
  const asFile = (text: string): FileContent => ({
    mode: '100644',
    bytes: Buffer.from(`${text}\n`),
  });
  const patch = describeEdit(toEdit([{ path: 'text', old: asFile(before), new: asFile(after) }]));
  return patch.slice(Math.max(patch.indexOf('@@'), 0));
}
