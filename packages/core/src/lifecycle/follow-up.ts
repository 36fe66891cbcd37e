import { CoppiceError } from '../base/errors';
import { clip, count, firstLine, suggest } from '../base/text';
import { fileChanges } from '../content/layout';
import type { Decision, Draft } from '../decisions/decision';
import { isStep } from '../decisions/decision';
import { findDownstream } from '../decisions/impact';
import type { DecisionTree } from '../decisions/tree';
import { isCarry } from '../decisions/work';
import { takesTasks } from '../definitions/actor-kinds';
import { ROOT_KEY } from '../definitions/names';
import type { Rework } from '../plan/links';
import { CARRY_KEY } from '../plan/links';
import type { Plan } from '../plan/plan';
import { newStep } from '../plan/step';
import type { CommandOf } from './commands';
import { describeStanding } from './standing';
import { abandonChild } from './steps';
import type { TransitionBuilder } from './transition-builder';

// Work on a plan that has been applied. That plan stays as it is, and a new one is linked to it.

/** Why nothing can follow a plan, if nothing can. */
export function whyNotFollowed(plan: Plan): string | undefined {
  if (plan.parentId) return `Only a root plan can be followed up: ${plan.rootId}.`;
  return plan.status.state === 'applied'
    ? undefined
    : `Only an applied plan can be followed up, and ${describeStanding(plan)}.`;
}

export function noteFollowUp(
  transition: TransitionBuilder,
  { by, id, title }: CommandOf<'follow'>,
): void {
  const objection = whyNotFollowed(transition.plan);
  if (objection) transition.refuse(objection);
  transition.plan.links.followedBy.push(id);
  transition.announce('followed', `Started the follow-up "${firstLine(title)}"`, {
    by,
    detail: id,
  });
}

/** The steps, all that carry them out or need them, and any choice that rests on those. With no keys, the whole strategy. */
export function findUndone(tree: DecisionTree, keys: readonly string[]): Decision[] {
  if (keys.length === 0)
    return tree.all.filter(
      (it) => it.key !== ROOT_KEY && it.decision_type !== 'invariant_enforced',
    );
  const known = tree.all.filter((it) => isStep(it) && !isCarry(it.work)).map(({ key }) => key);
  const unknown = keys.find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new CoppiceError(
      'not_found',
      `The plan has no step "${unknown}".${suggest(unknown, known)}`,
    );
  return [...new Set(keys.flatMap((key) => [...findDownstream(tree, tree.get(key))]))];
}

/** The steps that a rework took on today's files. They have no place on the old base. */
export function stepsAfterCarry({ steps }: Plan): string[] {
  const at = steps.findIndex(({ key }) => key === CARRY_KEY);
  return at < 0 ? [] : steps.slice(at).map(({ key }) => key);
}

/** What a rework of a landed plan rebuilds on, and compares with. A rework of a rework goes back to the same old base. */
export function findLandedWork(
  { content, links }: Plan,
  isWholeUndo: boolean,
): Pick<Rework, 'revisions' | 'landed'> {
  if (links.rework && content.carried && !isWholeUndo)
    return { revisions: links.rework.revisions, landed: content.carried.rebuilt };
  return { revisions: content.base?.revisions ?? {}, landed: content.head };
}

function removeSteps(transition: TransitionBuilder, gone: readonly Decision[]): void {
  const { plan, tree } = transition;
  transition.supersede(gone, tree.root.decision_id);
  for (const step of plan.steps.filter(({ key }) => !tree.find(key)))
    abandonChild(transition, step);
  plan.steps = plan.steps.filter(({ key }) => tree.find(key));
  plan.messages = plan.messages.filter(({ step }) => step === null || tree.find(step));
}

function addStep(transition: TransitionBuilder, draft: Omit<Draft, 'type' | 'confidence'>): void {
  const { key, decision_id } = transition.record(
    { ...draft, type: 'user_intervention', confidence: 1 },
    { origin: 'strategy', actor: 'system' },
  );
  transition.plan.steps.push(newStep(key, decision_id));
}

/** SQL only goes forward, so taking it back is new work. */
function askForForwardSql(transition: TransitionBuilder, sql: string): void {
  if (!takesTasks(transition.plan.spec.actors.execution)) return;
  const instructions = `The work that ran this SQL is being taken back. The SQL has landed, and cannot be undone:\n${clip(sql, 20_000)}\nWith run_sql, bring the database as near to how it was as can be done. If that would destroy data that people may want, ask first. Say in "incomplete" what cannot be restored.`;
  addStep(transition, {
    key: transition.freshKey('forward-sql'),
    question: 'What becomes of the SQL that has landed?',
    chosen: 'New SQL takes it back, as far as that can be done',
    work: { kind: 'instructions', instructions, writes: [] },
  });
}

/** Turns a copy of a landed plan into its rework. A correction, if there is one, comes next. */
export function beginRework(
  transition: TransitionBuilder,
  { rework, sql }: CommandOf<'begin_rework'>,
): void {
  const { plan, tree } = transition;
  const late = stepsAfterCarry(plan).flatMap((key) => [...tree.subtree(tree.get(key))]);
  removeSteps(transition, [
    ...new Set([...late, ...rework.undone.flatMap((key) => tree.find(key) ?? [])]),
  ]);
  plan.links.rework = {
    ...rework,
    undone: [...(plan.links.rework?.undone ?? []), ...rework.undone],
  };
  plan.content.base = { revisions: rework.revisions, attempt: plan.attempt, checkpoint: null };
  if (rework.isUndo)
    plan.strategy = { ...plan.strategy, summary: `${plan.spec.title}.`, estimate: null };
  addStep(transition, {
    key: CARRY_KEY,
    question: 'How does the change reach the files as they are today?',
    chosen: "Merge the difference from what landed onto today's files",
    work: { kind: 'carry' },
  });
  if (sql) askForForwardSql(transition, sql);
}

/** The rebuild is done. The plan moves to today's base, where the carry's step puts the difference in place. */
export function carryOver(
  transition: TransitionBuilder,
  { revisions, changes }: CommandOf<'carried'>,
): void {
  const { plan } = transition;
  const files = fileChanges(plan.spec.project, changes);
  plan.content = {
    ...plan.content,
    base: { revisions, attempt: plan.attempt, checkpoint: null },
    head: null,
    carried: { rebuilt: plan.content.head, changes: files },
  };
  const sql = changes.filter((change) => !files.includes(change));
  if (sql.length > 0)
    transition.checkpoint('carried', transition.step(CARRY_KEY), { changes: sql });
  transition.announce('carried', `${count(changes.length, 'file')} would differ from what landed`);
  // The worker's sandbox is of the old base.
  transition.makeDue('processing');
}
