import type { Waiting } from './status';

// A step's request for more paths waits at the gate of a reversion, and only its words tell it apart.

const ENDING = 'asks to write more paths. The strategy stays as it is.';

export function describePathRequest(step: string): string {
  return `The step "${step}" ${ENDING}`;
}

export function isPathRequest(waiting: Waiting | null): boolean {
  return waiting?.gate === 'revert_from_execute' && waiting.reason.endsWith(ENDING);
}
