import { expect, onTestFinished, test } from 'vitest';
import { finish, read, script, startModel, step, write } from '../support/model-server';
import { byKey, drive, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

async function tryOut(decision: string, how) {
  const { plans } = await world.api.plans.try({ decision, ...how });
  const variants = plans.map(({ plan_id }) => drive(world, plan_id));
  return { variants, views: await Promise.all(variants.map((it) => it.settled())) };
}

test('variants share the work that the decision does not touch and one budget, and one of them lands', async () => {
  const greet = ({ brief }) => [
    [write('greeting', `${/→ (Hi|Hey)/.exec(brief)?.[1] ?? 'Hello'}\n`), finish()],
  ];
  const { plan, model, repository, project } = await world.given({
    action: { budget: { model_calls: 6 } },
    model: {
      strategy: ({ brief }) =>
        brief.includes('# A reviewer corrected')
          ? []
          : [
              [
                step('greet', { writes: ['greeting'] }),
                step('licence', { writes: ['licence'] }),
                finish(),
              ],
            ],
      steps: { greet, licence: [[read('README.md'), write('licence', 'MIT\n'), finish()]] },
    },
  });
  const other = await startModel(
    script({ steps: { greet: [[write('greeting', 'Howdy\nthere\n'), finish()]] } }),
  );
  onTestFinished(() => other.stop());
  await world.define(other.actor('second-opinion'));

  const {
    variants: [hi],
  } = await tryOut(`${plan.id}/greet`, { choose: ['Hi'] });
  const {
    variants: [hey, howdy],
    views,
  } = await tryOut(`${plan.id}/greet`, { choose: ['Hey'], actors: ['second-opinion'] });
  expect(views.map(standing)).toContain('budget');
  const { usage, budget_used } = await plan.settled();
  expect([usage.model_calls < 6, budget_used.model_calls >= 6]).toEqual([true, true]);
  await plan.budget({ model_calls: 20 });
  const [view] = await Promise.all([hey.settled(), howdy.settled()]);
  expect([standing(view), byKey(view, 'reuse'), view.variants]).toEqual([
    'apply',
    { greet: 'amended', licence: 'kept' },
    [plan.id, hi.id, howdy.id],
  ]);
  expect(model.requests.filter((it) => it.step === 'licence')).toHaveLength(1);

  const { variants: compared } = await world.api.plans.compare({ plan: hey.id });
  expect(
    compared.map(({ choices, diff, usage }) => [choices[0].choice, diff.added, usage.model_calls]),
  ).toEqual([
    ['greet', 2, 3],
    ['Hi', 2, 2],
    ['Hey', 2, 2],
    ['Done by local/second-opinion', 3, 1],
  ]);
  expect((await hey.diff({ against: hi.id })).patch).toMatch(/-Hi\n\+Hey\n$/);
  const listed = async () =>
    (await world.api.plans.list({ project: project.name })).plans.map(({ plan_id }) => plan_id);
  expect(await listed()).toEqual([plan.id]);

  expect(standing(await hey.approve())).toBe('applied');
  const others = await Promise.all([plan, hi, howdy].map((it) => it.view()));
  expect(others.map(standing)).toEqual(['cancelled', 'cancelled', 'cancelled']);
  expect([repository.committed(), await listed()]).toEqual([
    { 'README.md': 'Hello', greeting: 'Hey', licence: 'MIT' },
    [hey.id],
  ]);
  await expect(tryOut(`${hey.id}/greet`, { choose: ['Hi'] })).rejects.toMatchObject({
    code: 'terminal_state',
  });
});

const choice = {
  key: 'pick',
  options: { one: 'echo 1 > n', two: 'echo 2 > n' },
  choose: 'one',
  reads: [],
};

test('a decision in a child can be tried, and a variant that is approved with its original does not land too', async () => {
  const child = await world.action({
    steps: [choice, { key: 'rest', run: 'touch rest', reads: [] }],
  });
  const { plan, repository } = await world.given({
    project: { resource: { apply: 'branch' } },
    steps: [
      { key: 'kid', child: { action: child.name } },
      {
        key: 'other',
        child: {
          action: (await world.action({ steps: [{ key: 'b', run: 'touch b', reads: [] }] })).name,
        },
      },
    ],
  });
  await expect(tryOut(`${plan.id}/kid/pick`, { choose: ['two', 'three'] })).rejects.toThrow(
    'no option "three"',
  );
  expect((await plan.view()).variants).toEqual([]);
  const {
    variants: [two],
    views: [view],
  } = await tryOut(`${plan.id}/kid/pick`, { choose: ['two'] });
  expect([byKey(view, 'reuse'), byKey(await (await two.child('kid')).view(), 'reuse')]).toEqual([
    { kid: 'amended', other: 'kept' },
    { pick: 'fresh', rest: 'kept' },
  ]);
  expect((await two.diff({ against: plan.id })).patch).toMatch(/-1\n\+2\n$/);

  await world.stopWorkers();
  for (const { id } of [plan, two]) await world.api.plans.apply({ plan: id });
  await world.crashAt('after_landing', async () => {});
  await world.startWorker();
  const ends = await Promise.all(
    [plan, two].map((it) => it.until(({ state }) => ['applied', 'cancelled'].includes(state))),
  );
  expect(ends.map(standing).sort()).toEqual(['applied', 'cancelled']);
  expect(repository.git('branch', '--list', 'coppice/*').split('\n')).toHaveLength(1);
});
