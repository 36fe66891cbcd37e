import type { AcpActor, ModelActor, WorkerView } from '@coppice/core';
import { decodeTime } from 'ulid';
import { fromJson, storable, toJson } from './columns';
import { type Db, databaseNow, newId } from './store';

// Which workers are alive, and the one thing that is asked of them outside a plan.

export const PRESENCE_SECONDS = 15;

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

type Probed = ModelActor | AcpActor;

export interface ProbeResult {
  ok: boolean;
  message: string;
}

export async function requestProbe(db: Db, actor: Probed): Promise<string> {
  const { id } = await db.actorProbe.create({ data: { id: newId(), actor: toJson(actor) } });
  return id;
}

export async function takeProbes(db: Db): Promise<{ id: string; actor: Probed }[]> {
  const rows = await db.actorProbe.updateManyAndReturn({
    where: { taken: false },
    data: { taken: true },
  });
  return rows.map(({ id, actor }) => ({ id, actor: fromJson<Probed>(actor) }));
}

export async function answerProbe(db: Db, id: string, result: ProbeResult): Promise<void> {
  await db.actorProbe.updateMany({ where: { id }, data: storable(result) });
}

export async function readProbe(db: Db, id: string): Promise<ProbeResult | undefined> {
  const { ok, message } = await db.actorProbe.findUniqueOrThrow({ where: { id } });
  return ok === null ? undefined : { ok, message: message ?? '' };
}

export async function forgetProbe(db: Db, id: string): Promise<void> {
  await db.actorProbe.delete({ where: { id } });
}
