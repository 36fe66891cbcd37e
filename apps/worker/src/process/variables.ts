import { adviseInWords, type ErrorText } from '@coppice/core/base';

// The values of the variables that definitions name: the worker's own, or else the stored secrets.

/** Each opens its value, or throws why it cannot. */
let stored = new Map<string, () => string>();

export function offerStoredSecrets(secrets: Map<string, () => string>): void {
  stored = secrets;
}

export function readVariable(name: string): string | undefined {
  return process.env[name] || stored.get(name)?.();
}

export function isStored(name: string): boolean {
  return !process.env[name] && stored.has(name);
}

/** Whether it can be read. */
export function hasVariable(name: string): boolean {
  try {
    return Boolean(readVariable(name));
  } catch {
    return false;
  }
}

/** `need` is a sentence without its end, such as "The project needs a secret". */
export function adviseOnMissing(need: string, name: string): ErrorText {
  return adviseInWords(
    `${need}, and ${name} is neither a stored secret nor set where the worker runs.`,
    [{ do: 'set_secret', name }],
    (set) => `Store it ("${set}"), and resume the plan.`,
    '\n',
  );
}

/** What to do about a value that was refused. The worker's own hides a stored one. */
export function adviseOnWrong(name: string): string {
  return process.env[name]
    ? `Check ${name} where the worker runs, start Coppice again, and resume the plan.`
    : `Replace the stored secret ${name}, and resume the plan.`;
}
