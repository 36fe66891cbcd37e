import { CoppiceError, FENCED } from '@coppice/core/base';
import type { PlanError, Wait } from '@coppice/core/plan';

// What an actor, a tool or a step hands back. Only a phase tells the state machine of it.

/** The run cannot go on now. */
export type Stop =
  | { kind: 'waiting'; wait: Wait }
  /** `hash` names the request, so that a person's reply to it is found after a restart. */
  | { kind: 'needs_revision'; findings: string; hash: string }
  /** Once they are granted, the run goes on with the call that asked. */
  | { kind: 'needs_paths'; paths: string[]; reason: string; hash: string }
  /** A rate limit or an outage. The plan tries again later. */
  | { kind: 'unavailable'; error: PlanError; afterMs?: number }
  /** The actor drops the earlier work that it was given. */
  | { kind: 'start_over' }
  /** It is ahead of its turn, and has come to a file that an earlier step may change. */
  | { kind: 'too_early'; path: string }
  | { kind: 'failed'; error: CoppiceError };

export type RunOutcome<Ending> = { kind: 'done'; ending: Ending } | Stop;

export function failure(...error: ConstructorParameters<typeof CoppiceError>): Stop {
  return { kind: 'failed', error: new CoppiceError(...error) };
}

/** Why a run's signal aborts when its plan has passed out of the worker's hands. */
export class LeaseLost extends CoppiceError {
  /** `goingOn` names the runs that have been interrupted for the sake of others, and are expected to go on. */
  constructor(readonly goingOn: readonly string[] = []) {
    super(FENCED, 'The lease is lost.');
  }
}
