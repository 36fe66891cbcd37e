import { expect, test } from 'vitest';
import { call, decide, finish, read, run, step, write } from '../support/model-server';
import { byKey, deferred, eventually, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

const own = (key: string, more = {}) => step(key, { writes: [key], ...more });
const asked = (model) => model.requests.flatMap((it) => it.step ?? []);
const untilReady = (plan, ...keys: string[]) =>
  plan.until((view) => keys.every((key) => byKey(view, 'is_ready')[key]));

test('independent steps run together up to the limit, and give the result of a run in order', async () => {
  await world.setForTest('plan.step-concurrency', 3);
  const held = { a: deferred(), b: deferred(), c: deferred() };
  const { plan, model } = await world.start({
    model: {
      strategy: [
        [
          own('a'),
          own('b'),
          own('c'),
          own('needs', { needs: ['a'] }),
          own('looks'),
          own('runs'),
          own('free'),
          finish(),
        ],
      ],
      steps: {
        a: [() => held.a.promise],
        b: [() => held.b.promise],
        c: [() => held.c.promise],
        needs: [[run('cp a needs'), finish()]],
        looks: [read('a'), ({ results }) => [write('looks', results[0]), finish()]],
        runs: [[run('cat a > runs || true'), finish()]],
        free: [[write('free', 'free\n'), finish()]],
      },
    },
  });
  await eventually(() => expect(asked(model).sort()).toEqual(['a', 'b', 'c']));
  held.c.resolve([write('c', 'c\n'), finish()]);
  const during = await untilReady(plan, 'c', 'runs', 'free');
  expect(byKey(during, 'status')).toMatchObject({
    a: 'running',
    b: 'running',
    needs: 'pending',
    looks: 'pending',
  });
  expect(await plan.changed()).toEqual(['c', 'free', 'runs']);

  held.a.resolve([write('a', 'first\n'), finish()]);
  held.b.resolve([write('b', 'b\n'), finish()]);
  const view = await plan.settled();
  expect(
    new Set(view.steps.map(({ status, runs, reuse }) => `${status} ${runs} ${reuse}`)),
  ).toEqual(new Set(['done 1 null']));
  expect(asked(model)).toHaveLength(8);
  const copies = (await plan.diff()).files.filter(({ patch }) => patch.endsWith('+first\n'));
  expect(copies.map(({ path }) => path)).toEqual(['a', 'looks', 'needs', 'runs']);

  const before = (await plan.checkpoints()).find(
    (it) => it.step === 'runs' && it.trigger === 'on_tool_write',
  );
  await plan.rollback(before.checkpoint_id);
  expect(await plan.changed()).toEqual(['a', 'b', 'c', 'looks', 'needs']);
  expect(standing(await plan.resume())).toBe('apply');
  expect(await plan.changed()).toHaveLength(7);
});

test.each([
  ['lists', 'pauses', 'first'],
  ['first', 'lists', 'pauses'],
])(
  'work that saw too little is amended in its turn, with %s ending before %s and %s',
  async (...order) => {
    const held = Object.fromEntries(order.map((key) => [key, deferred()]));
    const turns = {
      first: [write('first', 'new\n'), finish()],
      lists: [call('list_files', { glob: 'first' }), write('lists', 'none\n'), finish()],
      pauses: [write('pauses', 'kept\n'), read('first'), finish()],
    };
    const turnsOf =
      (key: string) =>
      ({ brief }) =>
        brief.includes('# What differs since')
          ? [[write(key, 'one\n'), finish()]]
          : [() => held[key].promise];
    const { plan, model } = await world.start({
      model: {
        strategy: [[...Object.keys(turns).map((key) => own(key)), finish()]],
        steps: Object.fromEntries(order.map((key) => [key, turnsOf(key)])),
      },
    });
    await eventually(() => expect(asked(model)).toHaveLength(3));
    for (const key of order) {
      held[key].resolve(turns[key]);
      await plan.until(({ steps }) =>
        steps.some((it) => it.key === key && (it.summary || it.status === 'pending')),
      );
    }
    const view = await plan.settled();
    expect([byKey(view, 'reuse'), asked(model).length]).toEqual([
      { first: null, lists: 'amended', pauses: null },
      4,
    ]);
    expect((await plan.diff()).patch.match(/^\+\w+/gm)).toEqual(['+new', '+one', '+kept']);
  },
);

test('a command that fails before its turn runs again in it', async () => {
  const { plan, view } = await world.given({
    steps: [
      { key: 'first', run: 'echo new > first', writes: ['first'] },
      { key: 'fails', run: 'cp first fails', reads: [], writes: ['fails'] },
      { key: 'alone', run: 'touch alone', reads: [], writes: ['alone'] },
    ],
  });
  expect([byKey(view, 'runs'), await plan.changed()]).toEqual([
    { first: 1, fails: 2, alone: 1 },
    ['alone', 'fails', 'first'],
  ]);
});

test('a step that asks, meets a gate or fails stops no other, and a reply interrupts nobody', async () => {
  const slow = deferred();
  let isBroken = true;
  const { plan, model } = await world.start({
    profile: 'by-confidence',
    model: {
      strategy: [[own('fails'), own('asks'), own('doubts'), own('slow'), own('late'), finish()]],
      steps: {
        fails: [() => (isBroken ? { status: 401 } : [write('fails', 'mended\n'), finish()])],
        asks: [
          call('ask_user', { question: 'Which?' }),
          ({ results }) => write('asks', results[0]),
        ],
        doubts: [decide('guess', { type: 'implementation_choice', confidence_score: 0.1 })],
        slow: [() => slow.promise],
        late: [[write('late', 'late\n'), finish()]],
      },
    },
  });
  const during = await plan.until(
    (view) =>
      view.steps[0]?.error &&
      view.steps[1].waiting &&
      view.steps[2].waiting &&
      view.steps[4].is_ready,
  );
  expect([standing(during), during.settled, during.steps[0].status]).toEqual([
    'answer',
    false,
    'failed',
  ]);
  await world.api.plans.approve({ plan: plan.id, expect: during.steps[2].waiting.hash });
  await untilReady(plan, 'doubts');
  slow.resolve([write('slow', 'slow\n'), finish()]);
  expect(standing(await plan.settled())).toBe('answer');
  expect(standing(await plan.answer('That one'))).toBe('errored: api_key_refused');

  isBroken = false;
  const before = asked(model).length;
  await plan.resume();
  expect([asked(model).slice(before), model.hangUps]).toEqual([['fails'], 0]);
  expect(await plan.changed()).toEqual(['asks', 'fails', 'late', 'slow']);
});

test('with several in flight, a crash, a message, a correction and the budget each lose nothing and repeat nothing', async () => {
  const held = { a: deferred(), b: deferred(), c: deferred() };
  const turns = (key: string) => [run(`echo once >> ${key}`), () => held[key].promise];
  const { plan, model } = await world.start({
    action: { budget: { model_calls: 7 } },
    model: {
      strategy: [[own('a'), own('b'), own('c'), finish()]],
      steps: {
        a: ({ brief }) =>
          brief.includes('louder') ? [[write('a', 'ONCE\n'), finish()]] : turns('a'),
        b: turns('b'),
        c: [...turns('c'), write('c', 'told\n')],
      },
    },
  });
  const waiting = (key: string) =>
    model.requests.filter((it) => it.step === key && it.turn === 1).length;
  await eventually(() => expect(['a', 'b', 'c'].map(waiting)).toEqual([1, 1, 1]));
  await world.stopWorkers('SIGKILL');
  await world.endLeases(plan.id);
  await world.startWorker();
  await eventually(() => expect(['a', 'b', 'c'].map(waiting)).toEqual([2, 2, 2]));

  await world.api.decisions.correct({ decision: `${plan.id}/a`, guidance: 'louder' });
  await plan.until((view) => view.steps[0].status === 'done');
  held.b.resolve(finish());
  await plan.until((view) => view.steps[1].status === 'done');
  await world.api.plans.say({ plan: plan.id, text: 'Say that you were told', step: 'c' });
  held.c.resolve(finish());
  expect(standing(await plan.settled())).toBe('budget');
  const view = await plan.budget({ model_calls: 20 });

  expect([standing(view), byKey(view, 'runs'), waiting('b'), waiting('c')]).toEqual([
    'apply',
    { a: 2, b: 1, c: 1 },
    2,
    2,
  ]);
  expect((await plan.diff()).patch.match(/^\+\w+/gm)).toEqual(['+ONCE', '+once', '+told']);
});

test('cancel stops every step that is under way', async () => {
  const never = () => new Promise(() => {});
  const { plan, model } = await world.start({
    model: {
      strategy: [[own('a'), own('b'), own('c'), finish()]],
      steps: { a: [never], b: [never], c: [never] },
    },
  });
  await eventually(() => expect(asked(model)).toHaveLength(3));
  const view = await plan.cancel();
  await eventually(() => expect(model.hangUps).toBe(3));
  expect(view.steps.map(({ status }) => status)).toEqual(['pending', 'pending', 'pending']);
});
