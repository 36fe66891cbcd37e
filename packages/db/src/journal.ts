import {
  type Base,
  type Checkpoint,
  CoppiceError,
  combine,
  type Entry,
  FENCED,
  isCut,
  type JournalRow,
  type NewJournalRow,
  NO_USAGE,
  type Observation,
  type Plan,
  type RunRecord,
  totalUsage,
} from '@coppice/core';
import { type Contents, inBatches, saveBlobs } from './blobs';
import { loadCheckpoints } from './checkpoints';
import { fromJson } from './columns';
import type { Prisma, JournalEntry as Row } from './generated/client';
import { CHANNEL } from './notices';
import type { Db } from './store';

/** With a null `seq`, it follows the entry that it is recorded with. */
export type NewCheckpoint = Omit<Checkpoint, 'planId' | 'version' | 'at' | 'seq'> & {
  seq: number | null;
};

export interface Appended extends NewJournalRow {
  checkpoints?: NewCheckpoint[];
  contents?: Contents;
}

/**
 * Records an entry, its cost, its checkpoints and their contents, or nothing if the lease has
 * passed to another worker. It is one raw statement because every model turn pays for it twice.
 * Returns the entry's sequence number.
 */
export async function appendToJournal(db: Db, plan: Plan, row: Appended): Promise<number> {
  const { entry, checkpoints = [] } = row;
  const usage = entry.kind === 'reply' ? entry.usage : NO_USAGE;
  const batches = inBatches(row.contents ?? new Map());
  const contents = batches.pop() ?? new Map();
  for (const batch of batches) await saveBlobs(db, batch);
  const notice = JSON.stringify({ type: 'plan', plan_id: plan.id, root_plan_id: plan.rootId });

  const [written] = await db.$queryRaw<{ seq: number }[]>`
    WITH fence AS (
      UPDATE plans SET
        journal_seq = journal_seq + 1,
        updated_at = now(),
        last_checkpoint_id = coalesce(${checkpoints.at(-1)?.id ?? null}, last_checkpoint_id),
        model_calls = model_calls + ${usage.model_calls},
        input_tokens = input_tokens + ${usage.input_tokens},
        output_tokens = output_tokens + ${usage.output_tokens},
        cost_usd = cost_usd + ${usage.cost_usd ?? 0},
        unpriced = unpriced OR ${usage.cost_usd === null}
      WHERE plan_id = ${plan.id} AND epoch = ${plan.epoch} AND worker IS NOT NULL
      RETURNING plan_id, journal_seq
    ), entry AS (
      INSERT INTO journal (plan_id, seq, run, step, kind, entry, observed, at)
      SELECT plan_id, journal_seq, ${row.run}, ${row.step}, ${entry.kind},
             ${JSON.stringify(entry)}::text::json, ${JSON.stringify(row.observed) ?? null}::text::json, now()
      FROM fence
    ), marks AS (
      INSERT INTO checkpoints (checkpoint_id, plan_id, parent_checkpoint_id, trigger, offered, seq,
                               run, step, decision_id, changes, created_at)
      SELECT id, plan_id, "parentId", trigger, offered, coalesce(seq, journal_seq),
             run, step, "decisionId", changes, now()
      FROM fence, json_to_recordset(${JSON.stringify(checkpoints)}::text::json) AS mark (
        id text, "parentId" text, trigger text, offered boolean, seq int,
        run text, step text, "decisionId" text, changes json)
    ), files AS (
      INSERT INTO blobs (hash, size, content)
      SELECT hash, length(content), content
      FROM fence, unnest(${[...contents.keys()]}::text[], ${[...contents.values()]}::bytea[]) AS file (hash, content)
      ON CONFLICT DO NOTHING
    )
    SELECT journal_seq AS seq, pg_notify(${CHANNEL}, ${notice})::text FROM fence`;
  if (!written) throw new CoppiceError(FENCED, 'This worker no longer holds the plan.');
  return written.seq;
}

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
