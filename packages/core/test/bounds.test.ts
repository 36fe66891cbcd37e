import { expect, test } from 'vitest';
import { DEFAULT_MAX_PARALLEL, settingsSchema } from '../src';
import { simulate } from './simulation';

const isApplying = ({ phase, status }) => phase === 'apply' && status.state === 'processing';

test('the bounds that nobody has set are the documented ones', () => {
  expect(settingsSchema.parse({})).toMatchObject({
    'plan.concurrency': 4,
    'plan.max-child-depth': 5,
    'plan.max-reversions': 3,
    'plan.max-tree-size': 500,
    'plan.tree-concurrency': 8,
    'profile.default': 'local/supervised',
    'core.checkpoints.auto_create_on': [
      'on_tool_write',
      'on_tool_write_complete',
      'on_subplan_spawn',
      'on_error',
    ],
  });
  expect(DEFAULT_MAX_PARALLEL).toBe(5);
});

test('drift that needs no actor is absorbed 25 times, and then a person decides', () => {
  const simulation = simulate('full-auto');
  let drifts = 0;
  while (!simulation.plan().status.waiting && drifts < 100) {
    simulation.runUntil(isApplying).report('drifted', { findings: `Move ${++drifts}` });
  }
  expect(simulation.plan()).toMatchObject({
    attempt: 26,
    status: { state: 'constrained', waiting: { gate: 'revert_from_apply' } },
  });
});

test('a plan gives up its turn on the branch when it comes to a gate', () => {
  const simulation = simulate('manual').runUntil(isApplying);
  expect(simulation.plan().lease.turnAt).not.toBeNull();
  simulation.report('drifted', { findings: 'It moved' });
  expect(simulation.plan()).toMatchObject({
    lease: { turnAt: null },
    status: { waiting: { gate: 'revert_from_apply' } },
  });
});

test('an open intent refuses a rollback, and its withdrawal allows one', () => {
  const simulation = simulate('full-auto').runUntil((plan) => plan.steps.length > 0);
  simulation.runUntil((plan) => plan.phase === 'execute').person('revert');
  simulation.runUntil((plan) => plan.landing.intent);
  const checkpoint = simulation.world.checkpoints.find(({ version }) => version);
  const rollBack = () => simulation.person('rollback', { checkpoint, current: false });
  expect(rollBack()?.message).toContain('is landing its change');
  simulation.report('intent_withdrawn');
  expect(rollBack()).toBeUndefined();
});

test.each(['cancelled', 'constrained'])('resume names the terminal state %s', (state) => {
  const simulation = simulate('manual').runUntil(isApplying);
  if (state === 'cancelled') simulation.person('cancel');
  else simulation.report('drifted', { findings: 'It moved' });
  expect(simulation.person('resume')?.message).toContain(
    `is in terminal state '${state}' and cannot be resumed.`,
  );
});
