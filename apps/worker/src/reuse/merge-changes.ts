import type { WriteLimits } from '@coppice/core/base';
import { clip, foldersOf, isWithin } from '@coppice/core/base';
import type { Change } from '@coppice/core/content';
import { hashesOf, pathsOf, sameVersion } from '@coppice/core/content';
import type { Replacement } from '../files/edits';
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

/** Puts recorded changes onto the files as they are now. */
export async function mergeRecorded(
  recorded: readonly Change[],
  limits: WriteLimits | null,
  io: ReplayIo,
): Promise<MergedChanges> {
  const { workspace } = io;
  const contents = await io.loadContents(hashesOf(recorded));
  const moved: string[] = [];
  const lost: string[] = [];
  const replacements: Replacement[] = [];
  for (const change of recorded) {
    const present = await workspace.read(change.path);
    if (!sameVersion(versionOf(present), change.old)) moved.push(change.path);
    const { fitting, rejected } = await refit(change, present, contents);
    const objection =
      fitting &&
      ((await findObjection(workspace, fitting, limits)) ??
        (await findBlocker(workspace, fitting, recorded)));
    if (objection) lost.push(`Your change to ${change.path} is not in place: ${objection}`);
    else if (fitting) replacements.push(fitting);
    if (rejected) {
      const shown = clip(workspace.secrets.redact(rejected), MAX_SHOWN);
      lost.push(
        `This change of yours to ${change.path} is not in place, since the same part has changed under it:\n${shown}`,
      );
    }
  }
  const edit = toEdit(replacements);
  await workspace.write(edit);
  await io.stage(edit);
  return { changes: edit.changes, moved, lost };
}
