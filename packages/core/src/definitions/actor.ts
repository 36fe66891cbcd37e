import { z } from 'zod';
import { acpActorSchema } from './acp-actor';
import { asWord, flag, httpUrl, number, oneOf, text, variableName } from './fields';
import { mcpServers } from './mcp-server';
import { HOSTED_PROVIDERS, type HostedProvider, ownName, providerOf } from './names';
import { playbookSchema } from './playbook';

export const PROVIDER_KEY_VARIABLES: Record<HostedProvider, string> = {
  anthropic: 'ANTHROPIC_API_KEY',
  openai: 'OPENAI_API_KEY',
  google: 'GOOGLE_GENERATIVE_AI_API_KEY',
};

export const MODEL_PROVIDERS = [...HOSTED_PROVIDERS, 'openai-compatible'] as const;

export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;

/** The levels that a provider has a word for. One model may take fewer. */
const PROVIDER_EFFORTS: Record<(typeof MODEL_PROVIDERS)[number], readonly string[]> = {
  anthropic: EFFORTS.filter((it) => it !== 'minimal'),
  openai: EFFORTS,
  google: EFFORTS.filter((it) => it !== 'max'),
  'openai-compatible': EFFORTS,
};

const price = number(z.number().min(0));

const modelActorSchema = z
  .strictObject({
    name: ownName,
    kind: z.literal('model'),
    description: text.optional(),
    provider: oneOf(MODEL_PROVIDERS),
    model: text,
    base_url: httpUrl.optional(),
    api_key_env: variableName.optional(),
    context_window: number(z.int().min(4096)).optional(),
    max_output_tokens: number(z.int().min(256)).optional(),
    reasoning_effort: oneOf(EFFORTS).optional(),
    provider_options: z.record(z.string(), z.unknown()).optional(),
    images: flag.optional(),
    usd_per_million_tokens: z
      .strictObject({
        input: price,
        output: price,
        cached_input: price.optional(),
        cache_write: price.optional(),
      })
      .optional(),
    mcp_servers: mcpServers.optional(),
  })
  .refine((actor) => actor.provider !== 'openai-compatible' || actor.base_url, {
    path: ['base_url'],
    error: 'is required for an openai-compatible provider',
  })
  .superRefine(({ provider, reasoning_effort: effort }, context) => {
    const known = PROVIDER_EFFORTS[provider];
    if (!effort || known.includes(effort)) return;
    const message = `must be one of these for ${provider}: ${known.join(', ')}`;
    context.addIssue({ code: 'custom', path: ['reasoning_effort'], message });
  });
export type ModelActor = z.infer<typeof modelActorSchema>;

export const actorFields = z.discriminatedUnion(
  'kind',
  [modelActorSchema, acpActorSchema, playbookSchema],
  {
    error: 'must be model, acp or playbook',
  },
);

export const actorSchema = z.preprocess(
  (value) =>
    typeof value === 'object' && value && 'kind' in value
      ? { ...value, kind: asWord(value.kind) }
      : value,
  actorFields,
);
export type Actor = z.infer<typeof actorSchema>;

/** The actor that a name such as `anthropic/MODEL` stands for with no file. */
export function providerActor(name: string): ModelActor | undefined {
  const provider = providerOf(name);
  const model = name.slice(name.indexOf('/') + 1);
  return provider && model ? { name, kind: 'model', provider, model } : undefined;
}

/** How the price list is asked about the actor's seller. */
export function priceListKey({ provider, base_url }: ModelActor): {
  providerId?: string;
  providerApiUrl?: string;
} {
  return provider === 'openai-compatible' ? { providerApiUrl: base_url } : { providerId: provider };
}

export interface PlanActors {
  strategy: Actor;
  execution: Actor;
  estimation: ModelActor | null;
  invariant: ModelActor | null;
  review?: ModelActor;
}
