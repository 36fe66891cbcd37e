import type { Actor, ModelActor } from '@coppice/core/definitions';

/** Tokens, for an actor that states no `context_window`. */
const WINDOWS: Record<ModelActor['provider'], number> = {
  anthropic: 200_000,
  openai: 128_000,
  google: 200_000,
  'openai-compatible': 32_768,
};

const MAX_OUTPUT_CHARS = 30_000;

export function contextWindow(actor: ModelActor): number {
  return actor.context_window ?? WINDOWS[actor.provider];
}

/** How many characters a part of its brief, or a tool's result, may have. */
export function outputRoom(actor: Actor): number {
  return actor.kind === 'model'
    ? Math.min(Math.floor(contextWindow(actor) / 2), MAX_OUTPUT_CHARS)
    : MAX_OUTPUT_CHARS;
}
