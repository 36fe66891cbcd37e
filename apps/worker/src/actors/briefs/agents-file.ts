import { posix } from 'node:path';
import { clip } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { Workspace } from '../../workspace/workspace';

export const AGENTS_FILE = 'AGENTS.md';

/** The repository's instructions for agents, and the paths that reading them saw. */
export async function readAgentsFile(
  workspace: Workspace,
  room: number,
): Promise<{ text?: string; observed: Observation[] }> {
  const paths = [AGENTS_FILE];
  let content = await workspace.read(AGENTS_FILE);
  // It is often a link to a file beside it that another tool reads.
  if (content?.mode === '120000') {
    const linked = posix.normalize(content.bytes.toString());
    paths.push(linked);
    content = workspace.paths().includes(linked) ? await workspace.read(linked) : null;
  }
  const text = content ? clip(workspace.secrets.redact(content.bytes.toString()), room) : undefined;
  return { text, observed: paths.map((path) => ({ kind: 'file', path })) };
}
