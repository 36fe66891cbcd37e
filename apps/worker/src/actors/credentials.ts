import { CoppiceError } from '@coppice/core/base';
import { isCredentialName, keyVariableOf, type ModelActor } from '@coppice/core/definitions';
import { Secrets } from '../isolation/secrets';
import { adviseOnMissing, isStored, readVariable } from '../process/variables';

/** Those of the named variables that the worker has, and among them, the ones to keep out of records. */
export function passThrough(names: readonly string[]): {
  variables: Record<string, string>;
  secrets: Secrets;
} {
  const set = names.filter(readVariable);
  return {
    variables: Object.fromEntries(set.map((name) => [name, readVariable(name) ?? ''])),
    // A model's name or an address would be found in honest changes, which are then refused.
    secrets: new Secrets(set.filter((name) => isCredentialName(name) || isStored(name))),
  };
}

export function requireApiKey(actor: ModelActor): string | undefined {
  const variable = keyVariableOf(actor);
  const key = variable && readVariable(variable)?.trim();
  if (!variable || key) return key;
  throw new CoppiceError(
    'missing_api_key',
    adviseOnMissing(`The actor ${actor.name} needs an API key`, variable),
  );
}
