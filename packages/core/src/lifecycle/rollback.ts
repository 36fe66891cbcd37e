import { journalPosition } from '../decisions/decision';
import type { Checkpoint } from '../plan/journal';
import { type Person, SYSTEM } from '../plan/person';
import { childIdsOf, type Plan, type Step, type Version } from '../plan/plan';
import type { CommandOf } from './commands';
import type { Move } from './move';
import { requireOpen } from './standing';
import { discardRun, dropFixesFrom, voidChecks } from './steps';
import { courseOf, saveVersion } from './versions';

/** Whether rolling back to the checkpoint leaves a step other than it is now. */
export function isUndoneBy(checkpoint: Checkpoint, step: Step): boolean {
  const { version, seq } = checkpoint;
  if (!version)
    return step.startedSeq !== null && (step.endedSeq ?? Number.POSITIVE_INFINITY) > seq;
  const then = version.steps.find(({ key }) => key === step.key);
  return (
    then?.run !== step.run || then.child?.id !== step.child?.id || then.summary !== step.summary
  );
}

/** The children that rolling back to the checkpoint sets aside. */
export function childrenUndoneBy(checkpoint: Checkpoint, plan: Plan): string[] {
  const { version } = checkpoint;
  if (version) return childIdsOf(plan).filter((id) => !childIdsOf(version).includes(id));
  return childIdsOf({ steps: plan.steps.filter((step) => isUndoneBy(checkpoint, step)) });
}

function rewind(move: Move, checkpoint: Checkpoint, by: string): void {
  const { plan, tree } = move;
  const { seq } = checkpoint;
  const later = tree.all.filter((it) => it.origin === 'execution' && journalPosition(it) >= seq);
  const firstUndone = plan.steps.findIndex((step) => isUndoneBy(checkpoint, step));
  // Only a conversation has a middle to go on from.
  const isOpen = (step: Step): boolean =>
    tree.step(step.key).work.kind === 'instructions' && (step.startedSeq ?? seq + 1) <= seq;

  for (const step of plan.steps.filter((it) => isUndoneBy(checkpoint, it))) {
    if (!isOpen(step)) discardRun(move, step, 'It was rolled back');
    else Object.assign(step, { status: 'running', summary: null, endedSeq: null });
  }
  const open = firstUndone >= 0 && plan.steps[firstUndone]?.status === 'running';
  if (firstUndone >= 0) dropFixesFrom(move, firstUndone + Number(open), by);
  move.supersede(
    later.filter((it) => !it.is_correction && !it.work && tree.find(it.key)),
    by,
  );
  plan.cuts.push([seq, plan.journalSeq]);
  Object.assign(plan, { head: checkpoint.id, phase: 'execute' });
}

function restore(move: Move, checkpoint: Checkpoint, version: Version, by: string): void {
  const { plan, tree } = move;
  for (const id of childrenUndoneBy(checkpoint, plan))
    move.send(id, { type: 'cancel', by: SYSTEM });
  const parents = new Map(version.decisions);
  const since = tree.all.filter((it) => !parents.has(it.decision_id));
  move.supersede(
    since.filter((it) => it.origin !== 'history'),
    by,
  );
  for (const [id, parent_decision_id] of parents) {
    const decision = tree.byId(id);
    if (decision) move.save({ ...decision, parent_decision_id, superseded_by: null });
  }
  for (const record of since.filter((it) => it.origin === 'history')) {
    move.save({ ...record, parent_decision_id: tree.root.decision_id });
  }

  const runs = new Map(plan.steps.map((step) => [step.key, step.runs]));
  Object.assign(plan, courseOf(version));
  for (const step of plan.steps) {
    step.runs = Math.max(step.runs, runs.get(step.key) ?? 0);
    // Its child may have been cancelled since. Execute looks at it again.
    if (step.child && step.status === 'running') step.status = 'pending';
  }
  plan.cuts.push([checkpoint.seq, plan.journalSeq]);
  plan.phase = version.phase === 'strategize' ? 'strategize' : 'execute';
  move.markCorrections('failed');
  plan.openCorrections = [];
}

function returnTo(move: Move, checkpoint: Checkpoint, by: Person): void {
  const { plan } = move;
  saveVersion(move, 'before_rollback');
  const record = move.record(
    {
      key: move.freshKey('rollback'),
      type: 'user_intervention',
      question: 'Where does the work go on from?',
      chosen: `Checkpoint ${checkpoint.id}`,
      confidence: 1,
    },
    { origin: 'history', actor: `user:${by.name}` },
  );
  if (checkpoint.version) restore(move, checkpoint, checkpoint.version, record.decision_id);
  else rewind(move, checkpoint, record.decision_id);
  plan.setback = null;
  voidChecks(move);
  move.announce('rolled_back', `Rolled back to ${checkpoint.id}`, { by });
  move.rest('queued', {
    for: 'resume',
    reason: 'It was rolled back. Resume it to go on from there.',
  });
}

export function rollback(move: Move, { checkpoint, current, by }: CommandOf<'rollback'>): void {
  requireOpen(move, 'rolled back');
  if (!checkpoint.version && !current) {
    move.refuse(
      `Checkpoint ${checkpoint.id} belongs to work that was since undone or rebuilt. ` +
        `See the ones on offer with: agents plan checkpoints ${move.plan.id}`,
    );
  }
  returnTo(move, checkpoint, by);
}

/** Puts a child back as it was when the version that its parent is restoring was saved. */
export function restoreChild(move: Move, { checkpoint, by }: CommandOf<'restore_child'>): void {
  if (move.plan.state === 'cancelled') move.refuse('The child plan is cancelled.');
  returnTo(move, checkpoint, by);
  const { version } = checkpoint;
  if (version?.state !== 'applied') {
    move.makeDue('queued');
    return;
  }
  // The parent's restored content already holds this very changeset.
  Object.assign(move.plan, { phase: 'apply', checks: version.checks, checked: version.checked });
  move.rest('applied');
}
