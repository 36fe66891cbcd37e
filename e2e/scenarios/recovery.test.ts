import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { call, decide, finish, read, run, step, write } from '../support/model-server';
import { startDatabaseLink } from './support/database-link';
import { byKey, deferred, eventually, standing } from './support/plan';
import { makeRepository } from './support/repository';
import { useWorld } from './support/world';

const world = useWorld({ workers: 0 });
afterEach(() => world.stopWorkers());

const fiveSteps = [1, 2, 3, 4, 5].map((n) => ({ key: `s${n}`, run: `echo ${n} >> log` }));
const caches = () => join(world.home, 'workers');
/** A worker, or a program that it started, may be writing there. */
const remove = (folder: string) => rmSync(folder, { recursive: true, maxRetries: 5 });

/** A check that goes on once the file that it makes is gone. */
const WAITING_CHECK = 'touch checking; while test -e checking; do sleep 0.05; done; test -e copy';
const signOfCheck = () =>
  readdirSync(caches(), { recursive: true })
    .map((path) => join(caches(), path))
    .find((path) => path.endsWith('/checking'));

function corruptCaches() {
  const files = readdirSync(caches(), { recursive: true, withFileTypes: true }).filter((it) =>
    it.isFile(),
  );
  for (const { parentPath, name } of files) {
    rmSync(join(parentPath, name));
    writeFileSync(join(parentPath, name), 'garbage');
  }
}

test.each([
  ['deleted', () => remove(caches())],
  ['corrupted', corruptCaches],
])(
  'the worker dies after step 3 of 5 and its sandbox is %s: only steps 4 and 5 run',
  async (_, damage) => {
    const doomed = await world.startWorker({ COPPICE_FAULT_POINT: 'after_step:3' });
    const { plan, repository } = await world.start({ profile: 'full-auto', steps: fiveSteps });
    await doomed.ended;
    damage();
    await world.endLeases(plan.id);
    await world.startWorker();
    expect(Object.values(byKey(await plan.settled(), 'runs'))).toEqual([1, 1, 1, 1, 1]);
    expect(repository.read('log')).toBe('1\n2\n3\n4\n5\n');
    expect((await plan.log()).filter(({ kind }) => kind === 'command')).toHaveLength(5);
  },
);

test('a sandbox that is deleted under a running worker is rebuilt', async () => {
  await world.startWorker();
  const wipe = () => {
    remove(caches());
    return run('cat a README.md > b');
  };
  const { repository } = await world.given({
    profile: 'full-auto',
    model: { strategy: [step('a')], steps: { a: [write('a', 'A\n'), wipe] } },
  });
  expect(repository.read('b')).toBe('A\nHello\n');
});

test('no model or check is told what it found in a sandbox that was deleted', async () => {
  await world.startWorker();
  const wipeOnce = new Set(['read', 'check']);
  // The mirror stays, so that no later git command fails and hides the loss.
  const trees = () => join(caches(), readdirSync(caches())[0], 'trees');
  const wipe = (when: string) => wipeOnce.delete(when) && remove(trees());
  const copying = [
    () => [wipe('read'), read('README.md')].at(-1),
    ({ results }) => write('copy', results[0]),
  ];
  const { plan, repository } = await world.start({
    profile: 'full-auto',
    project: { checks: [{ name: 'whole', run: WAITING_CHECK }] },
    model: { strategy: [step('a')], steps: { a: copying } },
  });
  await eventually(() => expect(signOfCheck()).toBeDefined());
  wipe('check');
  await eventually(() => rmSync(signOfCheck()));
  expect(standing(await plan.settled())).toBe('applied');
  expect(repository.read('copy')).toBe('Hello\n');
  expect((await plan.log()).filter(({ failed }) => failed)).toEqual([]);
});

test('a push that fails as its mirror is deleted is tried again, and not blamed on the remote', async () => {
  await world.startWorker();
  const remote = makeRepository(world.folder, { first: '' });
  remote.git('config', 'receive.denyCurrentBranch', 'updateInstead');
  const hook = `#!/bin/sh\nrm -r "$0" '${caches()}'/*/mirrors\nexit 1\n`;
  writeFileSync(join(remote.path, '.git/hooks/pre-receive'), hook, { mode: 0o755 });
  const location = `file://${remote.path}`;
  const { plan } = await world.given({
    on: await world.projectOf([{ name: 'app', type: 'git-checkout', location, apply: 'merge' }]),
    steps: [{ key: 'a', run: 'touch a' }],
  });

  expect(standing(await plan.approve())).toBe('applied');
  expect(existsSync(join(remote.path, '.git/hooks/pre-receive'))).toBe(false);
  expect(remote.commits()).toBe(2);
});

test('a tool that runs for five lease periods runs once', async () => {
  await world.setForTest('worker.lease-seconds', 2);
  await Promise.all([world.startWorker(), world.startWorker()]);
  const { plan, view } = await world.given({ steps: [{ key: 'slow', run: 'sleep 10; touch a' }] });
  expect(standing(view)).toBe('apply');
  expect(
    (await plan.log()).filter(({ title }) => /went silent|^\$ sleep/.test(title)),
  ).toHaveLength(1);
});

test('a worker that was frozen past its lease can write nothing when it wakes', async () => {
  // Its write is already on the way, so nothing but the database can refuse it.
  const link = await startDatabaseLink(world.databaseUrl, { holdAt: 'frozen worker' });
  const frozen = await world.startWorker({ COPPICE_DATABASE_URL: link.url });
  const second = deferred();
  const replies = [() => write('result', 'frozen worker'), () => second.promise];
  const { plan, model } = await world.start({
    model: { strategy: [step('a')], steps: { a: [() => replies.shift()()] } },
  });
  await link.holding;
  frozen.signal('SIGSTOP');
  await world.startWorker();
  await world.endLeases(plan.id);
  await eventually(() => expect(replies).toHaveLength(0));

  // The second worker holds the plan now, so only the epoch tells the two apart.
  const before = await plan.log();
  await link.deliver();
  expect(await plan.log()).toEqual(before);
  await frozen.stop();
  expect(await plan.log()).toEqual(before);

  second.resolve(write('result', 'second worker'));
  expect(standing(await plan.settled())).toBe('apply');
  expect((await plan.diff()).patch).toContain('second worker');
  expect(model.requests).toHaveLength(5);
});

test('with its worker gone a plan shows as interrupted, and can be cancelled', async () => {
  await world.setForTest('worker.lease-seconds', 2);
  const worker = await world.startWorker();
  const { plan } = await world.start({ steps: [{ key: 'a', run: 'sleep 600' }] });
  await plan.until((view) => view.steps[0]?.status === 'running');
  expect((await world.api.plans.resume({ plan: plan.id })).resume.message).toBe(
    'The plan is already running.',
  );
  await worker.stop('SIGKILL');
  expect((await plan.until((view) => view.interrupted)).can).toContain('resume');
  expect((await plan.cancel()).state).toBe('cancelled');
});

test('a shutdown records the step, and the next worker goes on from it', async () => {
  const worker = await world.startWorker();
  const replies = [() => deferred().promise, finish];
  const { plan, model } = await world.start({
    model: {
      strategy: [[step('a'), step('b')]],
      steps: { b: [write('b', 'x'), () => replies.shift()()] },
    },
  });
  await eventually(() => expect(replies).toHaveLength(1));
  expect(await worker.stop()).toEqual([0, null]);
  expect(await plan.view()).toMatchObject({ interrupted: true, last_completed_step: 0 });

  await world.startWorker();
  expect(await plan.settled()).toMatchObject({
    interrupted: false,
    steps: [{ runs: 1 }, { runs: 1 }],
  });
  expect(model.requests.at(-1)).toMatchObject({ step: 'b', turn: 1 });
});

test('resume sums up, changes nothing in a dry run, and never passes a gate', async () => {
  await world.startWorker();
  const { plan, view } = await world.given({
    steps: fiveSteps.with(2, { key: 's3', run: 'false' }),
  });
  const dry = await world.api.plans.resume({
    plan: plan.id.slice(-8).toLowerCase(),
    dry_run: true,
  });
  expect(dry).toMatchObject({
    phase: 'execute',
    state: 'errored',
    resume: {
      next_step: 3,
      total_steps: 5,
      decision_id: view.steps[2].decision_id,
      checkpoint_id: view.last_checkpoint_id,
    },
  });
  expect(await plan.view()).toEqual(view);
  expect(await world.api.plans.resume({ plan: plan.id })).toMatchObject({
    state: 'processing',
    error: null,
    resume: { message: 'Plan resumed. Execution will continue from step 3.' },
  });

  const gated = await world.given({ steps: [{ key: 'a', run: 'true' }] });
  expect(standing(await gated.plan.resume())).toBe('apply');
  await gated.plan.approve();
  await expect(gated.plan.resume()).rejects.toThrow(
    `Plan ${gated.plan.id} is in terminal state 'applied' and cannot be resumed.`,
  );
  await expect(world.api.plans.resume({ plan: ' ' })).rejects.toThrow('plan_id must not be empty');
});

test("a child's gate survives a restart, and resolves once when two people approve", async () => {
  await world.startWorker();
  await world.define({ name: 'unsure', extends: 'trusted', gates: { decisions: 0.5 } });
  const spawn = decide('kid', {
    type: 'subplan_spawn',
    child: { goal: 'Child', definition_of_done: 'Done' },
  });
  const unsure = decide('how', { type: 'implementation_choice', confidence_score: 0.1 });
  const { plan, view, model } = await world.given({
    profile: 'unsure',
    model: {
      strategy: ({ goal }) => [goal === 'Child' ? step('inner') : spawn],
      steps: { inner: [[call('run_command', { command: 'echo once >> log' }), unsure]] },
    },
  });
  expect(view).toMatchObject({ waiting: { for: 'children' }, blocked_on: view.children });
  await world.stopWorkers();
  await world.startWorker();

  const both = await Promise.allSettled(
    [1, 2].map(() => world.api.plans.approve({ plan: view.children[0] })),
  );
  expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await plan.settled()).children).toEqual(view.children);
  expect((await plan.diff()).files).toMatchObject([{ path: 'log', additions: 1 }]);
  expect(model.requests).toHaveLength(6);
});
