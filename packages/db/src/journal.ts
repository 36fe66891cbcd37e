import type { RunSource } from '@coppice/core';
import {
  type Entry,
  isUndone,
  type JournalRow,
  type Observation,
  type Outcome,
  type Plan,
} from '@coppice/core';
import { fromJson } from './columns';
import type { JournalEntry as Row } from './generated/client';
import { query, type Sql, type Write } from './sql';
import type { Db } from './store';
import { JOURNAL } from './tables';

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

async function select(db: Sql, rest: string, values: unknown[]): Promise<JournalRow[]> {
  const text = `SELECT ${JOURNAL.fields} FROM journal WHERE plan_id = $1 AND ${rest}`;
  return (await query<Row>(db, text, values)).map(toJournalRow);
}

export function loadJournal(
  db: Db,
  planId: string,
  after: number,
  limit: number,
): Promise<JournalRow[]> {
  return select(db, 'seq > $2::int8 ORDER BY seq LIMIT $3', [planId, after, limit]);
}

export function journalWrites({ plan, journal }: Outcome): Write[] {
  return JOURNAL.insert(
    journal.map(({ seq, run, step, entry, observed, at }) => ({
      planId: plan.id,
      seq,
      run,
      step,
      kind: entry.kind,
      entry,
      observed,
      at: new Date(at),
    })),
  );
}

/** The entries under a run's name in a plan's journal, less those that a rollback undid. */
export async function loadEntriesFrom(
  db: Db,
  source: Omit<RunSource, 'journalSeq'>,
  run: string,
): Promise<JournalRow[]> {
  const rows = await select(db, 'run = $2 ORDER BY seq', [source.planId, run]);
  return rows.filter((row) => !isUndone(source.undone, row.seq));
}

export function loadRunEntries(db: Db, { id, content }: Plan, run: string): Promise<JournalRow[]> {
  return loadEntriesFrom(db, { planId: id, undone: content.undone }, run);
}
