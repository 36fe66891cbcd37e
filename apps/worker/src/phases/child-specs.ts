import { hashOf } from '@coppice/core/base';
import { databasesOf } from '@coppice/core/content';
import { type ChildWork, isChildWork, type Work } from '@coppice/core/decisions';
import { type Catalog, qualify, resolveArguments, takesTasks } from '@coppice/core/definitions';
import type { Plan } from '@coppice/core/plan';
import {
  buildChildSpec,
  type ChildAction,
  type ChildActions,
  findChildAction,
  type PlanSpec,
  snapshotChildActions,
} from '@coppice/core/plan';
import { loadCatalog } from '@coppice/db';
import type { Job } from './job';

function findAction({ plan, tree }: Job, catalog: Catalog, name: string): ChildAction {
  const isChosen = tree.all.some(
    ({ work }) => work?.kind === 'child_action' && qualify(work.action) === qualify(name),
  );
  return findChildAction(catalog, plan, name, isChosen);
}

/** Refuses in Strategize a child that could not be started in Execute. */
export async function requireChildActions(
  job: Job,
  works: readonly Extract<Work, { kind: 'child_action' }>[],
): Promise<void> {
  if (works.length === 0) return;
  const catalog = await loadCatalog(job.db);
  for (const work of works)
    resolveArguments(findAction(job, catalog, work.action).action.inputs_schema, work.args);
}

/** Whether a child can carry out its step as that now stands. A new goal it can take, and another action it cannot. */
export function isSameAction({ plan, tree }: Job, key: string, { spec }: Plan): boolean {
  const { work } = tree.step(key);
  // A child with only a goal has its parent's action's name, and that goal as its description.
  const hasOnlyGoal = spec.action.name === plan.spec.action.name && !spec.action.reusable;
  if (work.kind !== 'child_action') return hasOnlyGoal;
  if (spec.action.name !== qualify(work.action)) return false;
  try {
    return (
      hashOf(resolveArguments(spec.action.inputs_schema, work.args)) === hashOf(spec.arguments)
    );
  } catch {
    // The action has been edited since, and these arguments are for its new form.
    return false;
  }
}

/** What the child plan of a step starts with. One that has an `earlier` spec keeps its action and actors. */
export async function childSpecOf(job: Job, key: string, earlier?: PlanSpec): Promise<PlanSpec> {
  const decision = job.tree.step(key);
  const { work } = decision;
  if (!isChildWork(work)) throw new Error(`The step "${key}" is not a child plan.`);
  const build = (named: ChildAction | undefined, childActions?: ChildActions): PlanSpec => ({
    ...buildChildSpec(job.plan, job.tree, { decision: { ...decision, work }, named }),
    childActions,
  });
  if (work.kind !== 'child_action') return build(undefined);
  if (earlier) return build(earlier, earlier.childActions);
  const catalog = await loadCatalog(job.db);
  const named = findAction(job, catalog, work.action);
  return build(named, snapshotChildActions(catalog, job.plan, named.actors));
}

/** Whether a child may run SQL that changes something. A playbook says so, and of a model only `writes` can. */
function mayChangeDatabase(
  job: Job,
  catalog: Catalog,
  work: ChildWork,
  seen: string[] = [],
): boolean {
  const { project, actors } = job.plan.spec;
  const named = work.kind === 'child_action' ? findAction(job, catalog, work.action) : undefined;
  const { strategy } = named?.actors ?? actors;
  if (named?.action.read_only || seen.includes(strategy.name)) return false;
  if (takesTasks(strategy)) {
    return databasesOf(project).some(({ name }) => work.writes?.includes(name) ?? true);
  }
  const below = strategy.steps.flatMap((step) => step.children ?? step.child ?? []);
  return (
    strategy.steps.some((step) => step.sql) ||
    below.some(({ action, args }) =>
      mayChangeDatabase(job, catalog, { kind: 'child_action', action, args, writes: work.writes }, [
        ...seen,
        strategy.name,
      ]),
    )
  );
}

/** Two changes to a database cannot be merged, so these children each start from the work of those before. */
export async function childrenInSequence(job: Job, keys: readonly string[]): Promise<string[]> {
  const { project, readOnly } = job.plan.spec;
  if (readOnly || keys.length === 0 || databasesOf(project).length === 0) return [];
  const catalog = await loadCatalog(job.db);
  return keys.filter((key) => {
    const { work } = job.tree.step(key);
    return isChildWork(work) && mayChangeDatabase(job, catalog, work);
  });
}
