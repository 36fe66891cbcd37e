import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { deferred, standing } from '../../e2e/scenarios/support/plan';
import { useWorld } from '../../e2e/scenarios/support/world';
import { finish, step, write } from '../../e2e/support/model-server';
import { publish, times } from '../figures';

const TURN_MS = 2000;

const world = useWorld({ settings: { 'plan.step-concurrency': 4 } });

/** From the approval to the apply gate. Each step is two turns, and writes a file of its own. */
async function secondsFor(steps: number, turnMs: number) {
  const keys = Array.from({ length: steps }, (_, at) => `step-${at}`);
  const strategy = keys.map((key) => step(key, { writes: [`${key}.txt`] }));
  const lastReply = deferred();
  let finished = 0;
  const { plan } = await world.given({
    profile: 'supervised',
    async model({ step: key, turn }) {
      if (!key) return [strategy][turn] ?? finish();
      await pause(turnMs);
      if (turn === 0) return write(`${key}.txt`, key);
      if (++finished === steps) lastReply.resolve();
      return finish();
    },
  });
  const started = Date.now();
  await world.api.plans.approve({ plan: plan.id });
  // Nothing polls meanwhile, since that would share the cores.
  await lastReply.promise;
  const view = await plan.settled();
  expect([standing(view), view.changes.files]).toEqual(['apply', steps]);
  return (Date.parse(view.updated_at) - started) / 1000;
}

test('eight independent steps, four at once', async () => {
  // The first plan also loads the model's SDK.
  await secondsFor(8, 0);
  const [one, eight] = [await secondsFor(1, TURN_MS), await secondsFor(8, TURN_MS)];
  publish({
    measure:
      'Eight independent steps against one, four at once, with a model that takes 2 s a turn',
    result: `${eight.toFixed(1)} s against ${one.toFixed(1)} s: ${times(eight / one)}`,
    target: 'At most 2.4×',
    met: eight / one <= 2.4,
  });
});
