import { foldersOf } from '@coppice/core/base';
import { MAX_FILE_BYTES } from '@coppice/core/content';
import { type Replacement, toEdit } from '../files/edits';
import type { Refusal, Workspace } from '../workspace/workspace';
import { badCall, type Call, type ToolOutcome } from './tool';

const UNCHANGED = 'The file was exactly so already. If the step is done, call finish.';

export function adviceOn({ kind, message }: Refusal): string {
  const way =
    kind === 'outside' ? ' If the step cannot be done without it, call request_paths.' : '';
  return `${message}${way}`;
}

async function requireWritable(
  workspace: Workspace,
  { path, new: content }: Replacement,
): Promise<void> {
  const obstacle = await workspace.findObstacle(path);
  if (obstacle) throw badCall(obstacle);
  if (content && content.bytes.length > MAX_FILE_BYTES)
    throw badCall(`${path} would be too large.`);
  for (const folder of foldersOf(path)) {
    const stats = await workspace.stat(folder);
    if (stats && stats.kind !== 'folder')
      throw badCall(`${folder} is a file, so it cannot hold ${path}.`);
  }
}

/** Makes all of the replacements, or refuses and makes none. `note` is told even if nothing changes. */
export async function save(
  call: Call,
  replacements: Replacement[],
  output: string,
  note = '',
): Promise<ToolOutcome> {
  if (!call.limits) throw badCall('Nothing can be written here.');
  const { workspace } = call;
  const edit = toEdit(replacements);
  const refusal = workspace.judge(edit, call.limits);
  if (refusal) throw badCall(`Nothing was changed. ${adviceOn(refusal)}`);
  for (const replacement of replacements) await requireWritable(workspace, replacement);
  await workspace.write(edit);
  return { kind: 'result', output: (edit.changes.length > 0 ? output : UNCHANGED) + note, edit };
}
