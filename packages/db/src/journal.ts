import {
  type Base,
  combine,
  type Entry,
  isCut,
  type JournalRow,
  NO_USAGE,
  type Observation,
  type Plan,
  type RunRecord,
  totalUsage,
} from '@coppice/core';
import { loadCheckpoints } from './checkpoints';
import { fromJson } from './columns';
import type { Prisma, JournalEntry as Row } from './generated/client';
import type { Db } from './store';

function rowOf({ seq, run, step, entry, observed, at }: Row): JournalRow {
  return {
    seq,
    run,
    step,
    entry: fromJson<Entry>(entry),
    observed: fromJson<Observation[] | null>(observed) ?? undefined,
    at: at.getTime(),
  };
}

async function select(
  db: Db,
  where: Prisma.JournalEntryWhereInput,
  take?: number,
): Promise<JournalRow[]> {
  return (await db.journalEntry.findMany({ where, take, orderBy: { seq: 'asc' } })).map(rowOf);
}

export function loadJournal(
  db: Db,
  planId: string,
  after: number,
  limit: number,
): Promise<JournalRow[]> {
  return select(db, { planId, seq: { gt: after } }, limit);
}

/** The entries of some runs, less those that a rollback undid. */
export async function loadRunEntries(db: Db, plan: Plan, ...runs: string[]): Promise<JournalRow[]> {
  const rows = await select(db, { planId: plan.id, run: { in: runs } });
  return rows.filter((row) => !isCut(plan.cuts, row.seq));
}

/** What the latest run of each of a plan's steps, and its survey, saw, changed and cost. */
export async function loadRuns(db: Db, plan: Plan): Promise<Map<string, RunRecord>> {
  const { survey } = plan;
  const ids = [...plan.steps.flatMap((step) => step.run ?? []), ...(survey?.runs ?? [])];
  const runs = new Map<string, RunRecord>();
  if (ids.length === 0) return runs;
  const open = (id: string, brief: string, from: Base): void => {
    runs.set(id, { brief, from, observed: [], changes: [], usage: NO_USAGE });
  };
  if (survey) for (const id of survey.runs) open(id, '', survey.base);

  for (const { run: id, entry, observed = [] } of await loadRunEntries(db, plan, ...ids)) {
    if (entry.kind === 'start' && id) open(id, entry.brief, entry.from);
    const run = runs.get(id ?? '');
    run?.observed.push(...observed);
    if (run && entry.kind === 'kept' && entry.from) run.from = entry.from;
    if (run && entry.kind === 'reply') run.usage = totalUsage([run.usage, entry.usage]);
  }
  for (const { run, seq, changes } of await loadCheckpoints(db, plan.id)) {
    if (run && !isCut(plan.cuts, seq)) runs.get(run)?.changes.push(...changes);
  }
  for (const run of runs.values()) {
    // Overwriting a file is acting on what was there.
    run.observed.push(...run.changes.map(({ path }) => ({ kind: 'file' as const, path })));
    run.changes = combine(run.changes);
  }
  return runs;
}
