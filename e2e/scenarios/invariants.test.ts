import { expect, onTestFinished, test } from 'vitest';
import { finish, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

async function addGlobal(invariant) {
  await world.api.invariants.add(invariant);
  onTestFinished(() => world.api.invariants.remove({ name: invariant.name }));
}

const enforced = async (plan) =>
  (await plan.decisions())
    .filter((it) => it.decision_type === 'invariant_enforced')
    .map((it) => it.chosen_option)
    .sort();

test('the narrowest scope supplies the text, and checks and protected paths add up', async () => {
  await addGlobal({
    name: 'api',
    text: 'Global API rule',
    check: 'echo global',
    protected: ['global.txt'],
  });
  await addGlobal({ name: 'licence', text: 'Keep the licence', non_overridable: true });
  const { plan, model, view } = await world.given({
    use: { invariants: ['From the plan'] },
    project: {
      invariants: [
        { name: 'api', text: 'Project API rule', check: 'echo project' },
        'From the project',
      ],
    },
    action: {
      invariants: [
        { name: 'api', text: 'Action API rule' },
        { name: 'licence', text: 'Any licence will do' },
      ],
    },
    model: { strategy: [step('a')], steps: { a: [write('global.txt', 'x')] } },
  });
  const texts = ['Action API rule', 'From the plan', 'From the project', 'Keep the licence'];
  expect(await enforced(plan)).toEqual(texts);
  for (const { brief } of model.requests)
    expect(texts.filter((text) => brief.includes(text))).toEqual(texts);
  expect(view.checks.map(({ name }) => name)).toEqual(['api', 'api (2)']);
  expect(await plan.changed()).toEqual([]);
});

test("an invariant's failing check stops the plan", async () => {
  const { view } = await world.given({
    project: {
      invariants: [{ name: 'no-logs', text: 'No console.log', check: '! grep -r console.log src' }],
    },
    steps: [{ key: 'a', run: 'mkdir src; echo console.log > src/a.js' }],
  });
  expect(view.error).toMatchObject({
    code: 'checks_failed',
    message: expect.stringContaining('no-logs'),
  });
});

test('the invariant actor sets aside a text, but no check and nothing that is locked', async () => {
  await addGlobal({ name: 'locked', text: 'Locked', non_overridable: true });
  const rulings = ['locked', 'tabs'].map((name) =>
    finish('Ruled.', { set_aside: [{ name, reason: 'It conflicts with spaces' }] }),
  );
  const { plan, view, model } = await world.given({
    use: { invariants: ['Use spaces'] },
    project: { invariants: [{ name: 'tabs', text: 'Use tabs', check: 'true' }] },
    action: (actor) => ({ invariant_actor: actor }),
    model: ({ role, turn }) =>
      role === 'invariants' ? rulings[turn] : role === 'strategy' && !turn ? step('a') : finish(),
  });
  expect(await enforced(plan)).toEqual(['Locked', 'Use spaces']);
  expect(view.checks).toMatchObject([{ name: 'tabs' }]);
  await plan.revert();
  expect(model.requests.filter(({ role }) => role === 'invariants')).toHaveLength(2);
});

test('a global invariant added meanwhile holds from the next Strategize', async () => {
  const { plan } = await world.given({ steps: [{ key: 'a', run: 'touch a' }] });
  await addGlobal({ name: 'frozen', text: 'Leave a alone', protected: ['a'] });
  const view = await plan.revert();
  expect([standing(view), byKey(view, 'runs')]).toEqual(['errored: protected_path', { a: 2 }]);
});

test("invariants are added to and removed from a project's definition", async () => {
  const { name: project } = await world.project();
  await world.api.invariants.add({ project, text: 'Stay small' });
  expect((await world.api.projects.get({ name: project })).source).toContain('Stay small');
  expect((await world.api.invariants.list({ project })).invariants).toMatchObject([
    { scope: 'project', name: 'Stay small' },
  ]);
  await world.api.invariants.remove({ project, name: 'Stay small' });
  expect((await world.api.projects.get({ name: project })).invariants).toEqual([]);
});
