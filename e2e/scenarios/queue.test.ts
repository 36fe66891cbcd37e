import { afterAll, describe, expect, test } from 'vitest';
import { decide, script, step, write } from '../support/model-server';
import { startRedis } from '../support/redis';
import { standing } from './support/plan';
import { useWorld } from './support/world';

const redis = await startRedis();
afterAll(() => redis.stop());

describe.each(['postgres', 'redis'])('in %s', (queue) => {
  // No timed sweep comes while these run, so an idle worker hears of a plan only through the queue.
  const world = useWorld({
    env: {
      COPPICE_SWEEP_MS: String(3_600_000),
      COPPICE_REDIS_URL: queue === 'redis' ? redis.url : undefined,
    },
  });

  test('the queue alone takes a plan through each gate to a commit', async () => {
    expect((await world.api.status()).queue).toBe(queue);
    const { plan, view, repository } = await world.given({
      profile: 'supervised',
      steps: [{ key: 'a', run: 'echo landed > a' }],
    });
    expect(standing(view)).toBe('execute');
    expect(standing(await plan.approve())).toBe('apply');
    expect(standing(await plan.approve())).toBe('applied');
    expect(repository.read('a')).toBe('landed\n');
  });

  test('the queue alone brings a correction to a child', async () => {
    const child = { goal: 'Child', definition_of_done: 'Done' };
    const strategy = ({ goal, brief }) => {
      if (brief.includes('# A reviewer corrected')) return [];
      return [goal === 'Child' ? step('paint') : decide('kid', { type: 'subplan_spawn', child })];
    };
    const paint = [({ brief }) => write('colour', brief.includes('blue') ? 'blue' : 'red')];
    const { plan, repository } = await world.given({
      model: script({ strategy, steps: { paint } }),
    });
    expect(standing(await plan.correct('kid/paint', { guidance: 'Make it blue' }))).toBe('apply');
    expect(standing(await plan.approve())).toBe('applied');
    expect(repository.read('colour')).toBe('blue');
  });
});
