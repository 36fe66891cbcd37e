import { clip } from '@coppice/core/base';
import type { Workspace } from '../../workspace/workspace';

export const AGENTS_FILE = 'AGENTS.md';

export async function readAgentsFile(
  workspace: Workspace,
  room: number,
): Promise<string | undefined> {
  let content = await workspace.read(AGENTS_FILE);
  // It is often a link to a file beside it that another tool reads.
  if (content?.mode === '120000') {
    const linked = content.bytes.toString();
    content = workspace.paths().includes(linked) ? await workspace.read(linked) : null;
  }
  return content ? clip(workspace.secrets.redact(content.bytes.toString()), room) : undefined;
}
