import { CoppiceError } from '@coppice/core/base';
import {
  isCredentialName,
  type ModelActor,
  PROVIDER_KEY_VARIABLES,
} from '@coppice/core/definitions';
import { Secrets } from '../isolation/secrets';

/** Those of the named variables that the worker has, and among them, the ones to keep out of records. */
export function passThrough(names: readonly string[]): {
  variables: Record<string, string>;
  secrets: Secrets;
} {
  const set = names.filter((name) => process.env[name]);
  return {
    variables: Object.fromEntries(set.map((name) => [name, process.env[name] ?? ''])),
    // A model's name or an address would be found in honest changes, which are then refused.
    secrets: new Secrets(set.filter(isCredentialName)),
  };
}

export function keyVariableOf({ api_key_env, provider }: ModelActor): string | undefined {
  return (
    api_key_env ?? (provider === 'openai-compatible' ? undefined : PROVIDER_KEY_VARIABLES[provider])
  );
}

export function requireApiKey(actor: ModelActor): string | undefined {
  const variable = keyVariableOf(actor);
  const key = variable && process.env[variable]?.trim();
  if (!variable || key) return key;
  const message = `The actor ${actor.name} needs an API key, and ${variable} is not set where the worker runs.\nSet it, start Coppice again, and resume the plan.`;
  throw new CoppiceError('missing_api_key', message);
}
