import type { WriteLimits } from '@coppice/core/base';
import { clip, foldersOf, isWithin } from '@coppice/core/base';
import type { Change } from '@coppice/core/content';
import { hashesOf, pathsOf, sameVersion } from '@coppice/core/content';
import type { Edit, Replacement } from '../files/edits';
import { toEdit, versionOf } from '../files/edits';
import type { Workspace } from '../workspace/workspace';
import { refit } from './refit';
import type { ReplayIo } from './replayed';

export interface MergedChanges {
  /** The part that fitted. It is in the workspace, and staged. */
  changes: Change[];
  /** The paths that were not as the changes had found them. */
  moved: string[];
  /** What did not fit, each as a paragraph for the actor. */
  lost: string[];
}

const MAX_SHOWN = 4000;

/** Why a file cannot be put at its path, if a folder is there, or a file where it needs a folder. */
async function findBlocker(
  workspace: Workspace,
  { path, old, new: next }: Replacement,
  together: readonly Change[],
): Promise<string | undefined> {
  if (!next || old) return undefined;
  const removed = pathsOf(together.filter((change) => !change.new));
  for (const folder of foldersOf(path).filter((it) => !removed.includes(it))) {
    const facts = await workspace.stat(folder);
    if (facts && facts.kind !== 'folder') return `${folder} is a file.`;
  }
  if ((await workspace.stat(path))?.kind !== 'folder') return undefined;
  const isHeld = workspace.paths().some((it) => isWithin(it, path) && !removed.includes(it));
  return isHeld ? 'It is a folder now.' : undefined;
}

async function findObjection(
  workspace: Workspace,
  replacement: Replacement,
  limits: WriteLimits | null,
): Promise<string | undefined> {
  const refusal = limits && workspace.judge(toEdit([replacement]), limits);
  return refusal?.message ?? (await workspace.findObstacle(replacement.path));
}

/** Recorded changes, fitted onto the files as they are now. Nothing has been written. */
export interface Fitted {
  edit: Edit;
  moved: string[];
  /** Where the same part has changed under them, each with its lines. */
  conflicts: { path: string; lines: string }[];
  /** Those that may not be made at all. */
  refused: { path: string; why: string }[];
}

export async function fitChanges(
  recorded: readonly Change[],
  limits: WriteLimits | null,
  { workspace, loadContents }: Pick<ReplayIo, 'workspace' | 'loadContents'>,
  prefers?: 'recorded',
): Promise<Fitted> {
  const contents = await loadContents(hashesOf(recorded));
  const found: Omit<Fitted, 'edit'> = { moved: [], conflicts: [], refused: [] };
  const replacements: Replacement[] = [];
  for (const change of recorded) {
    const { path } = change;
    const present = await workspace.read(path);
    if (!sameVersion(versionOf(present), change.old)) found.moved.push(path);
    const { fitting, rejected } = await refit(change, present, contents, prefers);
    const why =
      fitting &&
      ((await findObjection(workspace, fitting, limits)) ??
        (await findBlocker(workspace, fitting, recorded)));
    if (why) found.refused.push({ path, why });
    else if (fitting) replacements.push(fitting);
    if (rejected)
      found.conflicts.push({ path, lines: clip(workspace.secrets.redact(rejected), MAX_SHOWN) });
  }
  return { ...found, edit: toEdit(replacements) };
}

/** Puts recorded changes onto the files as they are now. */
export async function mergeRecorded(
  recorded: readonly Change[],
  limits: WriteLimits | null,
  io: ReplayIo,
): Promise<MergedChanges> {
  const { edit, moved, conflicts, refused } = await fitChanges(recorded, limits, io);
  await io.workspace.write(edit);
  await io.stage(edit);
  const lost = [
    ...refused.map(({ path, why }) => `Your change to ${path} is not in place: ${why}`),
    ...conflicts.map(
      ({ path, lines }) =>
        `This change of yours to ${path} is not in place, since the same part has changed under it:\n${lines}`,
    ),
  ];
  return { changes: edit.changes, moved, lost };
}
