import { expect, test } from 'vitest';
import { call, run, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();
const revise = call('request_revision', { findings: 'The parser lives in lib' });

const tooTight = {
  strategy: ({ brief }) =>
    brief.includes('The parser lives in lib')
      ? [step('parser', { writes: ['lib'] })]
      : [[step('docs'), step('parser', { writes: ['src'] })]],
  steps: {
    docs: [write('docs', 'x')],
    parser: ({ brief }) =>
      brief.includes('- lib')
        ? [write('lib/parser', 'x')]
        : [write('src/half', 'x'), write('lib/parser', 'x'), revise],
  },
};

test('Execute reverts with its findings, and nothing outside the sandbox changes', async () => {
  const { plan, repository, view } = await world.given({ model: tooTight });
  expect(view).toMatchObject({ attempt: 2, waiting: { gate: 'apply' } });
  expect(byKey(view, 'status')).toEqual({ docs: 'kept', parser: 'done' });
  expect(await plan.changed()).toEqual(['docs', 'lib/parser']);
  expect([repository.commits(), repository.status()]).toEqual([1, '']);
  expect(
    (await plan.decisions()).find((it) => it.decision_type === 'error_recovery').rationale,
  ).toContain('The parser lives in lib');
});

test('a declined reversion goes back to the step with the reason', async () => {
  const { plan, model } = await world.given({ profile: 'supervised', model: tooTight });
  expect((await plan.approve()).waiting).toMatchObject({
    gate: 'revert_from_execute',
    detail: expect.stringContaining('lib'),
  });
  expect(await plan.reject('Stay in src')).toMatchObject({
    attempt: 1,
    waiting: { gate: 'apply' },
  });
  expect(model.requests.at(-1).results.at(-1)).toContain('Stay in src');
});

test('after three automatic reversions a person decides', async () => {
  const { plan, view } = await world.given({
    profile: 'full-auto',
    model: { strategy: [step('a')], steps: { a: [revise] } },
  });
  expect(view).toMatchObject({
    attempt: 4,
    waiting: { gate: 'revert_from_execute', reason: expect.stringContaining('used up') },
  });
  expect((await plan.cancel()).state).toBe('cancelled');
});

test('a playbook step that writes outside its paths is discarded', async () => {
  const { plan } = await world.given({
    profile: 'supervised',
    steps: [{ key: 'a', run: 'touch in out', writes: ['in'] }],
  });
  expect((await plan.approve()).waiting).toMatchObject({
    gate: 'revert_from_execute',
    detail: expect.stringContaining('out is outside'),
  });
  expect(await plan.changed()).toEqual([]);
  expect(standing(await plan.reject('No'))).toBe('errored: revision_declined');
});

test('a constrained plan can be reverted but never resumed', async () => {
  await world.define({
    name: 'asks-on-drift',
    extends: 'trusted',
    gates: { revert_from_apply: 'ask' },
  });
  const { plan, repository } = await world.given({
    profile: 'asks-on-drift',
    steps: [{ key: 'a', run: 'touch a' }],
  });
  repository.commit({ b: '' });
  expect(await plan.approve()).toMatchObject({
    phase: 'apply',
    state: 'constrained',
    error: { code: 'drift' },
  });
  await expect(plan.resume()).rejects.toThrow(
    `Plan ${plan.id} is in terminal state 'constrained' and cannot be resumed.`,
  );
  expect(await plan.reject('Not yet')).toMatchObject({ state: 'constrained', waiting: null });
  expect(await plan.revert()).toMatchObject({ state: 'applied', attempt: 2 });
});

test('a rollback moves only the sandbox, waits for resume, and can be undone', async () => {
  let second = 'first try';
  const { plan, repository, model, view } = await world.given({
    project: { checks: [{ name: 'any', run: 'true' }] },
    model: {
      strategy: [[step('a'), step('b')]],
      steps: {
        a: [run('touch one && git add . && git commit -qm mine'), () => write('two', second)],
        b: [write('three', 'x')],
      },
    },
  });
  repository.commit({ theirs: 'x' });
  const head = repository.git('rev-parse', 'main');
  const checkpoints = await plan.checkpoints();
  expect(checkpoints.map((it) => it.trigger)).toEqual(
    Array(3).fill(['on_tool_write', 'on_tool_write_complete']).flat(),
  );
  const checkpoint = checkpoints[2].checkpoint_id;

  expect(await world.api.plans.previewRollback({ plan: plan.id, checkpoint })).toMatchObject({
    steps: ['a', 'b'],
    files: ['three', 'two'],
  });
  expect(await plan.view()).toEqual(view);
  expect(await plan.rollback(checkpoint)).toMatchObject({
    waiting: { for: 'resume' },
    checks: [],
    last_completed_step: -1,
  });
  expect(await plan.changed()).toEqual(['one']);
  expect(repository.git('rev-parse', 'main')).toBe(head);

  second = 'second try';
  const calls = model.requests.length;
  expect(byKey(await plan.resume(), 'runs')).toEqual({ a: 1, b: 2 });
  expect(model.requests[calls]).toMatchObject({ step: 'a', turn: 1 });
  expect((await plan.diff()).patch).toContain('second try');
  await expect(plan.rollback(checkpoints[5].checkpoint_id)).rejects.toMatchObject({
    code: 'conflict',
  });

  const before = (await plan.checkpoints()).find(({ trigger }) => trigger === 'before_rollback');
  await plan.rollback(before.checkpoint_id);
  expect((await plan.resume()).waiting.hash).toBe(view.waiting.hash);
  await plan.approve();
  expect(repository.committed()).toMatchObject({
    one: '',
    two: 'first try',
    three: 'x',
    theirs: 'x',
  });
});

test('the setting chooses which checkpoints are offered, and a playbook rolls back by whole steps', async () => {
  await world.setForTest('core.checkpoints.auto_create_on', 'on_tool_write_complete, on_error');
  const { plan } = await world.given({
    steps: [
      { key: 'a', run: 'touch a' },
      { key: 'b', run: 'touch b' },
      { key: 'c', run: 'false' },
    ],
  });
  const checkpoints = await plan.checkpoints();
  expect(checkpoints.map(({ trigger, step: key }) => `${trigger} ${key}`)).toEqual([
    'on_tool_write_complete a',
    'on_tool_write_complete b',
    'on_error c',
  ]);
  expect(byKey(await plan.rollback(checkpoints[0].checkpoint_id), 'status')).toEqual({
    a: 'done',
    b: 'pending',
    c: 'pending',
  });
  expect(byKey(await plan.resume(), 'runs')).toEqual({ a: 1, b: 2, c: 2 });
});
