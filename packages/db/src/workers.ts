import type { WorkerView } from '@coppice/core';
import { decodeTime } from 'ulid';
import { storableJson } from './columns';
import { query } from './sql';
import { type Db, databaseNow } from './store';

// Which workers are alive.

const PRESENCE_SECONDS = 15;

const ANNOUNCE = `
  WITH given AS (SELECT * FROM json_populate_record(NULL::workers, $1::json)),
  forgotten AS (
    DELETE FROM workers
    WHERE seen_at < now() - interval '1 hour' AND worker_id <> (SELECT worker_id FROM given))
  INSERT INTO workers (worker_id, host, version, slots, seen_at, isolation_problem, providers, programs)
  SELECT worker_id, host, version, slots, now(), isolation_problem, providers, programs FROM given
  ON CONFLICT (worker_id) DO UPDATE SET seen_at = now(), programs = excluded.programs`;

export async function announceWorker(
  db: Db,
  worker: Omit<WorkerView, 'seen_at' | 'started_at'>,
): Promise<void> {
  await query(db, ANNOUNCE, [storableJson(worker)]);
}

export async function retireWorker(db: Db, id: string): Promise<void> {
  await query(db, 'DELETE FROM workers WHERE worker_id = $1', [id]);
}

export async function listWorkers(db: Db): Promise<WorkerView[]> {
  const since = new Date((await databaseNow(db)) - PRESENCE_SECONDS * 1000);
  const rows = await db.worker.findMany({
    where: { seenAt: { gt: since } },
    orderBy: { id: 'asc' },
  });
  return rows.map(({ id, seenAt, isolationProblem, ...facts }) => ({
    worker_id: id,
    ...facts,
    started_at: new Date(decodeTime(id)).toISOString(),
    seen_at: seenAt.toISOString(),
    isolation_problem: isolationProblem,
  }));
}
