import { isCredentialName } from '@coppice/core';
import { Secrets } from '../sandbox/secrets';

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
