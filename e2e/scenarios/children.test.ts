import { expect, test } from 'vitest';
import { call, decide, finish, run, script, step, write } from '../support/model-server';
import { byKey, deferred, eventually, standing } from './support/plan';
import { startWorld, useWorld } from './support/world';

const world = useWorld();

/** An action whose one step runs the command in its argument. */
async function shellAction(inWorld = world) {
  const inputs_schema = {
    type: 'object',
    properties: { command: { type: 'string' }, dir: { type: 'string' } },
  };
  const { name } = await inWorld.action({
    steps: [{ key: 'run', run: 'eval "$ARG_COMMAND"' }],
    action: { inputs_schema },
  });
  return (command: string, more = {}) => ({ action: name, args: { command }, ...more });
}

const spawn = (key: string, more = {}, child = {}) =>
  decide(key, {
    type: 'subplan_spawn',
    child: { goal: key, definition_of_done: 'Done', ...child },
    ...more,
  });
const group = (keys: string[], more = {}) => [
  decide('group', { type: 'subplan_parallel_spawn', ...more }),
  ...keys.map((key) => spawn(key, { parent: 'group' })),
];

/** A root that records `decisions`, and children that each have one step with these turns. */
const family = (decisions, turnsOf) => (request) => {
  if (request.goal === 'Do the work') return script({ strategy: [decisions] })(request);
  return script({ strategy: [step('work')], steps: { work: turnsOf(request.goal) } })(request);
};

test('each child is a full plan, and only the root touches the repository', async () => {
  const shell = await shellAction();
  const { plan, repository, view } = await world.given({
    files: { 'libs/x/a': '', 'libs/y/a': '' },
    project: { checks: [{ name: 'whole', run: 'test -e last' }], invariants: ['Be kind'] },
    steps: [
      { key: 'first', child: shell('echo 1 > first') },
      {
        key: 'libs',
        children: [
          shell('cp first "$ARG_DIR/copy"', { key: 'lib', for_each: 'libs/*', as: 'dir' }),
          shell('cat libs/*/copy > last', { key: 'last', needs: ['lib'] }),
        ],
      },
    ],
  });
  expect(Object.keys(byKey(view, 'status'))).toEqual(['first', 'lib/libs/x', 'lib/libs/y', 'last']);
  expect(repository.commits()).toBe(1);
  const child = await plan.child('lib/libs/x');
  expect(await child.view()).toMatchObject({
    parent_plan_id: plan.id,
    root_plan_id: plan.id,
    depth: 1,
    state: 'applied',
    checks: [],
  });
  expect(await child.changed()).toEqual(['libs/x/copy']);
  expect((await child.decisions()).map((it) => it.chosen_option)).toContain('Be kind');
  expect(
    (await plan.checkpoints()).filter(({ trigger }) => trigger === 'on_subplan_spawn'),
  ).toHaveLength(4);
  expect(
    (await plan.tree()).dependencies
      .filter((it) => it.dependency_type === 'plan')
      .map((it) => it.downstream_ref)
      .sort(),
  ).toEqual(view.children.toSorted());

  await plan.approve();
  expect([repository.read('last'), repository.commits()]).toEqual(['1\n1\n', 2]);
});

test('a sequential failure starts nothing after it', async () => {
  const shell = await shellAction();
  const { view } = await world.given({
    steps: [
      { key: 'a', child: shell('false') },
      { key: 'b', child: shell('true') },
    ],
  });
  expect([standing(view), byKey(view, 'status'), view.children.length]).toEqual([
    'errored: child_failed',
    { a: 'failed', b: 'pending' },
    1,
  ]);
});

test('a failure stops only its dependents, and resume retries only what failed', async () => {
  let isDown = true;
  const decisions = [
    ...group(['bad', 'good']),
    spawn('after-bad', { parent: 'group', needs: ['bad'] }),
    spawn('after-good', { parent: 'group', needs: ['good'] }),
  ];
  const { plan, model, view } = await world.given({
    model: family(decisions, (goal) => [
      goal === 'bad' && isDown ? { status: 400 } : write(goal, 'x'),
    ]),
  });
  expect(byKey(view, 'status')).toEqual({
    bad: 'failed',
    good: 'done',
    'after-bad': 'pending',
    'after-good': 'done',
  });
  expect(view.error.message).toMatch(/^1 child plan failed.\nbad \(/);

  isDown = false;
  const before = model.requests.length;
  expect(standing(await plan.resume())).toBe('apply');
  expect([...new Set(model.requests.slice(before).map(({ goal }) => goal))]).toEqual([
    'bad',
    'after-bad',
  ]);
  expect(await plan.changed()).toEqual(['after-bad', 'after-good', 'bad', 'good']);
});

test('max_parallel bounds the children that run, and cancel reaches them all', async () => {
  const { plan, model } = await world.start({
    model: family(group(['a', 'b', 'c'], { max_parallel: 2 }), () => [() => deferred().promise]),
  });
  await eventually(() => expect(model.requests.filter((it) => it.step)).toHaveLength(2));
  expect(byKey(await plan.view(), 'status')).toEqual({ a: 'running', b: 'running', c: 'pending' });
  await plan.cancel();
  expect((await world.api.plans.children({ plan: plan.id })).plans.map(standing)).toEqual([
    'cancelled',
    'cancelled',
  ]);
  await eventually(() => expect(model.hangUps).toBe(2));
});

test('children merge three ways, through a rename', async () => {
  const shell = await shellAction();
  const lines = Array.from({ length: 20 }, (_, n) => `line ${n}\n`).join('');
  const { repository, plan } = await world.given({
    profile: 'full-auto',
    files: { old: lines },
    steps: [
      {
        key: 'all',
        children: [
          shell('mv old new; sed -i 1s/.*/top/ new', { key: 'rename' }),
          shell('sed -i 20s/.*/bottom/ old', { key: 'edit' }),
        ],
      },
    ],
  });
  expect(repository.committed()).toEqual({
    new: lines.replace('line 0', 'top').replace('line 19\n', 'bottom'),
  });
  expect((await (await plan.child('edit')).view()).attempt).toBe(1);
});

test('a child that conflicts is redone on top of its sibling, whoever finished first', async () => {
  const second = deferred();
  const turns = {
    first: [() => second.promise.then(() => run('echo first >> log'))],
    second: [run('echo second >> log'), () => [second.resolve(), finish()][1]],
  };
  const { plan, repository, model } = await world.given({
    files: { log: '' },
    model: family(group(['first', 'second']), (goal) => turns[goal]),
  });
  const child = await plan.child('second');
  expect(await child.view()).toMatchObject({ attempt: 2, steps: [{ runs: 1, reuse: 'replayed' }] });
  expect((await child.log()).find(({ title }) => title === 'Constrained').body).toContain(
    'log conflict',
  );

  // The conflict is not met again when the parent is rebuilt.
  const calls = model.requests.length;
  repository.commit({ unrelated: '' });
  expect(standing(await plan.approve())).toBe('applied');
  expect([repository.read('log'), model.requests.length]).toEqual(['first\nsecond\n', calls]);
});

test("a child is held to its parent's protected paths, its own paths, and read-only", async () => {
  const turns = () => [[write('locked', 'x'), write('elsewhere', 'x'), write('mine/a', 'x')]];
  const limited = await world.given({
    action: { protected: ['locked'] },
    model: family([spawn('kid', {}, { writes: ['mine', 'locked'] })], turns),
  });
  expect(await limited.plan.changed()).toEqual(['mine/a']);
  const reading = await world.given({
    action: { read_only: true },
    model: family([spawn('kid')], turns),
  });
  expect([standing(reading.view), await reading.plan.changed()]).toEqual(['apply', []]);
});

test('a cycle, an unknown action and a blueprint that is too deep are refused in Strategize, by key', async () => {
  const cyclic = [
    ...group(['a']),
    spawn('b', { parent: 'group', needs: ['a'] }),
    spawn('a', { parent: 'group', needs: ['b'] }),
    spawn('c', {}, { action: 'absent' }),
  ];
  const { plan } = await world.given({ profile: 'supervised', model: { strategy: [cyclic] } });
  expect((await plan.calls()).filter((it) => it.failed).map((it) => it.body)).toEqual([
    expect.stringMatching(/cycle: (a → b → a|b → a → b)/),
    expect.stringContaining('no action "local/absent"'),
  ]);

  await world.setForTest('plan.max-child-depth', 1);
  const { plan: root } = await world.given({
    action: { name: 'endless' },
    steps: [{ key: 'again', child: { action: 'endless' } }],
  });
  expect(await (await root.child('again')).view()).toMatchObject({
    phase: 'strategize',
    error: { message: expect.stringMatching(/"again".*plan.max-child-depth is 1/) },
  });
});

test('a tree is capped in size', async () => {
  await world.setForTest('plan.max-tree-size', 2);
  const shell = await shellAction();
  const { name: action } = await world.action({ steps: [{ key: 'leaf', child: shell('true') }] });
  const { view } = await world.given({ steps: [{ key: 'middle', child: { action } }] });
  expect(view.error.message).toContain('past 2 plans');
});

test('three children that fail in turn under one small budget pause the tree, and lose no work', async () => {
  const turns = (goal) => [
    write(goal, 'x'),
    ...Array(3)
      .fill([run('false'), run('exit 2')])
      .flat(),
  ];
  const { plan, model, view } = await world.given({
    action: { budget: { model_calls: 14 } },
    model: family(group(['a', 'b', 'c']), turns),
  });
  expect(view.waiting).toMatchObject({
    for: 'budget',
    reason: expect.stringContaining('of 14 model calls'),
  });
  expect(view.usage.model_calls).toBe(model.requests.length);
  expect(standing(await plan.budget({ model_calls: 100 }))).toBe('apply');
  expect([await plan.changed(), model.requests.length]).toEqual([['a', 'b', 'c'], 2 + 3 * 10]);
});

test('resuming a root reaches a child that was stopped for repeating itself', async () => {
  const { plan, view } = await world.given({
    model: family([spawn('kid')], () => Array(5).fill(call('list_files', {}))),
  });
  expect(view).toMatchObject({
    waiting: { for: 'resume' },
    can: expect.arrayContaining(['resume']),
  });
  expect(standing(await plan.resume())).toBe('apply');
});

test('eight children of one repository start at once, ten times over, and leave no stray refs', async () => {
  const shell = await shellAction();
  const steps = Array.from({ length: 10 }, (_, round) => ({
    key: `round-${round}`,
    max_parallel: 8,
    children: Array.from({ length: 8 }, (_, n) =>
      shell(`git status -s > ${round}-${n}`, { key: `${round}-${n}` }),
    ),
  }));
  const { plan, repository, view } = await world.given({ profile: 'full-auto', steps });
  expect([standing(view), Object.keys(repository.committed()).length]).toEqual(['applied', 81]);
  expect(repository.git('for-each-ref', '--format=%(refname)')).toBe('refs/heads/main');
  for (const child of (await world.api.plans.children({ plan: plan.id })).plans) {
    const { entries } = await world.api.plans.log({ plan: child.plan_id });
    expect(entries.filter(({ title }) => /failed/i.test(title))).toEqual([]);
  }
});

test('five levels of children finish with one worker slot and plan.concurrency 1', async ({
  onTestFinished,
}) => {
  const small = await startWorld({
    env: { COPPICE_WORKER_SLOTS: '1' },
    settings: { 'plan.concurrency': 1 },
  });
  onTestFinished(() => small.stop());
  let child = (await shellAction(small))('echo deep > file');
  for (let level = 1; level < 5; level++)
    child = { action: (await small.action({ steps: [{ key: 'down', child }] })).name };
  const { plan, repository } = await small.given({
    profile: 'full-auto',
    steps: [{ key: 'down', child }],
  });
  expect(repository.read('file')).toBe('deep\n');
  const { ancestors } = await small.api.decisions.explain({
    decision: `${plan.id}/down/down/down/down/down/run`,
  });
  expect(ancestors.filter(({ key }) => key === 'prompt')).toHaveLength(6);
});
