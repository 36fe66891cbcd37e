import { describe, expect, test } from 'vitest';
import { DECISION_TYPES, decide, settingsSchema } from '../src';
import { named, simulate, stepDraft } from './simulation';

const place = ({ phase, status }) => `${phase}/${status.state}`;
const at = (wanted: string) => simulate('manual').runUntil((plan) => place(plan) === wanted);
const error = { code: 'broken', message: 'It broke' };

/** Every state of every phase, and how a plan gets there. */
function planIn(wanted: string) {
  const [phase, state] = wanted.split('/');
  if (!['errored', 'cancelled', 'constrained'].includes(state)) return at(wanted);
  const simulation = at(`${phase}/processing`);
  if (state === 'errored') simulation.report('failed', { error });
  if (state === 'cancelled') simulation.person('cancel');
  if (state === 'constrained') simulation.report('drifted', { findings: 'It moved' });
  return simulation;
}

const VERBS = {
  execute: ['approve', { gate: 'execute' }],
  apply: ['approve', { gate: 'apply' }],
  resume: ['resume'],
  revert: ['revert'],
  cancel: ['cancel'],
};

const NO = 'refused';
const SAME = 'unchanged';
const BACK = 'strategize/queued';

// biome-ignore format: a table
const TRANSITIONS = {
  //                        execute           apply           resume                   revert cancel
  'strategize/queued':     [NO,               NO,             SAME,                    NO,    'strategize/cancelled'],
  'strategize/processing': [NO,               NO,             SAME,                    NO,    'strategize/cancelled'],
  'strategize/errored':    [NO,               NO,             'strategize/processing', BACK,  'strategize/cancelled'],
  'strategize/complete':   ['execute/queued', NO,             SAME,                    BACK,  'strategize/cancelled'],
  'strategize/cancelled':  [NO,               NO,             NO,                      NO,    NO],
  'execute/queued':        [NO,               NO,             SAME,                    BACK,  'execute/cancelled'],
  'execute/processing':    [NO,               NO,             SAME,                    BACK,  'execute/cancelled'],
  'execute/errored':       [NO,               NO,             'execute/processing',    BACK,  'execute/cancelled'],
  'execute/complete':      [NO,               'apply/queued', SAME,                    BACK,  'execute/cancelled'],
  'execute/cancelled':     [NO,               NO,             NO,                      NO,    NO],
  'apply/queued':          [NO,               NO,             SAME,                    BACK,  'apply/cancelled'],
  'apply/processing':      [NO,               NO,             SAME,                    BACK,  'apply/cancelled'],
  'apply/errored':         [NO,               NO,             'apply/processing',      BACK,  'apply/cancelled'],
  'apply/constrained':     [NO,               NO,             NO,                      BACK,  'apply/cancelled'],
  'apply/applied':         [NO,               NO,             NO,                      NO,    NO],
  'apply/cancelled':       [NO,               NO,             NO,                      NO,    NO],
};

describe('every verb in every state', () => {
  test.each(Object.entries(TRANSITIONS))('%s', (from, expected) => {
    const results = Object.values(VERBS).map(([type, more]) => {
      const simulation = planIn(from);
      expect(place(simulation.plan())).toBe(from);
      if (simulation.person(type, more)) return NO;
      return place(simulation.plan()) === from ? SAME : place(simulation.plan());
    });
    expect(results).toEqual(expected);
  });
});

test("a worker cannot report another phase's end, or an end that it has not reached", () => {
  const landed = { result: { resource: 'app', status: 'landed' } };
  const executed = { hash: 'changeset-1,1', files: 1 };
  const strategizing = at('strategize/processing');
  expect(strategizing.report('execution_finished', executed)?.code).toBe('conflict');
  expect(strategizing.report('landed', landed)?.code).toBe('conflict');
  expect(strategizing.report('strategy_finished', { estimate: null })?.code).toBe('conflict');

  const executing = at('execute/processing');
  expect(executing.report('landed', landed)?.code).toBe('conflict');
  executing.runUntil((plan) => plan.steps.every(({ status }) => status === 'done'));
  expect(executing.report('execution_finished', executed)?.message).toContain(
    'every required check',
  );
  executing.work();
  expect(executing.report('execution_finished', { ...executed, hash: 'another' })?.code).toBe(
    'conflict',
  );
  expect(executing.report('execution_finished', executed)).toBeUndefined();
});

test('a live lease keeps others out, and a lapsed one is fenced by the next claim', () => {
  const simulation = at('execute/processing');
  const {
    lease: { epoch, dueAt },
    attempt,
  } = simulation.plan();
  expect(simulation.claim()?.message).toContain('not due');
  simulation.world.now = dueAt;
  expect(simulation.claim()).toBeUndefined();
  expect(simulation.send({ type: 'failed', error, epoch })?.code).toBe('fenced');
  expect(simulation.plan().attempt).toBe(attempt);
});

test('a plan has its identity from the start, and an end time only at an end', () => {
  const simulation = simulate();
  const { id } = simulation.plan();
  expect(simulation.plan()).toMatchObject({
    rootId: id,
    parentId: null,
    attempt: 1,
    createdBy: named('author'),
    completedAt: null,
  });
  simulation.world.now = 5;
  expect(simulation.runUntil((plan) => plan.status.state === 'applied').plan()).toMatchObject({
    id,
    createdAt: 0,
    updatedAt: 5,
    completedAt: 5,
  });
  expect(new Set(DECISION_TYPES).size).toBe(11);
});

test('deciding alters none of its arguments', () => {
  const simulation = at('execute/complete');
  const situation = {
    plan: simulation.plan(),
    decisions: simulation.inForce(),
    settings: settingsSchema.parse({}),
    now: 1,
    controls: simulation.world.controls,
  };
  const before = structuredClone(situation);
  const command = {
    type: 'correct',
    decisionId: situation.decisions[1].decision_id,
    choose: 'other',
    mode: 'revert',
    strict: false,
    by: named('reviewer'),
  };
  expect(decide({ ...situation, newId: () => 'new' }, command).ok).toBe(true);
  expect(situation).toEqual(before);
});

test('retries back off, heed Retry-After, and end', () => {
  const simulation = at('execute/processing');
  const { world } = simulation;
  const seconds = [];
  while (
    !simulation.report('postponed', { error, afterMs: 3000 }) &&
    simulation.plan().status.waiting
  ) {
    seconds.push((simulation.plan().lease.dueAt - world.now) / 1000);
    world.now = simulation.plan().lease.dueAt;
    simulation.claim();
  }
  expect(seconds).toEqual([3, 3, 4, 8, 16, 32, 64, 128, 256, 300, 300, 300]);
  expect(simulation.plan().status.error.message).toContain('Gave up');
});

test('a decision that is recorded again with less confidence no longer passes a gate', () => {
  const simulation = simulate('by-confidence');
  while (!simulation.inForce().some(({ key }) => key === 'a')) simulation.work();
  const context = { run: 'run', step: null, hash: 'hash' };
  simulation.report('decided', { drafts: [{ ...stepDraft('a'), confidence: 0.3 }], context });
  expect(simulation.plan().status.waiting.gate).toBe('decisions');
});
