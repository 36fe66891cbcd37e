import { findReplacedLines, hashPatch, pathsOf, prefixOf, resourceAt } from '@coppice/core/content';
import type { AfterDrift } from '@coppice/core/lifecycle';
import type { Reviewed } from '@coppice/core/plan';
import { currentContent } from '@coppice/core/plan';
import { loadTexts } from '@coppice/db';
import type { Job } from './job';

// What lets an approval outlive a moved target.

/** They serve only to say who else changed them. */
const MAX_PATHS = 200;

/** A hash of the changed lines and of those around them: all that a reviewer saw. */
export async function hashReviewedLines({ db, changeset }: Job): Promise<string> {
  return hashPatch(changeset, await loadTexts(db, changeset), { withContext: true });
}

export async function describeReviewed(job: Job): Promise<Reviewed> {
  const changes = job.changeset.slice(0, MAX_PATHS);
  const lines = await hashReviewedLines(job);
  return { lines, paths: pathsOf(changes), bases: changes.map(({ old }) => old) };
}

/** Where the changeset now replaces what others have written since it was reviewed. */
async function findReplaced(
  { db, changeset }: Job,
  { paths, bases = [] }: Reviewed,
): Promise<string[]> {
  const moved = changeset.flatMap((change) => {
    const base = bases[paths.indexOf(change.path)];
    return base === undefined || base?.hash === change.old?.hash ? [] : { ...change, base };
  });
  const read = await loadTexts(db, [...moved, ...moved.map((it) => ({ ...it, old: it.base }))]);
  return moved.flatMap((change) => {
    const [reviewed, now, result] = [change.base, change.old, change.new].map((version) => {
      const content = version ? read(version) : { text: '' };
      return 'text' in content ? content.text : undefined;
    });
    if (reviewed === undefined || now === undefined || result === undefined) return change.path;
    const lines = findReplacedLines({ reviewed, moved: now, result });
    return lines?.slice(0, 1).map((line) => `${change.path}:${line}`) ?? change.path;
  });
}

/** Undefined unless the target has moved under a changeset of this plan that was approved. */
export async function describeAfterDrift(job: Job): Promise<AfterDrift | undefined> {
  const { beforeDrift } = job.plan.review;
  if (!beforeDrift) return undefined;
  const { project } = job.plan.spec;
  const { revisions } = currentContent(job.plan);
  const causes: string[] = [];
  for (const resource of project.resources) {
    const [from, to] = [beforeDrift.revisions[resource.name], revisions[resource.name]];
    const own = beforeDrift.paths.filter((path) => resourceAt(project, path) === resource);
    const paths = own.map((path) => path.slice(prefixOf(project, resource).length));
    if (!from || !to || from === to || paths.length === 0) continue;
    causes.push(...((await job.resources.driverOf(resource).whoChanged?.(from, to, paths)) ?? []));
  }
  const replaces = await findReplaced(job, beforeDrift);
  return { lines: await hashReviewedLines(job), causes, replaces };
}
