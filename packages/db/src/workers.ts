import type { WorkerView } from '@coppice/core';
import { decodeTime } from 'ulid';
import { fromJson, storableJson } from './columns';
import { query } from './sql';
import { type Db, databaseNow } from './store';

// Which workers are alive.

const PRESENCE_SECONDS = 15;

const CHANGING =
  'isolation_problem, container_engine, limits, secrets_problem, providers, programs';

const ANNOUNCE = `
  WITH given AS (SELECT * FROM json_populate_record(NULL::workers, $1::json)),
  forgotten AS (
    DELETE FROM workers
    WHERE seen_at < now() - interval '1 hour' AND worker_id <> (SELECT worker_id FROM given))
  INSERT INTO workers (worker_id, host, version, slots, seen_at, ${CHANGING})
  SELECT worker_id, host, version, slots, now(), ${CHANGING} FROM given
  ON CONFLICT (worker_id) DO UPDATE
  SET seen_at = now(), (${CHANGING}) = (SELECT ${CHANGING} FROM given)`;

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
  return rows.map(
    ({ id, seenAt, isolationProblem, containerEngine, secretsProblem, limits, ...facts }) => ({
      worker_id: id,
      ...facts,
      started_at: new Date(decodeTime(id)).toISOString(),
      seen_at: seenAt.toISOString(),
      isolation_problem: isolationProblem,
      container_engine: containerEngine,
      secrets_problem: secretsProblem,
      limits: fromJson<WorkerView['limits']>(limits),
    }),
  );
}
