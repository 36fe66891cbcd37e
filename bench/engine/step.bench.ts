import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standing } from '../../e2e/scenarios/support/plan';
import { useWorld } from '../../e2e/scenarios/support/world';
import { finish, step, write } from '../../e2e/support/model-server';
import { ms, publish } from '../figures';

const world = useWorld({ workers: 0, settings: { 'budget.model-calls': 10_000 } });
const MS_PER_TICK = 10;

/** Milliseconds of CPU that a process has used, with all that it has started, ended or not. */
function cpuOf(pid: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const own = fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) * MS_PER_TICK;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + cpuOf(Number(child)), own);
}

/** All of Execute, divided by its steps. Each is two turns of a model, and writes one file. */
async function cpuForEachStep(pid: number, steps: number) {
  const keys = Array.from({ length: steps }, (_, at) => `step-${at}`);
  const strategy = keys.map((key) => step(key));
  const { plan } = await world.given({
    profile: 'supervised',
    // The one reply that states the strategy must fit.
    actor: { context_window: 1_000_000 },
    model: ({ step: key, turn }) =>
      (key ? [write(`${key}.txt`, key)] : [strategy])[turn] ?? finish(),
  });
  const before = cpuOf(pid);
  expect(standing(await plan.approve())).toBe('apply');
  return (cpuOf(pid) - before) / steps;
}

test('the CPU of one small step', async () => {
  const { pid } = await world.startWorker();
  // The first plan also loads the model's SDK.
  await cpuForEachStep(pid, 15);
  const [short, long] = [await cpuForEachStep(pid, 15), await cpuForEachStep(pid, 400)];
  publish({
    measure: "The worker's CPU for one small step, in a plan of 15 and of 400",
    result: `${ms(short)} and ${ms(long)}: ${(long / short).toFixed(2)}×`,
    target: 'Under 60 ms, and within 1.2×',
    met: Math.max(short, long) < 60 && long <= 1.2 * short,
  });
});
