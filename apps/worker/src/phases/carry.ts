import { between, fileChanges } from '@coppice/core/content';
import { netChanges } from '@coppice/core/plan';
import { loadChain } from '@coppice/db';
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
