/**
 * Who did something. People are counted by `id`, since a name can change and two can share one.
 * A token for CI has its own name, and the id of the person who answers for it.
 */
export interface Person {
  id: string;
  name: string;
}

/** Stands for the lifecycle itself, where it gives a command that a person could give too. */
export const SYSTEM: Person = { id: 'system', name: 'system' };
