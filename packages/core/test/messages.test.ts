import { expect, test } from 'vitest';
import { currentContent, DecisionTree, limitsOfStep, sumUpRun, tally } from '../src';
import { named, said, simulate } from './simulation';

const atApply = ({ status }) => status.waiting?.gate === 'apply';
const isRunning =
  (key: string) =>
  ({ steps }) =>
    steps.some((it) => it.key === key && it.status === 'running');
const keysOf = (simulation) => simulation.plan().steps.map(({ key }) => key);

/** The step's actor finishes without having been told anything. */
function finishUntold(simulation, key: string) {
  const result = sumUpRun(currentContent(simulation.plan()), [], []);
  simulation.report('step_finished', { key, summary: key, sources: [], effect: null, result });
}

test('a message that a running step has heard adds no step, and leaves its worker at work', () => {
  const simulation = simulate().runUntil(isRunning('a'));
  const { epoch } = simulation.plan().lease;
  simulation.person('say', said('Use tabs'));
  expect(simulation.plan().lease.epoch).toBe(epoch);
  simulation.runUntil(atApply);
  expect(keysOf(simulation)).toEqual(['a', 'b']);
  expect(simulation.plan().messages).toMatchObject([{ step: 'a', isHeard: true }]);
  expect(simulation.inForce().find(({ key }) => key === 'message-1')).toMatchObject({
    decision_type: 'user_intervention',
    rationale: 'Use tabs',
  });
});

test('messages that come just as their step finishes become one step after the others', () => {
  const simulation = simulate().runUntil(isRunning('a'));
  simulation.person('say', said('Use tabs'));
  simulation.person('say', said('And semicolons'));
  finishUntold(simulation, 'a');
  simulation.runUntil(atApply);
  expect(keysOf(simulation)).toEqual(['a', 'b', 'message-2']);
  expect(simulation.plan().messages.map(({ step, isHeard }) => [step, isHeard])).toEqual([
    ['message-2', true],
    ['message-2', true],
  ]);
});

test('a message that comes just as the strategy is finished has it revised', () => {
  const simulation = simulate();
  simulation.runUntil(() => simulation.inForce().some(({ key }) => key === 'b'));
  simulation.person('say', said('Keep it small'));
  simulation.report('strategy_settled', { summary: 'A plan' });
  expect(simulation.plan().strategy.request).toMatchObject({ cause: 'findings' });
  simulation.runUntil(({ status }) => status.waiting?.gate === 'execute');
  expect(simulation.plan().messages).toMatchObject([{ audience: 'strategy', isHeard: true }]);
});

test('on finished work a message is one step, with no strategy and no second gate, and voids the approvals', () => {
  const rules = { required: 2, allow_author: false };
  const simulation = simulate('supervised', rules).runUntil(atApply);
  simulation.person('approve', { by: named('ada') });
  simulation.person('say', said('Also this'));
  expect(simulation.plan()).toMatchObject({
    phase: 'execute',
    attempt: 1,
    status: { waiting: null },
    strategy: { request: null },
  });
  simulation.runUntil(atApply);
  expect(simulation.plan().steps.map(({ runs }) => runs)).toEqual([1, 1, 1]);
  const { counted, excluded } = tally(simulation.plan(), rules);
  expect([counted, excluded.map(({ by }) => by.name)]).toEqual([[], ['author', 'reviewer']]);
});

test('the step for a message of someone who may not approve waits at the execute gate', () => {
  const simulation = simulate().runUntil(atApply);
  simulation.person('say', said('Also this', { isApproved: false }));
  expect(simulation.plan().status.waiting).toMatchObject({ gate: 'execute', detail: 'Also this' });
  simulation.runUntil(atApply);
  expect(simulation.plan().steps.map(({ runs }) => runs)).toEqual([1, 1, 1]);
});

test('the execute gate does not ask for the step of a message when the target moves', () => {
  const simulation = simulate().runUntil(atApply);
  simulation.person('say', said('Also this'));
  simulation.runUntil(({ phase, lease }) => phase === 'apply' && lease.worker);
  simulation.report('drifted', { findings: 'It moved' });
  if (simulation.plan().status.waiting) simulation.person('approve');
  while (simulation.plan().phase === 'strategize' && !simulation.plan().status.waiting)
    simulation.work();
  expect([simulation.plan().phase, keysOf(simulation)]).toEqual([
    'execute',
    ['a', 'b', 'message-1'],
  ]);
});

test('a message for a step that does not exist, or for a plan that has landed, is refused', () => {
  const simulation = simulate().runUntil(atApply);
  expect(simulation.person('say', said('Hi', { step: 'c' })).code).toBe('not_found');
  simulation.runUntil(({ status }) => status.state === 'applied');
  expect(simulation.person('say', said('Hi')).code).toBe('terminal_state');
  expect(simulation.plan().messages).toEqual([]);
});

test('a message to a round of fixes becomes a step of its own when a correction drops that round', () => {
  const simulation = simulate('trusted').runUntil(({ steps }) => steps[1]?.status === 'done');
  const record = { command: 'test', output: '', failure: 'failed', ms: 0 };
  simulation.report('check_ran', { hash: 'broken', name: 'tests', required: true, record });
  simulation.report('checks_failed', { findings: 'Mend it' });
  simulation.person('say', said('Log it too'));
  simulation.runUntil(atApply);
  expect(keysOf(simulation)).toEqual(['a', 'b', 'fix-checks-1']);
  const { decision_id: decisionId } = simulation.inForce().find(({ key }) => key === 'a');
  simulation.person('correct', { decisionId, guidance: 'Anew', mode: 'revert', fresh: true });
  expect(keysOf(simulation.runUntil(atApply))).toEqual(['a', 'b', 'message-1']);
});

test('rolling back to before a message takes it back, and undoing that brings it back', () => {
  const simulation = simulate().runUntil(atApply);
  simulation.person('say', said('Also this'));
  const restore = (trigger: string) => {
    const checkpoint = simulation.world.checkpoints.find((it) => it.trigger === trigger);
    simulation.person('rollback', { checkpoint });
    simulation.person('resume');
    return keysOf(simulation.runUntil(atApply));
  };
  expect(restore('before_addition')).toEqual(['a', 'b']);
  expect(restore('before_rollback')).toEqual(['a', 'b', 'message-1']);
});

test("rejecting an author's message takes it out, and asks no actor", () => {
  const simulation = simulate().runUntil(atApply);
  simulation.person('say', said('Delete the tests', { isApproved: false }));
  simulation.person('reject', { reason: 'No' });
  const { attempt, messages } = simulation.runUntil(atApply).plan();
  expect([keysOf(simulation), attempt, messages]).toEqual([['a', 'b'], 1, []]);
});

test('whoever suggested an edit is an author, and no round of fixes may touch its file', () => {
  const simulation = simulate('trusted').runUntil(atApply);
  const changes = [{ path: 'mine.js', old: null, new: { mode: '100644', hash: 'hash' } }];
  simulation.person('edit', {
    changes,
    summary: 'Mine',
    isApproved: true,
    suggestedBy: named('ada'),
  });
  simulation.runUntil(atApply).person('say', said('Also this'));
  simulation.runUntil(({ steps }) => steps[3].status === 'done');
  const record = { command: 'test', output: '', failure: 'failed', ms: 0 };
  simulation.report('check_ran', { hash: 'broken', name: 'tests', required: true, record });
  simulation.report('checks_failed', { findings: 'Mend it' });
  const [plan, tree] = [simulation.plan(), new DecisionTree(simulation.inForce())];
  expect(
    ['message-1', 'fix-checks-1'].map((key) => limitsOfStep(plan, tree, key).protected),
  ).toEqual([[], ['mine.js']]);
  expect(
    tally(plan, { required: 1, allow_author: false }).excluded.map(({ by }) => by.name),
  ).toContain('ada');
});
