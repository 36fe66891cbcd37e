import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { ModelActor } from '@coppice/core/definitions';
import type { Usage } from '@coppice/core/plan';
import { calcPrice } from '@pydantic/genai-prices';
import type { LanguageModel, LanguageModelUsage } from 'ai';
import { requireApiKey } from '../credentials';

interface Provider {
  connect(
    model: string,
    options: { baseURL: string | undefined; apiKey: string | undefined },
  ): LanguageModel;
}

const PROVIDERS: Record<ModelActor['provider'], Provider> = {
  anthropic: { connect: (model, options) => createAnthropic(options)(model) },
  openai: { connect: (model, options) => createOpenAI(options)(model) },
  google: {
    connect: (model, options) => createGoogleGenerativeAI(options)(model),
  },
  'openai-compatible': {
    connect: (model, { baseURL = '', apiKey }) =>
      createOpenAICompatible({ name: 'compatible', baseURL, apiKey, includeUsage: true })(model),
  },
};

/** Connecting builds the provider's schemas, which is too slow to do at every turn. */
const models = new WeakMap<ModelActor, LanguageModel>();

export function connectModel(actor: ModelActor): LanguageModel {
  const model =
    models.get(actor) ??
    PROVIDERS[actor.provider].connect(actor.model, {
      baseURL: actor.base_url,
      apiKey: requireApiKey(actor),
    });
  models.set(actor, model);
  return model;
}

/** The cost is null when the model's price is unknown. */
export function usageOf(actor: ModelActor, usage: LanguageModelUsage): Usage {
  const tokens = { input_tokens: usage.inputTokens ?? 0, output_tokens: usage.outputTokens ?? 0 };
  const stated = actor.usd_per_million_tokens;
  const { cacheReadTokens = 0, cacheWriteTokens = 0 } = usage.inputTokenDetails;
  if (stated) {
    const { input, output, cached_input = input, cache_write = input } = stated;
    const fresh = Math.max(tokens.input_tokens - cacheReadTokens - cacheWriteTokens, 0);
    const read = fresh * input + cacheReadTokens * cached_input + cacheWriteTokens * cache_write;
    return { model_calls: 1, ...tokens, cost_usd: (read + tokens.output_tokens * output) / 1e6 };
  }
  const cached = { cache_read_tokens: cacheReadTokens, cache_write_tokens: cacheWriteTokens };
  const seller =
    actor.provider === 'openai-compatible'
      ? { providerApiUrl: actor.base_url }
      : { providerId: actor.provider };
  try {
    const price = calcPrice({ ...tokens, ...cached }, actor.model, seller);
    return { model_calls: 1, ...tokens, cost_usd: price?.total_price ?? null };
  } catch {
    // Token counts that do not add up are no reason to lose a reply that has been paid for.
    return { model_calls: 1, ...tokens, cost_usd: null };
  }
}
