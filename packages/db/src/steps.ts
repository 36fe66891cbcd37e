import type { ChildLink, Rung, Step, StepStatus, StepStop } from '@coppice/core/plan';
import { fromJson } from './columns';
import type { Step as Row } from './generated/client';
import type { Write } from './sql';
import { STEPS } from './tables';

export function toStep(row: Row): Step {
  const {
    key,
    decisionId,
    runs,
    runId,
    journal,
    summary,
    note,
    effect,
    ignored,
    startedSeq,
    endedSeq,
  } = row;
  return {
    key,
    decisionId,
    runs,
    summary,
    note,
    startedSeq,
    endedSeq,
    effect,
    ignored,
    incomplete: row.incomplete,
    granted: row.granted,
    isSentBack: row.isSentBack,
    isAhead: row.isAhead,
    stop: fromJson<StepStop | null>(row.stop),
    status: row.status as StepStatus,
    reuse: row.reuse as Rung | null,
    run: runId && journal ? { id: runId, journal } : null,
    child: fromJson<ChildLink | null>(row.child),
  };
}

function toRow({ run, ...step }: Step, planId: string, position: number) {
  return { ...step, planId, position, runId: run?.id, journal: run?.journal };
}

/** Only the steps that are not the very ones of `before`, so that a long plan's transition writes what a short one's does. */
export function stepWrites(
  planId: string,
  steps: readonly Step[],
  before: readonly Step[],
): Write[] {
  const changed = [];
  for (const [position, step] of steps.entries())
    if (before[position] !== step) changed.push(toRow(step, planId, position));
  const keys = new Set(changed.map(({ key }) => key));
  const gone = before
    .filter((step, position) => steps[position] !== step && !keys.has(step.key))
    .map(({ key }) => ({ planId, key }));
  return [...STEPS.delete(gone), ...STEPS.insert(changed, 'replace')];
}
