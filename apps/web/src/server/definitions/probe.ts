import { setTimeout as pause } from 'node:timers/promises';
import { type ApiInputs, actorTraits, CoppiceError, takesTasks } from '@coppice/core';
import {
  type Db,
  forgetProbe,
  listWorkers,
  loadCatalog,
  type Probed,
  type ProbeResult,
  readProbe,
  requestProbe,
} from '@coppice/db';

const POLL_MS = 100;
const PATIENCE_MS = 70_000;

async function findProbed(db: Db, name: string): Promise<Probed> {
  const actor = (await loadCatalog(db)).get('actor', name).body;
  if (takesTasks(actor)) return actor;
  const message = `${actor.name} is ${actorTraits(actor).noun}, which has no connection to test.`;
  throw new CoppiceError('invalid', message);
}

/** The keys and the network that count are the worker's. */
async function askWorker(db: Db, actor: Probed): Promise<ProbeResult> {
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

export async function probeActor(db: Db, name: string): Promise<ProbeResult> {
  return askWorker(db, await findProbed(db, name));
}

type ModelsInput = ApiInputs['actors']['models'];

function unsavedActor({ provider, base_url, api_key_env }: ModelsInput): Probed {
  if (!provider) throw new CoppiceError('invalid', 'Name a provider or an actor.');
  if (provider === 'openai-compatible' && !base_url)
    throw new CoppiceError('invalid', 'An openai-compatible provider needs a base URL.');
  return { name: provider, kind: 'model', provider, model: '', base_url, api_key_env };
}

export async function listModels(db: Db, input: ModelsInput): Promise<{ models: string[] }> {
  const actor = input.name ? await findProbed(db, input.name) : unsavedActor(input);
  const { ok, message } = await askWorker(db, { ...actor, listsModels: true });
  if (!ok) throw new CoppiceError('model_unavailable', message);
  return { models: message.split('\n').filter(Boolean) };
}
