import { type ModelActor, priceListKey } from '@coppice/core/definitions';
import type { Usage } from '@coppice/core/plan';
import { calcPrice, type PriceCalculation } from '@pydantic/genai-prices';
import type { LanguageModelUsage } from 'ai';

const MAX_TOKENS = 1e9;

function lookUp(actor: ModelActor, tokens: Record<string, number>): PriceCalculation | null {
  try {
    return calcPrice(tokens, actor.model, priceListKey(actor));
  } catch {
    // Token counts that do not add up are no reason to lose a reply that has been paid for.
    return null;
  }
}

export function listedWindow(actor: ModelActor): number | undefined {
  return lookUp(actor, {})?.model.context_window;
}

/** Some servers estimate, and report a fraction or -1. */
function whole(tokens = 0): number {
  return Math.min(Math.max(Math.round(tokens) || 0, 0), MAX_TOKENS);
}

/** The cost is null when the model's price is unknown. */
export function usageOf(actor: ModelActor, usage?: LanguageModelUsage): Usage {
  const tokens = {
    input_tokens: whole(usage?.inputTokens),
    output_tokens: whole(usage?.outputTokens),
  };
  const cacheRead = whole(usage?.inputTokenDetails.cacheReadTokens);
  const cacheWrite = whole(usage?.inputTokenDetails.cacheWriteTokens);
  const stated = actor.usd_per_million_tokens;
  if (stated) {
    const { input, output, cached_input = input, cache_write = input } = stated;
    const fresh = Math.max(tokens.input_tokens - cacheRead - cacheWrite, 0);
    const read = fresh * input + cacheRead * cached_input + cacheWrite * cache_write;
    return { model_calls: 1, ...tokens, cost_usd: (read + tokens.output_tokens * output) / 1e6 };
  }
  const cached = { cache_read_tokens: cacheRead, cache_write_tokens: cacheWrite };
  const price = lookUp(actor, { ...tokens, ...cached });
  return { model_calls: 1, ...tokens, cost_usd: price?.total_price ?? null };
}
