import { CoppiceError } from '@coppice/core/base';
import type { PlanError, Wait } from '@coppice/core/plan';

// What an actor, a tool or a step hands back. Only a phase tells the state machine of it.

/** The run cannot go on now. */
export type Stop =
  | { kind: 'waiting'; wait: Wait }
  /** `hash` names the request, so that a person's reply to it is found after a restart. */
  | { kind: 'needs_revision'; findings: string; hash: string }
  /** A rate limit or an outage. The plan tries again later. */
  | { kind: 'unavailable'; error: PlanError; afterMs?: number }
  | { kind: 'failed'; error: CoppiceError };

export type RunOutcome<Ending> = { kind: 'done'; ending: Ending } | Stop;

export function failure(...error: ConstructorParameters<typeof CoppiceError>): Stop {
  return { kind: 'failed', error: new CoppiceError(...error) };
}
