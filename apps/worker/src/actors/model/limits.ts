import { getModelCapabilities } from '@ai-sdk/anthropic/internal';
import type { ModelActor } from '@coppice/core/definitions';
import { listedWindow } from './prices';
import { USUAL_WINDOWS } from './window';

/** A cautious figure: code runs to about 3.5 characters a token. */
const CHARS_A_TOKEN = 3;
/** The least and the most of the window that is kept free for the reply. */
const REPLY_SHARE = { least: 0.2, most: 0.5 };

export interface Limits {
  inputChars: number;
  /** Undefined leaves it to the provider. */
  outputTokens: number | undefined;
}

/** Shares the window between a request and its reply. `halvings` is how often it proved too large. */
export function shareWindow(actor: ModelActor, halvings: number): Limits {
  const stated = actor.context_window ?? listedWindow(actor) ?? USUAL_WINDOWS[actor.provider];
  const window = stated / 2 ** halvings;
  const least = window * REPLY_SHARE.least;
  // Anthropic requires a limit, and the SDK would send the model's highest.
  const usual =
    actor.provider === 'anthropic'
      ? Math.min(getModelCapabilities(actor.model).maxOutputTokens, least)
      : undefined;
  const wanted = actor.max_output_tokens ?? usual;
  const outputTokens = wanted && Math.floor(Math.min(wanted, window * REPLY_SHARE.most));
  const inputChars = (window - Math.max(outputTokens ?? 0, least)) * CHARS_A_TOKEN;
  return { inputChars, outputTokens };
}
