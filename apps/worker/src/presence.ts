import { hostname } from 'node:os';
import { HOSTED_PROVIDERS, messageOf, PROVIDER_KEY_VARIABLES } from '@coppice/core';
import { announceWorker, answerProbe, takeProbes } from '@coppice/db';
import { probeModel } from './actors/model/call';
import type { Machine } from './job';
import { isolationProblem } from './sandbox/bubblewrap';

/** Says that this worker is alive, and what it can do. */
export async function announce({ id, store }: Machine): Promise<void> {
  await announceWorker(store.db, {
    worker_id: id,
    host: hostname(),
    isolation_problem: await isolationProblem(),
    providers: HOSTED_PROVIDERS.filter((provider) => process.env[PROVIDER_KEY_VARIABLES[provider]]),
  });
}

export async function answerProbes({ store }: Machine): Promise<void> {
  for (const { id, actor } of await takeProbes(store.db)) {
    const result = await probeModel(actor).then(
      (ms) => ({ ok: true, message: `${actor.model} answered in ${ms} ms.` }),
      (error) => ({ ok: false, message: messageOf(error) }),
    );
    await answerProbe(store.db, id, result);
  }
}
