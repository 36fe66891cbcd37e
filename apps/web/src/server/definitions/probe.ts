import { setTimeout as pause } from 'node:timers/promises';
import { actorTraits, CoppiceError, takesTasks } from '@coppice/core';
import {
  type Db,
  forgetProbe,
  listWorkers,
  loadCatalog,
  type ProbeResult,
  readProbe,
  requestProbe,
} from '@coppice/db';

const POLL_MS = 100;
const PATIENCE_MS = 70_000;

/** Has a worker try the actor, since the keys and the network that count are the worker's. */
export async function probeActor(db: Db, name: string): Promise<ProbeResult> {
  const actor = (await loadCatalog(db)).get('actor', name).body;
  if (!takesTasks(actor)) {
    throw new CoppiceError(
      'invalid',
      `${actor.name} is ${actorTraits(actor).noun}, which has no connection to test.`,
    );
  }
  if ((await listWorkers(db)).length === 0) {
    return { ok: false, message: 'No worker is running. Start one with "agents worker".' };
  }
  const id = await requestProbe(db, actor);
  try {
    for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
      const result = await readProbe(db, id);
      if (result) return result;
      await pause(POLL_MS);
    }
    return { ok: false, message: 'No worker answered in time.' };
  } finally {
    await forgetProbe(db, id);
  }
}
