import { CoppiceError, messageOf } from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import { z } from 'zod';
import { requireApiKey } from '../credentials';

// Asks a provider which models it has, since any list of ours would go stale.

const TIMEOUT_MS = 10_000;
const MAX_MODELS = 1000;

/** Kinds of model that cannot hold a conversation with tools. */
const OTHER_KINDS =
  /embed|rerank|moderation|whisper|transcribe|tts|audio|realtime|image|dall-e|sora/i;

const name = z.string().max(200);

const newestFirst = z
  .object({ data: z.array(z.object({ id: name, created: z.number().catch(0) })).nullable() })
  .transform(({ data }) => (data ?? []).sort((a, b) => b.created - a.created).map(({ id }) => id));

const generators = z
  .object({
    models: z.array(z.object({ name, supportedGenerationMethods: z.array(z.string()).catch([]) })),
  })
  .transform(({ models }) =>
    models
      .filter((it) => it.supportedGenerationMethods.includes('generateContent'))
      .map((it) => it.name.replace(/^models\//, '')),
  );

interface Listing {
  /** Where the SDK sends calls for an actor with no `base_url`. */
  base(): string;
  query: string;
  headers(key: string): Record<string, string>;
  names: z.ZodType<string[]>;
}

const OPENAI: Listing = {
  base: () => process.env.OPENAI_BASE_URL || 'https://api.openai.com/v1',
  query: '',
  headers: (key) => ({ ...(key && { authorization: `Bearer ${key}` }) }),
  names: newestFirst,
};

const LISTINGS: Record<ModelActor['provider'], Listing> = {
  anthropic: {
    base: () => process.env.ANTHROPIC_BASE_URL || 'https://api.anthropic.com/v1',
    query: `?limit=${MAX_MODELS}`,
    headers: (key) => ({ 'x-api-key': key, 'anthropic-version': '2023-06-01' }),
    names: newestFirst,
  },
  openai: OPENAI,
  google: {
    base: () => 'https://generativelanguage.googleapis.com/v1beta',
    query: `?pageSize=${MAX_MODELS}`,
    headers: (key) => ({ 'x-goog-api-key': key }),
    names: generators,
  },
  'openai-compatible': OPENAI,
};

/** The models that the actor's key may use, newest first where the provider says. */
export async function listModels(actor: ModelActor): Promise<string[]> {
  const { base, query, headers, names } = LISTINGS[actor.provider];
  const key = requireApiKey(actor) ?? '';
  const url = `${(actor.base_url ?? base()).replace(/\/$/, '')}/models${query}`;
  const failure = (cause: string): CoppiceError =>
    new CoppiceError(
      'model_unavailable',
      `${actor.base_url ?? actor.provider} did not list its models: ${cause}.`,
    );
  const response = await fetch(url, {
    headers: headers(key),
    // A redirect would take the key along.
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error) => {
    const cause = messageOf(error.cause ?? error);
    throw failure(key ? cause.replaceAll(key, '[key]') : cause);
  });
  const listed = names.safeParse(await response.json().catch(() => undefined));
  if ([401, 403].includes(response.status))
    throw failure(
      `it answered ${response.status}, so ${key ? 'the API key was refused' : 'it wants an API key'}`,
    );
  if (!response.ok) throw failure(`it answered ${response.status}`);
  if (!listed.success) throw failure('its answer is no list of models');
  return listed.data.filter((it) => !OTHER_KINDS.test(it)).slice(0, MAX_MODELS);
}
