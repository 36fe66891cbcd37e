import {
  type Budget,
  type Checkpoint,
  CoppiceError,
  FENCED,
  type NewJournalRow,
  NO_USAGE,
  type Plan,
} from '@coppice/core';
import type { Lease } from '@coppice/core/plan';
import { type Contents, inBatches, saveBlobs } from './blobs';
import { CHANNEL } from './notices';
import type { Store } from './store';

/** With a null `seq`, it follows the entry that it is recorded with. */
export type NewCheckpoint = Omit<Checkpoint, 'planId' | 'version' | 'at' | 'seq'> & {
  seq: number | null;
};

export interface Appended extends NewJournalRow {
  checkpoints?: NewCheckpoint[];
  contents?: Contents;
  /** Its checkpoints are those of a step that is ahead, and leave the plan's content as it is. */
  isAhead?: boolean;
}

/** A tree's budget, and what it and its variants have spent. A call with no known price counts as a call only. */
export interface Spending {
  budget: Budget;
  spent: Budget;
}

type Holder = Pick<Plan, 'id' | 'rootId'> & Pick<Lease, 'epoch'>;

const SPENDING = `
  SELECT json_build_object(
    'budget', (SELECT progress -> 'budget' FROM plans WHERE plan_id = $1),
    'spent', json_build_object('usd', sum(cost_usd), 'model_calls', sum(model_calls))) AS spending
  FROM plans WHERE root_plan_id = ANY ($1::text || ARRAY(
    SELECT plan_id FROM plans WHERE group_id = (SELECT group_id FROM plans WHERE plan_id = $1)))`;

const ENTRY = `
  WITH fence AS (
    UPDATE plans SET
      journal_seq = journal_seq + 1,
      updated_at = now(),
      last_checkpoint_id = coalesce($4, last_checkpoint_id),
      model_calls = model_calls + $5,
      input_tokens = input_tokens + $6,
      output_tokens = output_tokens + $7,
      cost_usd = cost_usd + coalesce($8::float8, 0),
      unpriced = unpriced OR $8 IS NULL
    WHERE plan_id = $2 AND epoch = $3 AND worker IS NOT NULL
    RETURNING plan_id, journal_seq
  ), entry AS (
    INSERT INTO journal (plan_id, seq, run, step, kind, entry, observed, at)
    SELECT plan_id, journal_seq, $9, $10, $11, $12::json, $13::json, now() FROM fence
  )`;

const CHECKPOINTS = `
  , marks AS (
    INSERT INTO checkpoints (checkpoint_id, plan_id, parent_checkpoint_id, trigger, offered, seq,
                             run, step, decision_id, changes, created_at)
    SELECT id, plan_id, "parentId", trigger, offered, coalesce(seq, journal_seq),
           run, step, "decisionId", changes, now()
    FROM fence, json_to_recordset($15::json) AS mark (
      id text, "parentId" text, trigger text, offered boolean, seq int,
      run text, step text, "decisionId" text, changes json)
  ), files AS (
    INSERT INTO blobs (hash, size, content)
    SELECT hash, length(content), content
    FROM fence, unnest($16::text[], $17::bytea[]) AS file (hash, content)
    ON CONFLICT DO NOTHING
  )`;

// A statement does not see its own writes, so it cannot say what is spent once a reply is paid for.
const RESULT = `
  SELECT journal_seq AS seq, pg_notify('${CHANNEL}', $14), CASE WHEN $5 = 0 THEN (${SPENDING}) END AS spending
  FROM fence`;

/**
 * Records an entry, its cost, its checkpoints and their contents, or nothing if the lease has
 * passed to another worker. `spending` spares the next model call a query.
 */
export async function appendToJournal(
  { db, pool }: Store,
  plan: Holder,
  row: Appended,
): Promise<{ seq: number; spending: Spending | null }> {
  const { entry, checkpoints } = row;
  const usage = entry.kind === 'reply' ? entry.usage : NO_USAGE;
  const batches = inBatches(row.contents ?? new Map());
  const contents = batches.pop() ?? new Map();
  for (const batch of batches) await saveBlobs(db, batch);

  const values = [
    ...[plan.rootId, plan.id, plan.epoch, row.isAhead ? null : checkpoints?.at(-1)?.id],
    ...[usage.model_calls, usage.input_tokens, usage.output_tokens, usage.cost_usd],
    ...[row.run, row.step, entry.kind, JSON.stringify(entry), JSON.stringify(row.observed)],
    JSON.stringify({ type: 'plan', plan_id: plan.id, root_plan_id: plan.rootId }),
  ];
  const query = checkpoints
    ? {
        name: 'append_edit',
        text: ENTRY + CHECKPOINTS + RESULT,
        values: [
          ...values,
          JSON.stringify(checkpoints),
          [...contents.keys()],
          [...contents.values()],
        ],
      }
    : { name: 'append', text: ENTRY + RESULT, values };
  const [written] = (await pool.query(query)).rows;
  if (!written) throw new CoppiceError(FENCED, 'This worker no longer holds the plan.');
  return written;
}

export async function loadSpending({ pool }: Store, rootId: string): Promise<Spending> {
  return (await pool.query({ name: 'spending', text: SPENDING, values: [rootId] })).rows[0]
    .spending;
}
