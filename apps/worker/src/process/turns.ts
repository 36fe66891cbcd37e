import pLimit, { type LimitFunction } from 'p-limit';

const queues = new Map<string, LimitFunction>();

/** Runs the tasks that share a name one at a time, within this process. */
export async function inTurn<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(name) ?? pLimit(1);
  queues.set(name, queue);
  try {
    return await queue(task);
  } finally {
    if (queue.activeCount + queue.pendingCount === 0) queues.delete(name);
  }
}
