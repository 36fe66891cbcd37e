import { expect, test } from 'vitest';
import { useWorld } from '../../e2e/scenarios/support/world';
import { containerSettings } from '../../e2e/support/image';
import { finish, run, step } from '../../e2e/support/model-server';
import { median, ms, publish } from '../figures';

const COMMANDS = 30;
const ROUNDS = 3;
const world = useWorld();

/** The time from one request of the model to the next, around each command of a run. */
async function timeCommands(network: boolean) {
  const asked = [];
  const { view } = await world.given({
    project: { network },
    model: ({ role, turn }) => {
      if (role === 'strategy') return [step('a'), finish()];
      asked.push(performance.now());
      return turn < COMMANDS ? run(`echo ${turn} > file`) : finish();
    },
  });
  expect([view.error, asked.length]).toEqual([null, COMMANDS + 1]);
  return asked.slice(1).map((at, turn) => at - asked[turn]);
}

test.each([false, true])('a command, with a network: %s', async (network) => {
  for (const [key, value] of Object.entries(await containerSettings())) await world.set(key, value);
  const runs = { bubblewrap: [], container: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const backEnd of Object.keys(runs)) {
      await world.set('sandbox.isolation', backEnd);
      runs[backEnd].push(await timeCommands(network));
    }
  const [own, contained] = Object.values(runs).map((all) =>
    median(all.flatMap((it) => it.slice(1))),
  );
  const [ownFirst, containedFirst] = Object.values(runs).map((all) =>
    median(all.map(([first]) => first)),
  );
  const kind = network ? 'with a network' : 'with no network';
  publish({
    measure: `A turn with a command in a run's container, against bubblewrap, ${kind}`,
    result: `${ms(contained)} against ${ms(own)}`,
    target: 'Under 150 ms more',
    met: contained - own < 150,
  });
  publish({
    measure: `A run's first such turn, which starts its container, ${kind}`,
    result: `${ms(containedFirst)} against ${ms(ownFirst)}`,
  });
});
