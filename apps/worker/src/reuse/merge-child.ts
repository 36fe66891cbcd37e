import { foldersOf } from '@coppice/core/base';
import {
  between,
  type Change,
  combine,
  hashesOf,
  mergesBy,
  pathsOf,
  sameVersion,
} from '@coppice/core/content';
import { saveBlobs } from '@coppice/db';
import { mergeThreeWay } from '../git/merge';
import type { PlanContent } from './plan-content';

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
export async function mergeChanges(
  present: PlanContent,
  base: Change[],
  changes: Change[],
): Promise<Merged> {
  const { project } = present.plan.spec;
  const { content } = present;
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
  const contents = await present.loadContents(hashesOf(Object.values(sides).flat()));
  const view = await present.view();
  const merged = await mergeThreeWay(present.resources.mirror.git, { ...sides, view, contents });
  if (merged.kind === 'conflict') return { conflicts: merged.paths };
  await saveBlobs(present.db, merged.edit.contents);
  return { changes: combine([...whole, ...merged.edit.changes]) };
}
