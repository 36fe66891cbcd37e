import {
  buildChildSpec,
  isChildWork,
  type PlanSpec,
  resolveArguments,
  type Work,
} from '@coppice/core';
import { loadCatalog } from '@coppice/db';
import type { Job } from '../job';

/** Refuses in Strategize a child that could not be started in Execute. */
export async function requireChildAction(
  job: Job,
  works: readonly Extract<Work, { kind: 'child_action' }>[],
): Promise<void> {
  if (works.length === 0) return;
  const catalog = await loadCatalog(job.db);
  for (const work of works)
    resolveArguments(catalog.childAction(work.action).action.inputs_schema, work.args);
}

/** What the child plan of a step starts with. */
export async function childSpecOf(job: Job, key: string): Promise<PlanSpec> {
  const decision = job.tree.step(key);
  const { work } = decision;
  if (!isChildWork(work)) throw new Error(`The step "${key}" is not a child plan.`);
  const named =
    work.kind === 'child_action' ? (await loadCatalog(job.db)).childAction(work.action) : undefined;
  return buildChildSpec(job.plan, job.tree, { decision: { ...decision, work }, named });
}
