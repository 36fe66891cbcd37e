import { advise, CoppiceError } from '@coppice/core/base';
import { between, fileChanges } from '@coppice/core/content';
import { netChanges } from '@coppice/core/plan';
import { loadChain } from '@coppice/db';
import { diffTrees } from '../git/objects';
import { fromDisk } from '../git/view';
import type { Job } from './job';
import { readRevisions } from './revisions';

/** Ends a rework's rebuild: finds how it differs from what landed, and where the resources stand today. */
export async function carryOver(job: Job): Promise<void> {
  const { db, plan, content } = job;
  const landed = netChanges(await loadChain(db, plan.links.rework?.landed ?? null));
  // SQL that has landed is part of today's databases, so any in the content is new.
  const changes = between(fileChanges(plan.spec.project, landed), content);
  await job.report({ type: 'carried', revisions: await readRevisions(job), changes });
}

/** Work on a branch of its own, or in a pull request, is not there to be changed until it is merged. */
export async function requireLandedWork(job: Job): Promise<void> {
  const { db, plan, resources } = job;
  const landed = fileChanges(
    plan.spec.project,
    netChanges(await loadChain(db, plan.links.rework?.landed ?? null)),
  );
  if (landed.length === 0) return;
  const [then, now] = [await job.view(), await resources.view(await readRevisions(job))];
  const moved = new Set(
    (await diffTrees(resources.mirror.git, then.commit, now.commit)).map(({ path }) =>
      fromDisk(now, path),
    ),
  );
  if (landed.some(({ path }) => moved.has(path))) return;
  const summary = `None of the changes of the plan ${plan.links.follows} is in its target: they have not been merged, or have been taken back already.`;
  throw new CoppiceError(
    'conflict',
    advise(summary, { do: 'resume', plan_id: plan.id, after: 'Merge them' }, '\n'),
  );
}
