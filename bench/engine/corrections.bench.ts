import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { standing } from '../../e2e/scenarios/support/plan';
import { useWorld } from '../../e2e/scenarios/support/world';
import { discountModel, IN_ENVIRONMENT, ROUND_DOWN } from '../../e2e/support/discount-plan';
import { count } from '../../packages/core/src/base';
import { publish } from '../figures';
import { type Exchange, weightedCost } from './weighted-cost';

// What a change of mind costs, beside a new plan that makes the final choices from the start.

const world = useWorld();
const SAMPLE = fileURLToPath(new URL('../../examples/sample', import.meta.url));
const CHECKS = [{ name: 'tests', run: 'node --test' }];

/** The typo is too far from the plan's edits to be among the lines that a reviewer sees. */
const CART_HEADER = `// What a cart costs in totl.
//
// Amounts are whole cents, so that
// sums of them are exact.

`;

function shopFiles() {
  const paths = readdirSync(SAMPLE, { recursive: true, encoding: 'utf8' });
  const files = Object.fromEntries(
    paths
      .filter((path) => statSync(join(SAMPLE, path)).isFile())
      .map((path) => [path, readFileSync(join(SAMPLE, path), 'utf8')]),
  );
  return { ...files, 'src/cart.js': CART_HEADER + files['src/cart.js'] };
}

/** A plan at its apply gate, and every call that its model has answered. */
async function executed(files, choices = {}) {
  const calls: Exchange[] = [];
  const respond = discountModel(choices);
  const scene = await world.given({
    files,
    project: { checks: CHECKS },
    model: (request) => {
      const reply = respond(request);
      calls.push({ body: request.body, reply });
      return reply;
    },
  });
  expect(standing(scene.view)).toBe('apply');
  return { ...scene, calls };
}

const describeCost = (calls: Exchange[], cost: number) =>
  `${count(calls.length, 'call')}, cost ${cost.toLocaleString('en')}`;

const CHANGES = [
  {
    measure: 'A corrected choice',
    choices: { inEnvironment: true },
    limits: { calls: 4, percent: 50 },
    make: ({ plan }) => plan.correct('storage', { choose: IN_ENVIRONMENT }),
  },
  {
    measure: 'A sent line comment',
    choices: { roundsDown: true },
    limits: { calls: 1, percent: 15 },
    async make({ plan }) {
      const { ranges } = await world.api.plans.blame({ plan: plan.id, path: 'src/cart.js' });
      const line = ranges.findLast(({ side }) => side === 'new').end;
      const comment = { plan: plan.id, path: 'src/cart.js', line, body: ROUND_DOWN };
      const { thread_id } = await world.api.threads.create(comment);
      await world.api.threads.send({ plan: plan.id, threads: [thread_id] });
      await plan.settled();
    },
  },
  {
    measure: 'A typo commit on the branch',
    limits: { calls: 0, percent: 0 },
    commit: (files) => ({ 'src/cart.js': files['src/cart.js'].replace('totl', 'total') }),
  },
];

test.each(CHANGES)('$measure', async ({ measure, choices, limits, make, commit }) => {
  const files = shopFiles();
  const scene = await executed(files);
  const firstRun = [...scene.calls];
  const committed = commit?.(files);
  if (committed) scene.repository.commit(committed);
  await make?.(scene);
  // One approval must land it, even after the commit.
  const landed = await scene.plan.approve();
  expect(standing(landed)).toBe('applied');

  const rerun = await executed({ ...files, ...committed }, choices);
  await rerun.plan.approve();
  expect(scene.repository.committed()).toEqual(rerun.repository.committed());

  const calls = scene.calls.slice(firstRun.length);
  const [cost, rerunCost] = [weightedCost(calls, firstRun), weightedCost(rerun.calls, firstRun)];
  const percent = Math.round((100 * cost) / rerunCost);
  console.log(landed.steps.map(({ key, reuse }) => `${key}: ${reuse}`).join(', '));
  if (measure === CHANGES[0].measure) {
    const result = describeCost(firstRun, weightedCost(firstRun));
    publish({ measure: 'The first run of the plan that is corrected', result });
  }
  publish({
    measure: `${measure}, against a fresh rerun`,
    result: `${describeCost(calls, cost)} against ${describeCost(rerun.calls, rerunCost)}: ${percent}%`,
    target: `At most ${count(limits.calls, 'call')} and ${limits.percent}%`,
    met: calls.length <= limits.calls && percent <= limits.percent,
  });
});
