import { isDeepStrictEqual } from 'node:util';
import type { ChildLink, Plan, Rung, Step, StepStatus } from '@coppice/core/plan';
import { fromJson, storable, toJson } from './columns';
import { Prisma, type Step as Row } from './generated/client';
import type { Db } from './store';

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
    isSentBack: row.isSentBack,
    status: row.status as StepStatus,
    reuse: row.reuse as Rung | null,
    run: runId && journal ? { id: runId, journal } : null,
    child: fromJson<ChildLink | null>(row.child),
  };
}

function toRow(
  { run, child, ...step }: Step,
  planId: string,
  position: number,
): Prisma.StepCreateManyInput {
  return {
    ...storable(step),
    planId,
    position,
    runId: run?.id,
    journal: run?.journal,
    child: child ? toJson(child) : Prisma.DbNull,
  };
}

/** Writes only the steps that differ, so that a long plan's transition costs what a short one's does. */
export async function saveSteps(
  db: Db,
  { id, steps }: Plan,
  before: readonly Step[],
): Promise<void> {
  const isSame = (position: number): boolean =>
    isDeepStrictEqual(before[position], steps[position]);
  const stale = before.filter((_, position) => !isSame(position)).map(({ key }) => key);
  const data = steps.flatMap((step, position) =>
    isSame(position) ? [] : toRow(step, id, position),
  );
  if (stale.length > 0) await db.step.deleteMany({ where: { planId: id, key: { in: stale } } });
  if (data.length > 0) await db.step.createMany({ data });
}
