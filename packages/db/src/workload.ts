import type { BusyWorker, Phase, VisibleProjects } from '@coppice/core';
import { type Db, databaseNow } from './store';
import { listWorkers } from './workers';

// How much there is to do, and who is doing it.

export interface Backlog {
  due: number;
  /** How long the first of them has been due. */
  oldestSeconds: number;
}

/** A lapsed lease is due as well, since `due_at` is its end. */
export async function loadBacklog(db: Db): Promise<Backlog> {
  const now = await databaseNow(db);
  const { _count, _min } = await db.plan.aggregate({
    where: { dueAt: { lte: new Date(now) } },
    _count: true,
    _min: { dueAt: true },
  });
  return { due: _count, oldestSeconds: (now - (_min.dueAt?.getTime() ?? now)) / 1000 };
}

export async function listBusyWorkers(db: Db, visible: VisibleProjects): Promise<BusyWorker[]> {
  const workers = await listWorkers(db);
  const held = await db.plan.findMany({
    where: { worker: { in: workers.map(({ worker_id }) => worker_id) } },
    select: { id: true, title: true, project: true, phase: true, worker: true },
    orderBy: { id: 'asc' },
  });
  return workers.map((worker) => {
    const own = held.filter((plan) => plan.worker === worker.worker_id);
    const plans = own
      .filter(({ project }) => visible === 'all' || visible.includes(project))
      .map(({ id, title, project, phase }) => ({
        plan_id: id,
        title,
        project,
        phase: phase as Phase,
      }));
    return { ...worker, running: own.length, plans };
  });
}

export interface Totals {
  states: Map<string, number>;
  waits: Map<string, number>;
  usage: { modelCalls: number; inputTokens: number; outputTokens: number; costUsd: number };
  pendingDeliveries: number;
  databaseBytes: number;
}

export async function loadTotals(db: Db): Promise<Totals> {
  const groups = await db.plan.groupBy({
    by: ['state', 'waitingFor'],
    _count: true,
    _sum: { modelCalls: true, inputTokens: true, outputTokens: true, costUsd: true },
  });
  const countBy = (column: 'state' | 'waitingFor'): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const { [column]: value, _count } of groups) {
      if (value) counts.set(value, (counts.get(value) ?? 0) + _count);
    }
    return counts;
  };
  const sum = (column: keyof Totals['usage']): number =>
    groups.reduce((total, { _sum }) => total + (_sum[column] ?? 0), 0);
  const [{ bytes }] = await db.$queryRaw<[{ bytes: number }]>`
    SELECT pg_database_size(current_database())::float8 AS bytes`;
  return {
    states: countBy('state'),
    waits: countBy('waitingFor'),
    usage: {
      modelCalls: sum('modelCalls'),
      inputTokens: sum('inputTokens'),
      outputTokens: sum('outputTokens'),
      costUsd: sum('costUsd'),
    },
    pendingDeliveries: await db.webhookDelivery.count({ where: { dueAt: { not: null } } }),
    databaseBytes: bytes,
  };
}
