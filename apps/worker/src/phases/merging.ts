import {
  between,
  type Change,
  combine,
  foldersOf,
  hashesOf,
  mergesBy,
  pathsOf,
  sameVersion,
} from '@coppice/core';
import { saveBlobs } from '@coppice/db';
import type { Job } from '../job';
import { mergeThreeWay } from '../resources/git/merge';

export type Merged = { changes: Change[] } | { conflicts: string[] };

/** Those of `changes` that touch a path of `others`, or need a folder where those have a file. */
function overlapping(changes: readonly Change[], others: readonly Change[]): Change[] {
  const files = new Set(pathsOf(others));
  const folders = new Set(pathsOf(others).flatMap(foldersOf));
  return changes.filter(
    ({ path }) => folders.has(path) || [...foldersOf(path), path].some((it) => files.has(it)),
  );
}

/** Fits what a child changed, starting from `base`, onto its parent's content as it is now. */
export async function mergeChanges(job: Job, base: Change[], changes: Change[]): Promise<Merged> {
  const { project } = job.plan.spec;
  const { content } = job;
  const meanwhile = between(base, content);
  const clashes = overlapping(changes, meanwhile);
  const byLine = ({ path }: Change): boolean => mergesBy(project, path) === 'line';
  // Two children may well write the same file. Running the same SQL twice is another matter.
  const isAgreed = ({ path, new: next }: Change): boolean =>
    mergesBy(project, path) === 'file' &&
    meanwhile.some((it) => it.path === path && sameVersion(it.new, next));
  const conflicts = clashes.filter((change) => !byLine(change) && !isAgreed(change));
  if (conflicts.length > 0) return { conflicts: pathsOf(conflicts) };

  const whole = changes.filter((change) => !byLine(change) && !clashes.includes(change));
  if (!clashes.some(byLine)) return { changes: combine([...whole, ...changes.filter(byLine)]) };

  const sides = {
    base: base.filter(byLine),
    ours: content.filter(byLine),
    theirs: combine([...base, ...changes]).filter(byLine),
  };
  const contents = await job.loadContents(hashesOf(Object.values(sides).flat()));
  const view = await job.view();
  const merged = await mergeThreeWay(job.workspace.mirror.git, { ...sides, view, contents });
  if (merged.kind === 'conflict') return { conflicts: merged.paths };
  await saveBlobs(job.db, merged.edit.contents);
  return { changes: combine([...whole, ...merged.edit.changes]) };
}
