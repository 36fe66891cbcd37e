import type { Base, Change } from '@coppice/core/content';
import type { Outcome } from '@coppice/core/lifecycle';
import type { Plan, Run, RunChange, RunResult } from '@coppice/core/plan';
import { isUndone, prunedObservation, sumUpRun } from '@coppice/core/plan';
import type { PlanHistory } from '@coppice/core/reuse';
import { fromJson, storable, toJson } from './columns';
import { loadTree } from './decisions';
import type { Run as Row } from './generated/client';
import { loadRunEntries } from './journal';
import { loadChildren } from './plans';
import type { Db } from './store';

/** Sums up what the journal and the checkpoints hold under one name, less what a rollback undid. */
export async function sumUpJournal(
  db: Db,
  plan: Plan,
  journal: string,
  base: Base,
): Promise<RunResult> {
  const rows = await loadRunEntries(db, plan, journal);
  const checkpoints = await db.checkpoint.findMany({
    where: { planId: plan.id, run: journal },
    select: { seq: true, changes: true },
    orderBy: [{ seq: 'asc' }, { id: 'asc' }],
  });
  const changes = checkpoints
    .filter(({ seq }) => !isUndone(plan.content.undone, seq))
    .flatMap((checkpoint) => fromJson<Change[]>(checkpoint.changes));
  return sumUpRun(base, rows, changes);
}

async function toRun(db: Db, plan: Plan, row: Row): Promise<Run> {
  const { id, step, journal, continues, summary } = row;
  const result =
    fromJson<RunResult | null>(row.result) ??
    (await sumUpJournal(db, plan, journal, fromJson<Base>(row.base)));
  return {
    id,
    step,
    journal,
    continues,
    summary,
    inputs: fromJson<Run['inputs']>(row.inputs),
    ...result,
  };
}

export async function loadRun(db: Db, plan: Plan, id: string): Promise<Run> {
  return toRun(db, plan, await db.run.findUniqueOrThrow({ where: { id } }));
}

/** The runs of a plan's steps, by their ids. */
export async function loadRuns(db: Db, plan: Plan): Promise<Map<string, Run>> {
  const ids = plan.steps.flatMap((step) => step.run?.id ?? []);
  const runs = new Map<string, Run>();
  for (const row of await db.run.findMany({ where: { id: { in: ids } } }))
    runs.set(row.id, await toRun(db, plan, row));
  return runs;
}

/** What a child's strategy actor saw and cost, on each of its passes. */
export async function loadStrategyRuns(db: Db, plan: Plan): Promise<RunResult[]> {
  const { reads } = plan.strategy;
  if (!reads) return [];
  return Promise.all(reads.runs.map((run) => sumUpJournal(db, plan, run, reads.base)));
}

export async function loadHistory(db: Db, plan: Plan): Promise<PlanHistory> {
  const children = new Map<string, PlanHistory>();
  for (const child of await loadChildren(db, plan))
    children.set(child.id, await loadHistory(db, child));
  return {
    plan,
    tree: await loadTree(db, plan.id),
    runs: await loadRuns(db, plan),
    strategyRuns: await loadStrategyRuns(db, plan),
    children,
  };
}

async function saveRunChange(db: Db, planId: string, change: RunChange): Promise<void> {
  switch (change.kind) {
    case 'started': {
      const { inputs, base, ...run } = change.run;
      await db.run.createMany({
        data: { ...run, planId, inputs: toJson(inputs), base: toJson(base) },
      });
      return;
    }
    case 'continued': {
      const { id, continues } = change;
      const { step, journal, inputs, base } = await db.run.findUniqueOrThrow({
        where: { id: continues },
        omit: { result: true },
      });
      await db.run.createMany({
        data: { id, planId, step, journal, continues, inputs: toJson(inputs), base: toJson(base) },
      });
      return;
    }
    case 'ended': {
      const { id, summary, result } = change;
      await db.run.updateMany({
        where: { id, summary: null },
        data: { summary, result: toJson(result) },
      });
    }
  }
}

export async function saveRuns(db: Db, { plan, runs }: Outcome): Promise<void> {
  for (const change of storable(runs)) await saveRunChange(db, plan.id, change);
}

/** A run's reads quote what its commands printed, so they go with the journal. */
export async function pruneRuns(db: Db, planId: string): Promise<void> {
  const where = { planId, summary: { not: null } };
  for (const row of await db.run.findMany({ where, select: { id: true, result: true } })) {
    const result = fromJson<RunResult>(row.result);
    const pruned = { ...result, reads: result.reads.map(prunedObservation) };
    await db.run.updateMany({ where: { id: row.id }, data: { result: toJson(pruned) } });
  }
}
