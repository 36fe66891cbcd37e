import { hashPatch, pathsOf, prefixOf, resourceAt } from '@coppice/core/content';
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
  return { lines: await hashReviewedLines(job), paths: pathsOf(job.changeset).slice(0, MAX_PATHS) };
}

/** Undefined unless the changeset was rebuilt because the target moved under an approved one. */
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
  return { lines: await hashReviewedLines(job), causes };
}
