import { type Person, SYSTEM } from '../base/person';
import { adviseInWords } from '../base/terminal-wording';
import { journalPosition, wasMadeIn } from '../decisions/decision';
import { isResumable } from '../decisions/work';
import type { Checkpoint, Version } from '../plan/checkpoint';
import type { Plan } from '../plan/plan';
import { childIdsOf, isFinished, type Step } from '../plan/step';
import type { CommandOf } from './commands';
import { requireOpen } from './standing';
import { discardRun, dropFixesFrom, voidChecks } from './steps';
import type { TransitionBuilder } from './transition-builder';
import { copyRestorableState, saveVersion } from './versions';

/** Whether rolling back to the checkpoint leaves a step other than it is now. */
export function isUndoneBy(checkpoint: Checkpoint, step: Step): boolean {
  const { version, seq } = checkpoint;
  if (!version && step.isAhead) return true;
  if (!version)
    return step.startedSeq !== null && (step.endedSeq ?? Number.POSITIVE_INFINITY) > seq;
  const then = version.steps.find(({ key }) => key === step.key);
  return (
    !then ||
    then.run?.journal !== step.run?.journal ||
    then.effect !== step.effect ||
    then.child?.id !== step.child?.id ||
    then.summary !== step.summary
  );
}

/** The steps that lose work by a rollback to the checkpoint, and those that get finished work back. */
export function stepsMovedBy(
  checkpoint: Checkpoint,
  { steps }: Plan,
): { steps: string[]; restored: string[] } {
  const differing = steps.filter((step) => isUndoneBy(checkpoint, step)).map(({ key }) => key);
  const restored = (checkpoint.version?.steps ?? [])
    .filter(isFinished)
    .map(({ key }) => key)
    .filter((key) => differing.includes(key) || !steps.some((step) => step.key === key));
  return { steps: differing.filter((key) => !restored.includes(key)), restored };
}

/** Whether a checkpoint is within work that its step has since dropped, to start over. */
export function isAbandoned({ step: key, seq, version }: Checkpoint, plan: Plan): boolean {
  const step = plan.steps.find((it) => it.key === key);
  return !version && step?.reuse === 'fresh' && step.run !== null && seq < (step.startedSeq ?? 0);
}

/** The children that rolling back to the checkpoint sets aside. */
export function childrenUndoneBy(checkpoint: Checkpoint, plan: Plan): string[] {
  const { version } = checkpoint;
  if (version) return childIdsOf(plan).filter((id) => !childIdsOf(version).includes(id));
  return childIdsOf({ steps: plan.steps.filter((step) => isUndoneBy(checkpoint, step)) });
}

/** Has the step go on from its journal as a new run, since a run never changes once it has ended. */
function continueRun(transition: TransitionBuilder, step: Step): void {
  if (!step.run) return;
  const id = transition.situation.newId();
  transition.outcome.runs.push({ kind: 'continued', id, continues: step.run.id });
  step.run = { id, journal: step.run.journal };
}

function reopenRun(transition: TransitionBuilder, step: Step): void {
  continueRun(transition, step);
  step.status = 'running';
  step.summary = null;
  step.incomplete = null;
  step.stop = null;
  step.endedSeq = null;
}

function rewind(transition: TransitionBuilder, checkpoint: Checkpoint, by: string): void {
  const { plan, tree } = transition;
  const { seq } = checkpoint;
  const later = tree.all.filter(
    (it) => it.origin === 'execution' && wasMadeIn(it, plan.id) && journalPosition(it) >= seq,
  );
  const firstUndone = plan.steps.findIndex((step) => isUndoneBy(checkpoint, step));
  // Only a conversation has a middle to go on from.
  const isOpen = (step: Step): boolean =>
    isResumable(tree.step(step.key).work) && (step.startedSeq ?? seq + 1) <= seq;

  for (const step of plan.steps.filter((it) => isUndoneBy(checkpoint, it))) {
    if (!isOpen(step)) discardRun(transition, step, 'It was rolled back');
    else reopenRun(transition, step);
  }
  const open = firstUndone >= 0 && plan.steps[firstUndone]?.status === 'running';
  if (firstUndone >= 0) dropFixesFrom(transition, firstUndone + Number(open), by);
  transition.supersede(
    later.filter((it) => !it.is_correction && !it.work && tree.find(it.key)),
    by,
  );
  plan.content.undone.push([seq, plan.journalSeq]);
  plan.content.head = checkpoint.id;
  plan.phase = 'execute';
}

function restore(
  transition: TransitionBuilder,
  checkpoint: Checkpoint,
  version: Version,
  by: string,
): void {
  const { plan, tree } = transition;
  for (const id of childrenUndoneBy(checkpoint, plan))
    transition.send(id, { type: 'cancel', by: SYSTEM });
  const parents = new Map(version.decisions);
  const since = tree.all.filter((it) => !parents.has(it.decision_id));
  transition.supersede(
    since.filter((it) => it.origin !== 'history'),
    by,
  );
  for (const [id, parent_decision_id] of parents) {
    const decision = tree.byId(id);
    if (decision) transition.save({ ...decision, parent_decision_id, superseded_by: null });
  }
  for (const record of since.filter((it) => it.origin === 'history')) {
    transition.save({ ...record, parent_decision_id: tree.root.decision_id });
  }

  const runs = new Map(plan.steps.map((step) => [step.key, step.runs]));
  const saved = copyRestorableState(version);
  plan.spec = version.spec ?? plan.spec;
  plan.goal = saved.goal;
  plan.invariants = saved.invariants;
  plan.content = saved.content;
  plan.strategy = saved.strategy;
  plan.steps = saved.steps;
  plan.stepActors = saved.stepActors;
  plan.messages = structuredClone(version.messages ?? []);
  for (const step of plan.steps) {
    step.runs = Math.max(step.runs, runs.get(step.key) ?? 0);
    step.stop = null;
    // A run that had not ended then may have ended since, and stays as it ended.
    if (step.summary === null) continueRun(transition, step);
    // Its child may have been cancelled since. Execute looks at it again.
    if (step.child && step.status === 'running') step.status = 'pending';
  }
  plan.content.undone.push([checkpoint.seq, plan.journalSeq]);
  plan.phase = version.phase === 'strategize' ? 'strategize' : 'execute';
  transition.markCorrections('failed');
  plan.rebuild.openCorrections = [];
}

function returnTo(transition: TransitionBuilder, checkpoint: Checkpoint, by: Person): void {
  const { plan } = transition;
  saveVersion(transition, 'before_rollback');
  const record = transition.record(
    {
      key: transition.freshKey('rollback'),
      type: 'user_intervention',
      question: 'Where does the work go on from?',
      chosen: `Checkpoint ${checkpoint.id}`,
      confidence: 1,
    },
    { origin: 'history', actor: `user:${by.name}` },
  );
  if (checkpoint.version) restore(transition, checkpoint, checkpoint.version, record.decision_id);
  else rewind(transition, checkpoint, record.decision_id);
  plan.rebuild.pendingReversion = null;
  plan.rebuild.isFreeDrift = false;
  plan.lastCorrection = undefined;
  voidChecks(transition);
  transition.announce('rolled_back', `Rolled back to ${checkpoint.id}`, { by });
  transition.wait('queued', {
    for: 'resume',
    reason: 'It was rolled back. Resume it to go on from there.',
  });
}

export function rollback(
  transition: TransitionBuilder,
  { checkpoint, current, by }: CommandOf<'rollback'>,
): void {
  requireOpen(transition, 'rolled back');
  if (!checkpoint.version && (!current || isAbandoned(checkpoint, transition.plan))) {
    transition.refuse(
      adviseInWords(
        `Checkpoint ${checkpoint.id} belongs to work that was since undone or rebuilt.`,
        [{ do: 'list_checkpoints', plan_id: transition.plan.id }],
        (list) => `See the ones on offer with: ${list}`,
      ),
    );
  }
  returnTo(transition, checkpoint, by);
}

/** Puts a child back as it was when the version that its parent is restoring was saved. */
export function restoreChild(
  transition: TransitionBuilder,
  { checkpoint, by }: CommandOf<'restore_child'>,
): void {
  if (transition.plan.status.state === 'cancelled')
    transition.refuse('The child plan is cancelled.');
  returnTo(transition, checkpoint, by);
  const { version } = checkpoint;
  if (version?.state !== 'applied') {
    transition.makeDue('queued');
    return;
  }
  // The parent's restored content already holds this very changeset.
  transition.plan.phase = 'apply';
  transition.plan.checks = version.checks;
  transition.end('applied');
}
