import type { Actor, ModelActor } from '@coppice/core/definitions';

/** Tokens, for a model whose window neither its actor nor the price list states. */
export const USUAL_WINDOWS: Record<ModelActor['provider'], number> = {
  anthropic: 200_000,
  openai: 128_000,
  google: 200_000,
  'openai-compatible': 32_768,
};

const MAX_OUTPUT_CHARS = 30_000;

/**
 * How many characters a part of its brief, or a tool's result, may have. A replay must get the
 * same results, so this does not follow the price list, which changes with releases.
 */
export function outputRoom(actor: Actor): number {
  if (actor.kind !== 'model') return MAX_OUTPUT_CHARS;
  const window = actor.context_window ?? USUAL_WINDOWS[actor.provider];
  return Math.min(Math.floor(window / 2), MAX_OUTPUT_CHARS);
}
