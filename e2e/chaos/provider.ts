import { hashOf } from '@coppice/core';
import { deferred } from '../scenarios/support/plan';
import { type ModelRequest, startModel } from '../support/model-server';
import { mayRecur, modelFor } from './workload';

/** Names one question to the model, the same way from a request and from the journal. */
export const questionOf = (brief: string, turn: number, results: string[]) =>
  hashOf([brief, turn, results]);

export interface Purchase {
  question: string;
  title: string;
  worker: string;
  at: number;
  mayRecur: boolean;
}

/** How the model can fail, given the reply that it owed. Only the last is not retried unasked. */
export const FAILURES = [
  () => ({ status: 500 }),
  () => ({ status: 429, headers: { 'retry-after': '1' } }),
  (calls) => ({ calls, cut: true }),
  () => ({ status: 402 }),
];

interface Hold {
  applies(request: ModelRequest): boolean;
  /** The workers whose calls have been held, oldest first. */
  workers: string[];
  released: Promise<void>;
}

/** The scripted model, with a till roll of every request, and a queue of failures to serve first. */
export async function startProvider(mark: string) {
  const respond = modelFor(mark);
  const purchases: Purchase[] = [];
  const failures: typeof FAILURES = [];
  let currentHold: Hold | undefined;
  const model = await startModel(async (request, { authorization = '' }) => {
    const { brief, turn, results, goal, step } = request;
    const worker = authorization.replace('Bearer ', '');
    purchases.push({
      question: questionOf(brief, turn, results),
      title: `turn ${turn + 1} of ${step ?? 'the strategy'} in "${goal}"`,
      worker,
      at: Date.now(),
      mayRecur: mayRecur(request),
    });
    if (currentHold?.applies(request)) {
      currentHold.workers.push(worker);
      await currentHold.released;
    }
    const reply = respond(request);
    return failures.shift()?.(reply) ?? reply;
  });

  /** Leaves some calls unanswered until `release`, which keeps their plans in a worker's hands. */
  function hold(applies: Hold['applies']) {
    const { promise, resolve } = deferred();
    const workers: string[] = [];
    currentHold = { applies, workers, released: promise };
    const release = () => {
      currentHold = undefined;
      resolve();
    };
    return { workers, release };
  }
  return { model, purchases, failures, hold };
}

export type Provider = Awaited<ReturnType<typeof startProvider>>;
