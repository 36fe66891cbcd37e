import { afterEach, expect, test } from 'vitest';
import { FAULT_POINTS } from '../../apps/worker/src/process/faults';
import { call, decide, finish, run, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld({ workers: 0 });
afterEach(() => world.stopWorkers());

const PLAN = [
  step('edit'),
  decide('kid', { type: 'subplan_spawn', child: { goal: 'Child', definition_of_done: 'Done' } }),
];
const TURNS = {
  edit: [run('echo more >> log'), [write('new', 'new\n'), call('delete_file', { path: 'gone' })]],
  inner: [run('echo child >> log')],
};
const work = {
  profile: 'full-auto',
  files: { log: 'start\n', gone: 'x\n' },
  project: {
    checks: [
      { name: 'first', run: 'touch ~/built' },
      { name: 'second', run: 'test -e ~/built' },
    ],
  },
  model: ({ goal, step: key, turn }) =>
    (key ? TURNS[key] : [goal === 'Child' ? step('inner') : PLAN])[turn] ?? finish(),
};
const UNDISTURBED = { log: 'start\nmore\nchild', new: 'new' };
const CALLS = 9;

/** Which passing of a point falls on the command that appends, where doing it twice would show. */
const OCCURRENCE = { before_reply_stored: 3, after_reply_stored: 3 };

const crashAt = (point: string, options = work) =>
  world.crashAt(`${point}:${OCCURRENCE[point] ?? 1}`, () => world.start(options));

/** These are passed only by other kinds of resource, and tested with them. */
const ELSEWHERE = [
  'before_news_stored',
  'after_news_stored',
  'after_host_comment',
  'before_pull_request',
  'before_sql_commit',
];

test.each(['nowhere', ...FAULT_POINTS.filter((point) => !ELSEWHERE.includes(point))])(
  'a worker killed %s leaves the same result, applied once',
  async (point) => {
    const { plan, repository, model } =
      point === 'nowhere' ? await world.start(work) : await crashAt(point);
    await world.startWorker();
    const view = await plan.settled();
    expect(view).toMatchObject({ state: 'applied', attempt: 1, interrupted: false });
    expect(repository.committed()).toEqual(UNDISTURBED);
    expect([repository.commits(), repository.status()]).toEqual([2, '']);
    expect(byKey(view, 'runs')).toEqual({ edit: 1, kid: 1 });
    expect(view.checks).toHaveLength(2);
    // Only a reply that was never recorded is bought again, and no call goes without its result.
    expect(model.requests).toHaveLength(CALLS + Number(point === 'before_reply_stored'));
    for (const { body, results } of model.requests) {
      expect(body.messages.flatMap((message) => message.tool_calls ?? [])).toHaveLength(
        results.length,
      );
    }
  },
);

const twoFiles = { profile: 'full-auto', steps: [{ key: 'a', run: 'touch a b' }] };

test('while a change is landing, it cannot be cancelled, reverted or corrected', async () => {
  const { plan } = await crashAt('between_files', twoFiles);
  for (const attempt of [
    plan.cancel,
    plan.revert,
    () => plan.correct('prompt', { guidance: 'No' }),
  ]) {
    await expect(attempt()).rejects.toThrow('is landing its change');
  }
  await world.startWorker();
  expect(standing(await plan.settled())).toBe('applied');
});

test('if a person commits while a crashed Apply is half done, it starts over on their commit', async () => {
  const { plan, repository } = await crashAt('between_files', twoFiles);
  repository.write({ theirs: 'x' });
  repository.git('add', 'theirs');
  repository.git('commit', '-qm', 'Theirs');
  await world.startWorker();
  expect(await plan.settled()).toMatchObject({ state: 'applied', attempt: 2 });
  expect([Object.keys(repository.committed()), repository.status()]).toEqual([
    ['README.md', 'a', 'b', 'theirs'],
    '',
  ]);
});

test('if a person edits a file while a crashed Apply is half done, the rest is taken back', async () => {
  const { plan, repository } = await crashAt('between_files', twoFiles);
  repository.write({ b: 'mine' });
  await world.startWorker();
  expect(standing(await plan.settled())).toBe('errored: dirty_checkout');
  expect([repository.status(), repository.read('b')]).toEqual(['?? b', 'mine']);
});

test('a commit that landed and was rewound before recovery does not land again', async () => {
  const { plan, repository } = await crashAt('after_landing', twoFiles);
  repository.git('reset', '--hard', 'HEAD~');
  await world.startWorker();
  expect([standing(await plan.settled()), repository.commits()]).toEqual(['applied', 1]);
});

test('a plan that keeps killing its worker becomes errored, and can be resumed', async () => {
  const { plan } = await crashAt('after_tool_ran', twoFiles);
  for (let crashes = 1; crashes < 4; crashes++) {
    await world.crashAt('after_tool_ran', () => {});
  }
  await world.startWorker();
  expect(standing(await plan.settled())).toBe('errored: crash_loop');
  expect(standing(await plan.resume())).toBe('applied');
});

test("a model's call that keeps killing its worker is given up, and the model is told", async () => {
  const { plan, model } = await world.crashAt('after_tool_ran', () =>
    world.start({ model: { strategy: [step('a')], steps: { a: [run('touch hog')] } } }),
  );
  for (let crashes = 1; crashes < 3; crashes++) await world.crashAt('after_tool_ran', () => {});
  await world.startWorker();
  expect([standing(await plan.settled()), await plan.changed()]).toEqual(['apply', []]);
  expect(model.requests.at(-1).results).toEqual([expect.stringContaining('stopped the worker')]);
});

test('if the branch is deleted while a crashed Apply is open, the plan errors and can be cancelled', async () => {
  const { plan, repository } = await crashAt('after_intent', twoFiles);
  repository.git('branch', '--move', 'renamed');
  await world.startWorker();
  expect(standing(await plan.settled())).toBe('errored: resource_unavailable');
  expect([standing(await plan.cancel()), repository.status()]).toEqual(['cancelled', '']);
});
