import { hashOf } from '@coppice/core';
import { startModel } from '../support/model-server';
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
  () => ({ status: 400 }),
];

/** The scripted model, with a till roll of every request, and a queue of failures to serve first. */
export async function startProvider(mark: string) {
  const respond = modelFor(mark);
  const purchases: Purchase[] = [];
  const failures: typeof FAILURES = [];
  const model = await startModel((request, { authorization = '' }) => {
    const { brief, turn, results, goal, step } = request;
    purchases.push({
      question: questionOf(brief, turn, results),
      title: `turn ${turn + 1} of ${step ?? 'the strategy'} in "${goal}"`,
      worker: authorization.replace('Bearer ', ''),
      at: Date.now(),
      mayRecur: mayRecur(request),
    });
    const reply = respond(request);
    return failures.shift()?.(reply) ?? reply;
  });
  return { model, purchases, failures };
}

export type Provider = Awaited<ReturnType<typeof startProvider>>;
