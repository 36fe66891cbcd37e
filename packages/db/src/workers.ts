import type { WorkerView } from '@coppice/core';
import { decodeTime } from 'ulid';
import { type Db, databaseNow } from './store';

// Which workers are alive.

const PRESENCE_SECONDS = 15;

export async function announceWorker(
  db: Db,
  worker: Omit<WorkerView, 'seen_at' | 'started_at'>,
): Promise<void> {
  const { worker_id: id, isolation_problem: isolationProblem, ...facts } = worker;
  const seenAt = new Date(await databaseNow(db));
  await db.worker.upsert({
    where: { id },
    create: { id, ...facts, isolationProblem, seenAt },
    update: { seenAt, programs: facts.programs },
  });
  await db.worker.deleteMany({ where: { seenAt: { lt: new Date(seenAt.getTime() - 3_600_000) } } });
}

export async function retireWorker(db: Db, id: string): Promise<void> {
  await db.worker.deleteMany({ where: { id } });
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
