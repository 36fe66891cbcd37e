import { type ApiInputs, actorTraits, CoppiceError, errorView, takesTasks } from '@coppice/core';
import {
  type Db,
  forgetProbe,
  loadCatalog,
  type Probed,
  type ProbeResult,
  readProbe,
  requestProbe,
} from '@coppice/db';
import { awaitAnswer, findNoWorker } from './ask-worker';

async function findProbed(db: Db, name: string): Promise<Probed> {
  const actor = (await loadCatalog(db)).get('actor', name).body;
  if (takesTasks(actor)) return actor;
  const message = `${actor.name} is ${actorTraits(actor).noun}, which has no connection to test.`;
  throw new CoppiceError('invalid', message);
}

function failed(error: CoppiceError): ProbeResult {
  return { ok: false, message: error.message, error: errorView(error) };
}

/** The keys and the network that count are the worker's. */
async function askWorker(db: Db, actor: Probed): Promise<ProbeResult> {
  const refusal = await findNoWorker(db);
  if (refusal) return failed(refusal);
  const id = await requestProbe(db, actor);
  const result = await awaitAnswer(() => readProbe(db, id)).finally(() => forgetProbe(db, id));
  return result ?? failed(new CoppiceError('conflict', 'No worker answered in time.'));
}

type ProbeInput = ApiInputs['actors']['test'];

function unsavedActor({ provider, model = '', base_url, api_key_env }: ProbeInput): Probed {
  if (!provider) throw new CoppiceError('invalid', 'Name a provider or an actor.');
  if (provider === 'openai-compatible' && !base_url)
    throw new CoppiceError('invalid', 'An openai-compatible provider needs a base URL.');
  return { name: model || provider, kind: 'model', provider, model, base_url, api_key_env };
}

export async function probeActor(db: Db, input: ProbeInput): Promise<ProbeResult> {
  if (input.name !== undefined) return askWorker(db, await findProbed(db, input.name));
  if (!input.model) throw new CoppiceError('invalid', 'Name an actor, or a provider and a model.');
  return askWorker(db, unsavedActor(input));
}

export async function listModels(db: Db, input: ProbeInput): Promise<{ models: string[] }> {
  const actor = input.name ? await findProbed(db, input.name) : unsavedActor(input);
  const { ok, message, error } = await askWorker(db, { ...actor, listsModels: true });
  if (!ok) throw new CoppiceError('model_unavailable', error ?? message);
  return { models: message.split('\n').filter(Boolean) };
}
