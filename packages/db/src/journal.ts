import { type Entry, isUndone, type JournalRow, type Observation, type Plan } from '@coppice/core';
import { fromJson } from './columns';
import type { Prisma, JournalEntry as Row } from './generated/client';
import type { Db } from './store';

function toJournalRow({ seq, run, step, entry, observed, at }: Row): JournalRow {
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
  return (await db.journalEntry.findMany({ where, take, orderBy: { seq: 'asc' } })).map(
    toJournalRow,
  );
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
  return rows.filter((row) => !isUndone(plan.content.undone, row.seq));
}
