import { setTimeout as pause } from 'node:timers/promises';
import { adviseInWords, CoppiceError } from '@coppice/core';
import { type Db, listWorkers } from '@coppice/db';

const POLL_MS = 100;
const PATIENCE_MS = 70_000;

export async function findNoWorker(db: Db): Promise<CoppiceError | undefined> {
  if ((await listWorkers(db)).length > 0) return undefined;
  const text = adviseInWords(
    'No worker is running.',
    [{ do: 'start_worker' }],
    (start) => `Start one with "${start}".`,
  );
  return new CoppiceError('conflict', text);
}

/** Reads until a worker has answered. Undefined if none does in time. */
export async function awaitAnswer<Answer>(
  read: () => Promise<Answer | undefined>,
): Promise<Answer | undefined> {
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    const answer = await read();
    if (answer) return answer;
    await pause(POLL_MS);
  }
  return undefined;
}
