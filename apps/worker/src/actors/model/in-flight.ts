import type { Reply } from '@coppice/core/plan';
import { LeaseLost } from '../../run/outcome';
import type { RunIo } from '../../run/run-io';
import type { Failure } from './failures';

// A correction ends the worker's lease. If the same worker then goes on with a step that the
// correction did not touch, it takes the reply to the call that was under way, and pays for no other.

type Answer = Reply | Failure;

interface InFlight {
  answer: Promise<Answer>;
  controller: AbortController;
  /** The signal of the job that last asked. */
  asker: AbortSignal;
}

/** How long a reply waits for its step's turn to come again. */
const KEPT_MS = 30 * 60_000;

const calls = new Map<string, InFlight>();

function begin(ask: (signal: AbortSignal) => Promise<Answer>, asker: AbortSignal): InFlight {
  const controller = new AbortController();
  const answer = ask(controller.signal);
  answer.catch(() => {});
  return { answer, controller, asker };
}

/** `turn` names the request within its run. */
export async function askOnce(
  { log, signal }: RunIo,
  turn: string,
  ask: (signal: AbortSignal) => Promise<Answer>,
): Promise<Answer> {
  signal.throwIfAborted();
  const key = log.nameCall(log.name, turn);
  const call = calls.get(key) ?? begin(ask, signal);
  call.asker = signal;
  calls.set(key, call);
  const drop = (): void => {
    if (call.asker !== signal) return;
    calls.delete(key);
    call.controller.abort();
  };

  let stopListening = (): void => {};
  const aborted = new Promise<never>((_, reject) => {
    const onAbort = (): void => reject(signal.reason);
    signal.addEventListener('abort', onAbort);
    stopListening = () => signal.removeEventListener('abort', onAbort);
  });
  try {
    return await Promise.race([call.answer, aborted]);
  } finally {
    stopListening();
    const { reason } = signal;
    if (reason instanceof LeaseLost && reason.goingOn.includes(log.name))
      setTimeout(drop, KEPT_MS).unref();
    else drop();
  }
}
