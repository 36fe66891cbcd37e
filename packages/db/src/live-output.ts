import type { ChangeNotice, LiveOutput } from '@coppice/core/api';
import type { Plan } from '@coppice/core/plan';
import { storableJson } from './columns';
import { CHANNEL } from './notices';
import type { Sql } from './sql';
import { query } from './sql';

// Beside the journal and never in it, so that printing costs a plan's history nothing.

type Holder = Pick<Plan, 'id' | 'rootId'> & { epoch: number };

/** A worker that has lost the plan cannot overwrite the next one's output. */
const SAVE = `
  WITH saved AS (
    INSERT INTO live_output (plan_id, epoch, output) VALUES ($1, $2, $4::json)
    ON CONFLICT (plan_id) DO UPDATE SET epoch = excluded.epoch, output = excluded.output
    WHERE live_output.epoch <= excluded.epoch)
  SELECT FROM pg_notify('${CHANNEL}', $3), set_config('synchronous_commit', 'off', true)`;

const CLEAR = `
  WITH cleared AS (DELETE FROM live_output WHERE plan_id = $1 AND epoch <= $2)
  SELECT FROM pg_notify('${CHANNEL}', $3)`;

export async function saveLiveOutput(
  db: Sql,
  { id, rootId, epoch }: Holder,
  outputs: readonly LiveOutput[],
): Promise<void> {
  const notice: ChangeNotice = { type: 'output', plan_id: id, root_plan_id: rootId };
  const values = [id, epoch, JSON.stringify(notice)];
  await (outputs.length > 0
    ? query(db, SAVE, [...values, storableJson(outputs)])
    : query(db, CLEAR, values));
}

const LOAD = `
  SELECT output FROM live_output JOIN plans USING (plan_id, epoch)
  WHERE $1 IN (plan_id, root_plan_id) AND worker IS NOT NULL ORDER BY plan_id`;

/** For a root, that of its whole tree. */
export async function loadLiveOutput(db: Sql, planId: string): Promise<LiveOutput[]> {
  return (await query<{ output: LiveOutput[] }>(db, LOAD, [planId])).flatMap(
    ({ output }) => output,
  );
}
