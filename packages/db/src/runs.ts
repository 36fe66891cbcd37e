import type { Base, Change } from '@coppice/core/content';
import type { Outcome } from '@coppice/core/lifecycle';
import type { Amendment, Carryover, Plan, Run, RunChange, RunResult } from '@coppice/core/plan';
import { isUndone, prunedObservation, readsOfScript, sumUpRun } from '@coppice/core/plan';
import type { PlanHistory } from '@coppice/core/reuse';
import { fromJson, storable, toJson } from './columns';
import { loadTree } from './decisions';
import { Prisma, type Run as Row } from './generated/client';
import { loadRunEntries } from './journal';
import { loadChildren } from './plans';
import type { Db } from './store';

/** The entries and the edits under one name, less what a rollback undid. */
export async function loadRunRecord(db: Db, plan: Plan, journal: string) {
  const rows = await loadRunEntries(db, plan, journal);
  const checkpoints = await db.checkpoint.findMany({
    where: { planId: plan.id, run: journal },
    select: { seq: true, changes: true },
    orderBy: [{ seq: 'asc' }, { id: 'asc' }],
  });
  const edits = checkpoints
    .filter(({ seq }) => !isUndone(plan.content.undone, seq))
    .map(({ seq, changes }) => ({ seq, changes: fromJson<Change[]>(changes) }));
  return { rows, edits };
}

async function sumUpJournal(db: Db, plan: Plan, journal: string, base: Base): Promise<RunResult> {
  const { rows, edits } = await loadRunRecord(db, plan, journal);
  return sumUpRun(
    base,
    rows,
    edits.flatMap(({ changes }) => changes),
  );
}

async function toRun(db: Db, plan: Plan, row: Row): Promise<Run> {
  const { id, step, journal, continues, summary } = row;
  const carryover = fromJson<Carryover | null>(row.carryover);
  const start = {
    id,
    step,
    journal,
    continues,
    summary,
    carryover,
    inputs: fromJson<Run['inputs']>(row.inputs),
  };
  if (row.result) return { ...start, ...fromJson<RunResult>(row.result) };
  const own = await sumUpJournal(db, plan, journal, fromJson<Base>(row.base));
  return { ...start, ...own, reads: [...readsOfScript(carryover?.script ?? []), ...own.reads] };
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

/** Without `withRuns` it has only the plans and their decisions, which is far less to read. */
export async function loadHistory(
  db: Db,
  plan: Plan,
  { withRuns = true } = {},
): Promise<PlanHistory> {
  const children = new Map<string, PlanHistory>();
  for (const child of await loadChildren(db, plan))
    children.set(child.id, await loadHistory(db, child, { withRuns }));
  return {
    plan,
    tree: await loadTree(db, plan.id),
    runs: withRuns ? await loadRuns(db, plan) : new Map(),
    strategyRuns: withRuns ? await loadStrategyRuns(db, plan) : [],
    children,
  };
}

async function saveRunChange(db: Db, planId: string, change: RunChange): Promise<void> {
  switch (change.kind) {
    case 'started': {
      const { inputs, base, carryover, ...run } = change.run;
      await db.run.createMany({
        data: {
          ...run,
          planId,
          inputs: toJson(inputs),
          base: toJson(base),
          carryover: toJson(carryover ?? Prisma.DbNull),
        },
      });
      return;
    }
    case 'continued': {
      const { id, continues } = change;
      const { step, journal, inputs, base, carryover } = await db.run.findUniqueOrThrow({
        where: { id: continues },
        omit: { result: true },
      });
      await db.run.createMany({
        data: {
          id,
          planId,
          step,
          journal,
          continues,
          inputs: toJson(inputs),
          base: toJson(base),
          carryover: toJson(carryover ?? Prisma.DbNull),
        },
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
  await db.run.updateMany({ where: { planId }, data: { carryover: Prisma.DbNull } });
  const where = { planId, summary: { not: null } };
  for (const row of await db.run.findMany({ where, select: { id: true, result: true } })) {
    const result = fromJson<RunResult>(row.result);
    const pruned = { ...result, reads: result.reads.map(prunedObservation) };
    await db.run.updateMany({ where: { id: row.id }, data: { result: toJson(pruned) } });
  }
}

export async function loadAmendment(db: Db, runId: string): Promise<Amendment | null> {
  const { carryover } = await db.run.findUniqueOrThrow({
    where: { id: runId },
    select: { carryover: true },
  });
  return fromJson<Carryover | null>(carryover)?.amendment ?? null;
}
