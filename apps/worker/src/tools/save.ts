import { foldersOf, MAX_FILE_BYTES } from '@coppice/core';
import { editOf, type Replacement } from '../sandbox/edits';
import type { Refusal } from '../sandbox/sandbox';
import type { WorkTree } from '../sandbox/work-tree';
import { badCall, type Call, type ToolOutcome } from './tool';

const UNCHANGED = 'The file was exactly so already. If the step is done, call finish.';

export function adviceOn({ kind, message }: Refusal): string {
  const way =
    kind === 'outside' ? ' If the step cannot be done without it, call request_revision.' : '';
  return `${message}${way}`;
}

async function requireWritable(tree: WorkTree, { path, new: content }: Replacement): Promise<void> {
  const submodule = tree.submoduleOf(path);
  if (submodule) throw badCall(`${submodule} is a submodule, and cannot be changed from here.`);
  if (await tree.isIgnored(path))
    throw badCall(`Git ignores ${path}, so a change to it would not be kept.`);
  if (content && content.bytes.length > MAX_FILE_BYTES)
    throw badCall(`${path} would be too large.`);
  for (const folder of foldersOf(path)) {
    const stats = await tree.files.stat(folder);
    if (stats && !stats.isDirectory())
      throw badCall(`${folder} is a file, so it cannot hold ${path}.`);
  }
}

/** Makes all of the replacements, or refuses and makes none. */
export async function save(
  call: Call,
  replacements: Replacement[],
  output: string,
): Promise<ToolOutcome> {
  if (!call.limits) throw badCall('Nothing can be written here.');
  const sandbox = await call.job.sandbox();
  const edit = editOf(replacements);
  const refusal = sandbox.judge(edit, call.limits);
  if (refusal) throw badCall(`Nothing was changed. ${adviceOn(refusal)}`);
  for (const replacement of replacements) await requireWritable(sandbox.tree, replacement);
  await sandbox.tree.write(edit);
  return { kind: 'result', output: edit.changes.length > 0 ? output : UNCHANGED, edit };
}
