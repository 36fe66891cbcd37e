import type { Revisions } from '@coppice/core/content';
import { landedResults } from '@coppice/core/plan';
import { requireRecentGit } from '../git/git';
import type { Job } from './job';

/** Where the resources stand now. One that the plan has landed in keeps its revision, or its change would be made twice. */
export async function readRevisions({ plan, resources }: Job): Promise<Revisions> {
  await requireRecentGit();
  const landed = landedResults(plan).flatMap(({ resource, base }) =>
    base ? [[resource, base]] : [],
  );
  const revisions = await resources.revisions(Object.fromEntries(landed));
  await resources.view(revisions);
  return revisions;
}
