import type { Change } from '@coppice/core/content';
import type { Project } from '@coppice/core/definitions';
import type { Plan } from '@coppice/core/plan';
import { currentContent, netChanges } from '@coppice/core/plan';
import type { ProjectJob, SideJob } from '@coppice/db';
import { loadChain, loadPlan } from '@coppice/db';
import type { View } from '../git/view';
import type { ProjectResources } from '../resources/project-resources';
import type { Machine } from './machine';
import { reachResources } from './plan-sandbox';
import { loadStoredSecrets } from './stored-secrets';

/** A plan as a side job finds it. */
export interface SideWork {
  machine: Machine;
  job: SideJob;
  plan: Plan;
  resources: ProjectResources;
  view: View;
  /** Its content, as changes to the view, and those of them that are its own. */
  content: Change[];
  changeset: Change[];
  signal: AbortSignal;
}

/** A project as a side job finds it, with the files of its base. */
export interface ProjectWork extends Pick<SideWork, 'machine' | 'resources' | 'view' | 'signal'> {
  job: ProjectJob;
  project: Project;
}

/** The job may do better later, as after a rate limit. */
export class TryLater extends Error {
  constructor(
    message: string,
    readonly afterMs = 5000,
  ) {
    super(message);
  }
}

export async function loadSideWork(
  machine: Machine,
  job: SideJob,
  signal: AbortSignal,
): Promise<SideWork> {
  const { db } = machine.store;
  await loadStoredSecrets(machine);
  const plan = await loadPlan(db, job.planId);
  const resources = reachResources(machine, plan, signal);
  const chain = await loadChain(db, plan.content.base && currentContent(plan).checkpoint);
  const view = await resources.view(
    plan.content.base?.revisions ?? (await resources.revisions({})),
  );
  const changeset = netChanges(chain.filter(({ planId }) => planId === plan.id));
  return { machine, job, plan, resources, view, content: netChanges(chain), changeset, signal };
}

export async function loadProjectWork(
  machine: Machine,
  job: ProjectJob,
  signal: AbortSignal,
): Promise<ProjectWork> {
  await loadStoredSecrets(machine);
  const { project } = job.input;
  const resources = reachResources(machine, { spec: { project } }, signal);
  const view = await resources.view(await resources.revisions({}));
  return { machine, job, project, resources, view, signal };
}
