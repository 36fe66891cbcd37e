import { expect, test } from 'vitest';
import { decide, finish, script, step } from '../support/model-server';
import { deferred, eventually, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld({ settings: { 'plan.concurrency': 1, 'plan.tree-concurrency': 2 } });

test("children count against their own tree's cap, and take no root's place", async () => {
  const release = deferred();
  const children = ['a', 'b', 'c'].map((goal) =>
    decide(goal, {
      type: 'subplan_spawn',
      parent: 'all',
      child: { goal, definition_of_done: 'Done' },
    }),
  );
  const strategy = [[decide('all', { type: 'subplan_parallel_spawn' }), ...children]];
  const { plan, model } = await world.start({
    model: async (request) => {
      if (request.goal === 'Do the work') return script({ strategy })(request);
      await release.promise;
      return script({ strategy: [step('work')] })(request);
    },
  });
  const running = () => model.requests.filter(({ goal }) => goal !== 'Do the work');
  await eventually(() => expect(running().length).toBeGreaterThanOrEqual(2));

  const other = await world.given({ steps: [{ key: 'a', run: 'touch a' }] });
  expect(standing(other.view)).toBe('apply');
  expect([(await plan.view()).children.length, running().length]).toEqual([3, 2]);
  release.resolve();
  expect(standing(await plan.settled())).toBe('apply');
});

test('Apply runs no check and no command', async () => {
  const { plan } = await world.given({
    project: { setup: 'true', checks: [{ name: 'made', run: 'test -e a' }] },
    steps: [{ key: 'a', run: 'touch a' }],
  });
  const before = await plan.log();
  expect(before.map(({ kind }) => kind)).toContain('check');
  expect(standing(await plan.approve())).toBe('applied');
  const added = (await plan.log()).slice(before.length);
  expect(new Set(added.map(({ kind }) => kind))).toEqual(new Set(['event']));
});

test('an action that names no estimation or invariant actor gets the global ones', async () => {
  const { model } = await world.action({
    model: ({ role }) => finish('Small.', role === 'estimate' ? { risk: 'low' } : {}),
  });
  await world.define(model.actor('adviser'));
  await world.setForTest('actor.estimation', 'adviser');
  await world.setForTest('actor.invariant', 'adviser');
  const { view } = await world.given({
    profile: 'supervised',
    project: { invariants: ['Be kind', 'Be brief'] },
    steps: [{ key: 'a', run: 'true' }],
  });
  expect(model.requests.map(({ role }) => role)).toEqual(['invariants', 'estimate']);
  expect(view.estimate).toMatchObject({ risk: 'low' });
});
