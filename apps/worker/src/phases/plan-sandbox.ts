import { fileResourcesOf } from '@coppice/core/content';
import type { Project, Settings } from '@coppice/core/definitions';
import type { Plan } from '@coppice/core/plan';
import { isFinal } from '@coppice/core/plan';
import { loadBlobs, loadCatalog } from '@coppice/db';
import { Secrets } from '../isolation/secrets';
import { ProjectResources } from '../resources/project-resources';
import type { SandboxContext } from '../workspace/sandbox';
import { Sandbox } from '../workspace/sandbox';
import { isolationForPlan, listOwnServers } from './confinement';
import type { Machine } from './machine';

type Showing = Pick<SandboxContext, 'shownChanges' | 'ownChanges' | 'live' | 'signal'>;

export function reachResources(
  { pool, store }: Machine,
  { spec: { project } }: { spec: { project: Project } },
  signal: AbortSignal,
): ProjectResources {
  const mirror = pool.mirrorOf(fileResourcesOf(project).map(({ location }) => location));
  return new ProjectResources(project, { db: store.db, mirror, signal });
}

/** Whom a sandbox serves: a plan, or the test of a project. */
type Owner = Pick<SandboxContext, 'spec' | 'rootId' | 'attempt'> & { planId?: string };

/** A sandbox on a work tree from the pool. Its files are yet to be put in place. */
export async function takeSandboxFor(
  machine: Machine,
  { spec, rootId, attempt, planId }: Owner,
  settings: Settings,
  { mirror }: ProjectResources,
  showing: Showing,
): Promise<Sandbox> {
  const secrets = new Secrets(spec.project.secrets);
  const isolation = await isolationForPlan(
    machine,
    { settings, project: spec.project, signal: showing.signal },
    planId,
  );
  const ownServers = await listOwnServers(machine);
  await machine.pool.awaitIdle(mirror);
  return new Sandbox(machine.pool.take(mirror), secrets, {
    ...showing,
    spec,
    rootId,
    isolation,
    ownServers,
    loadContents: (hashes) => loadBlobs(machine.store.db, hashes),
    home: machine.home,
    setups: machine.setups,
    templates: machine.templates,
    attempt,
    commandSeconds: settings['sandbox.command-seconds'],
  });
}

/** Limits are about the machine and not the work, so a raised one rescues the plan that hit it. */
async function withPresentLimits({ store }: Machine, { spec }: Plan): Promise<Plan['spec']> {
  const present = (await loadCatalog(store.db)).find('project', spec.project.name);
  const { limits } = present?.body ?? spec.project;
  return { ...spec, project: { ...spec.project, limits } };
}

export async function takeSandbox(
  machine: Machine,
  plan: Plan,
  settings: Settings,
  resources: ProjectResources,
  showing: Showing,
): Promise<Sandbox> {
  const { id: planId, rootId } = plan;
  const spec = await withPresentLimits(machine, plan);
  const attempt = plan.content.base?.attempt ?? plan.attempt;
  return takeSandboxFor(machine, { spec, rootId, attempt, planId }, settings, resources, showing);
}

export async function giveBackSandbox(
  machine: Machine,
  plan: Plan,
  sandbox: Sandbox | undefined,
): Promise<void> {
  await sandbox?.close();
  if (sandbox) await machine.pool.giveBack(sandbox.tree);
  if (!plan.parentId && isFinal(plan)) await machine.templates.release(plan.id);
}
