import type { ApiInputs, PlanView, UndoPreview } from '@coppice/core/api';
import { inheritActors, withPresentNames } from '@coppice/core/api';
import { CoppiceError, firstLine, hashOf, listSome } from '@coppice/core/base';
import { combine, fileChanges, pathsOf } from '@coppice/core/content';
import type { Decision } from '@coppice/core/decisions';
import type { Project } from '@coppice/core/definitions';
import { takesTasks } from '@coppice/core/definitions';
import type { CommandOf, Copy } from '@coppice/core/lifecycle';
import {
  findLandedWork,
  findUndone,
  stepsAfterCarry,
  whyNotFollowed,
} from '@coppice/core/lifecycle';
import type { Plan } from '@coppice/core/plan';
import {
  commitMessageOf,
  joinSql,
  landedResults,
  listSql,
  resolvesConflicts,
} from '@coppice/core/plan';
import type { Db } from '@coppice/db';
import {
  findPlan,
  linkFollowUp,
  loadCatalog,
  loadOwnChain,
  loadSqlOfSteps,
  loadTree,
  renewSpec,
  type Starter,
  startFollowUp,
  type Transition,
  transact,
} from '@coppice/db';
import type { Context } from '../routes/route';
import { storeAttachments } from './attachments';
import { decideAs } from './decide-as';
import { personOf, viewPlan } from './move';

type Inputs = ApiInputs['plans'];

function requireFollowable(plan: Plan): void {
  const objection = whyNotFollowed(plan);
  if (objection) throw new CoppiceError('conflict', objection);
}

export function starterOf(context: Context): Starter {
  return { by: personOf(context), rights: context.caller, audited: context.caller };
}

export async function follow(
  context: Context,
  { plan: reference, intent, attachments }: Inputs['follow'],
): Promise<PlanView> {
  const earlier = await findPlan(context.db, reference);
  requireFollowable(earlier);
  const started = await transact(context.store, earlier.id, async (transition) =>
    startFollowUp(transition, earlier, starterOf(context), {
      title: intent,
      goal: intent,
      budget: earlier.budget,
      attachments: await storeAttachments(transition.db, attachments),
    }),
  );
  return viewPlan(context, started);
}

function requireSameResources(earlier: Project, present: Project): void {
  const places = ({ resources }: Project): string =>
    hashOf(resources.map(({ name, location, folder }) => [name, location, folder]));
  if (places(earlier) !== places(present))
    throw new CoppiceError(
      'conflict',
      `The resources of ${present.name} have changed since, so that work cannot be rebuilt. Say what should change in a follow-up instead.`,
    );
}

/** Copies an applied root, ready to be rebuilt on its old base. */
async function startRework(
  context: Context,
  transition: Transition,
  earlier: Plan,
  title: string,
  how: Omit<CommandOf<'begin_rework'>, 'type'>,
): Promise<Copy> {
  requireFollowable(earlier);
  if (landedResults(earlier).length === 0)
    throw new CoppiceError(
      'conflict',
      'That plan landed nothing, so there is nothing to change or take back.',
    );
  if (resolvesConflicts(earlier.spec))
    throw new CoppiceError(
      'conflict',
      'That round resolved conflicts, and rebuilding it would bring their markers back. Say what should change in a follow-up instead.',
    );
  const starter = starterOf(context);
  const { spec: today, round } = await renewSpec(transition, earlier, starter, earlier.spec.action);
  requireSameResources(earlier.spec.project, today.project);
  const catalog = await loadCatalog(transition.db);
  const { goal, definitionOfDone, earlierPlan } = earlier.spec;
  const copy = await transition.copy(earlier.id, {
    by: personOf(context),
    round,
    follows: earlier.id,
    adapt: (spec, isRoot) =>
      isRoot
        ? { ...today, title: firstLine(title, 200), goal, definitionOfDone, earlierPlan }
        : {
            ...spec,
            project: today.project,
            profile: today.profile,
            actors: inheritActors(
              catalog,
              withPresentNames(catalog, spec, earlier.createdAt).actors,
            ),
          },
  });
  await transition.decide(copy.outcome.plan.id, { type: 'begin_rework', ...how });
  await linkFollowUp(transition, earlier, starter, copy.outcome.plan);
  return copy;
}

function requireOnOldBase(plan: Plan, keys: readonly string[]): void {
  const late = keys.find((key) => stepsAfterCarry(plan).includes(key));
  if (late)
    throw new CoppiceError(
      'invalid',
      `"${late}" was done after the rest had been merged, and cannot be rebuilt with it. Undo the whole plan, or say what should change in a follow-up.`,
    );
}

/** Makes the correction in a rework of the decision's applied tree. Returns the new root's id. */
export async function correctLanded(
  context: Context,
  transition: Transition,
  decision: Decision,
  command: CommandOf<'correct'>,
): Promise<string> {
  const earlier = await transition.load((await transition.load(decision.plan_id)).rootId);
  if (decision.plan_id === earlier.id) requireOnOldBase(earlier, [decision.key]);
  const title = `Change "${decision.key}": ${firstLine(command.choose ?? command.guidance ?? '')}`;
  const { ids, outcome } = await startRework(context, transition, earlier, title, {
    rework: { ...findLandedWork(earlier, false), undone: [], isUndo: false },
  });
  const [planId, decisionId] = [ids.get(decision.plan_id), ids.get(decision.decision_id)];
  if (!planId || !decisionId)
    throw new CoppiceError('conflict', 'That child plan has been replaced by another.');
  await decideAs(transition, context.caller, planId, { ...command, decisionId });
  return outcome.plan.id;
}

async function findUndoing(db: Db, plan: Plan, keys: readonly string[]) {
  requireFollowable(plan);
  const undone = findUndone(await loadTree(db, plan.id), keys).map(({ key }) => key);
  if (keys.length > 0) requireOnOldBase(plan, undone);
  const landed = findLandedWork(plan, keys.length === 0);
  const chain = await loadOwnChain(db, plan, landed.landed);
  const changes = chain.flatMap((it) => (undone.includes(it.step ?? '') ? it.changes : []));
  const { project } = plan.spec;
  const own = await loadSqlOfSteps(db, plan);
  // To undo a rework is to undo what it added. To undo a step of it is to undo all that the step has done.
  const sql = listSql(keys.length > 0 ? joinSql(plan.links.landedSql, own) : own, undone);
  const preview: UndoPreview = {
    steps: plan.steps.map(({ key }) => key).filter((key) => undone.includes(key)),
    files: pathsOf(combine(fileChanges(project, changes))),
    sql,
    asks_for_sql: sql.length > 0 && takesTasks(plan.spec.actors.execution),
  };
  return { preview, rework: { ...landed, undone, isUndo: true } };
}

export async function previewUndo(
  { db }: Context,
  { plan, steps = [] }: Inputs['undo'],
): Promise<UndoPreview> {
  return (await findUndoing(db, await findPlan(db, plan), steps)).preview;
}

export async function undo(
  context: Context,
  { plan: reference, steps = [] }: Inputs['undo'],
): Promise<PlanView> {
  const earlier = await findPlan(context.db, reference);
  const { preview, rework } = await findUndoing(context.db, earlier, steps);
  const subject = firstLine(commitMessageOf(earlier) ?? earlier.spec.title);
  const title =
    steps.length > 0 ? `Undo ${listSome(preview.steps, 3)} of "${subject}"` : `Undo "${subject}"`;
  const sql = preview.sql.map((it) => `-- ${it.resource}\n${it.sql}`).join('\n') || undefined;
  const started = await transact(context.store, earlier.id, async (transition) => {
    const { outcome } = await startRework(context, transition, earlier, title, { rework, sql });
    return transition.load(outcome.plan.id);
  });
  return viewPlan(context, started);
}
