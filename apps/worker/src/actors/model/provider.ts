import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { isRecord } from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import type { JSONValue, LanguageModel } from 'ai';
import { requireApiKey } from '../credentials';
import { COMPATIBLE, connectCompatible } from './compatible';

type Options = Record<string, JSONValue>;

interface Provider {
  /** The key under which the SDK looks for its options. */
  namespace: string;
  connect(
    model: string,
    options: { baseURL: string | undefined; apiKey: string | undefined },
  ): LanguageModel;
  /** `prefix` names the system prompt and the tools. */
  standingOptions?(prefix: string): Options;
  effortOptions(effort: NonNullable<ModelActor['reasoning_effort']>): Options;
}

const PROVIDERS: Record<ModelActor['provider'], Provider> = {
  anthropic: {
    namespace: 'anthropic',
    connect: (model, options) => createAnthropic(options)(model),
    effortOptions: (effort): Options =>
      effort === 'none'
        ? { thinking: { type: 'disabled' } }
        : { thinking: { type: 'adaptive' }, effort },
  },
  openai: {
    namespace: 'openai',
    connect: (model, options) => createOpenAI(options)(model),
    standingOptions: (prefix) => ({ store: false, promptCacheKey: `coppice-${prefix}` }),
    effortOptions: (reasoningEffort) => ({ reasoningEffort }),
  },
  google: {
    namespace: 'google',
    connect: (model, options) => createGoogleGenerativeAI(options)(model),
    effortOptions: (effort) => ({
      thinkingConfig: effort === 'none' ? { thinkingBudget: 0 } : { thinkingLevel: effort },
    }),
  },
  'openai-compatible': {
    namespace: COMPATIBLE,
    connect: connectCompatible,
    effortOptions: (effort) => ({ reasoning_effort: effort }),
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

/** The actor's `provider_options` go on top of ours, and a group of options is merged key by key. */
export function providerOptionsFor(actor: ModelActor, prefix: string): Record<string, Options> {
  const { namespace, standingOptions, effortOptions } = PROVIDERS[actor.provider];
  const effort = actor.reasoning_effort && effortOptions(actor.reasoning_effort);
  const options: Record<string, unknown> = { ...standingOptions?.(prefix), ...effort };
  for (const [key, given] of Object.entries(actor.provider_options ?? {})) {
    const ours = options[key];
    options[key] = isRecord(ours) && isRecord(given) ? { ...ours, ...given } : given;
  }
  return { [namespace]: options as Options };
}
