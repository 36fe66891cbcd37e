import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyPlan, DecisionTree, matching, mayOverlap, stepsThatMayGoAhead } from '../src';
import { named, simulate, stepDraft } from './simulation';

const model = (key: string, work = {}, needs = []) => {
  const draft = stepDraft(key, needs);
  return { ...draft, work: { ...draft.work, writes: [key], ...work } };
};
const command = (key: string, work = {}) => ({
  ...stepDraft(key),
  work: { kind: 'command', command: key, writes: [key], ...work },
});

function freeAtStart(drafts) {
  const simulation = simulate('trusted').runUntil(({ content }) => content.base);
  simulation.report('decided', { drafts, context: { run: 'run', step: null, hash: '' } });
  simulation.report('strategy_settled', { summary: 'A plan' });
  return [...stepsThatMayGoAhead(simulation.plan(), new DecisionTree(simulation.inForce()))].map(
    ({ key }) => key,
  );
}

test.each([
  ['steps with nothing in common', [model('a'), model('b'), model('c')], ['b', 'c']],
  ['a need', [model('a'), model('b', {}, ['a']), model('c')], ['c']],
  [
    'a need by way of a choice',
    [model('a'), { ...stepDraft('style', ['a']), work: null }, model('b', {}, ['style'])],
    [],
  ],
  ['a declared read', [model('a'), model('b', { reads: ['a:1-9'] })], []],
  [
    'a shared folder',
    [model('a', { writes: ['src/**'] }), model('b', { writes: ['src/b.js'] })],
    [],
  ],
  [
    'a step that may write anything',
    [model('a'), model('b', { writes: undefined }), model('c')],
    [],
  ],
  [
    'a command, which reads everything unless it says so',
    [model('a'), command('b'), command('c', { reads: [] })],
    ['c'],
  ],
  ['SQL', [model('a'), command('b', { database: 'db', reads: [] }), model('c')], []],
])('which steps may start at once: %s', (_, drafts, free) => {
  expect(freeAtStart(drafts)).toEqual(free);
});

test('two globs that match one file are known to overlap', () => {
  const folders = fc.array(fc.constantFrom('src', 'lib', '(shop)'), { maxLength: 2 });
  const blurs = fc.array(fc.constantFrom('same', 'same', '*', '**', 'cut'), {
    minLength: 3,
    maxLength: 3,
  });
  const toGlob = (parts: string[], how: string[]) => {
    const kept = how.indexOf('cut') > 0 ? parts.slice(0, how.indexOf('cut')) : parts;
    return kept.map((part, at) => (how[at].includes('*') ? how[at] : part)).join('/');
  };
  const property = fc.property(folders, blurs, blurs, (path, first, second) => {
    const parts = [...path, 'a.ts'];
    const globs = [toGlob(parts, first), toGlob(parts, second)];
    expect(globs.map((glob) => matching([glob])(parts.join('/')))).toEqual([true, true]);
    expect(mayOverlap(globs[0], globs[1])).toBe(true);
  });
  fc.assert(property, { seed: 20261229, numRuns: 500 });
  expect([
    mayOverlap('src/*.ts', 'src/a.css'),
    mayOverlap('src/**', 'docs/**'),
    mayOverlap('a.ts', 'b.ts'),
  ]).toEqual([false, false, false]);
});

function withVariant(profile: string, rules?) {
  const simulation = simulate(profile, rules).runUntil(({ steps }) => steps[1]?.status === 'done');
  const original = {
    plan: simulation.plan(),
    decisions: simulation.inForce(),
    dependencies: [],
    children: [],
    sql: {},
  };
  const { outcome } = copyPlan(simulation.surroundings(), original, {
    by: named('trier'),
    adapt: (spec) => spec,
  });
  simulation.save(outcome);
  const ids = [simulation.plan().id, outcome.plan.id];
  simulation.person('try', { ids: ids.slice(1), decision: 'a' });
  for (const id of ids) while (simulation.plan(id).lease.dueAt !== null) simulation.work(id);
  return {
    simulation,
    ids,
    states: () =>
      ids.map((id) => simulation.plan(id).status.waiting?.gate ?? simulation.plan(id).status.state),
  };
}

test('no variant lands unasked until one is picked', () => {
  const { simulation, ids, states } = withVariant('full-auto');
  expect(states()).toEqual(['apply', 'apply']);
  simulation.person('pick', {}, ids[1]);
  expect(states()).toEqual(['cancelled', 'queued']);
});

test('of two approved variants, the second cannot begin to land, or be picked', () => {
  const { simulation, ids, states } = withVariant('trusted');
  for (const id of ids) {
    simulation.person('approve', {}, id);
    simulation.claim(id);
  }
  expect(simulation.work(ids[0])).toBeUndefined();
  expect(simulation.work(ids[1]).message).toContain('is landing');
  expect(simulation.person('pick', {}, ids[1]).message).toContain('is landing');
  simulation.work(ids[0]);
  expect(states()).toEqual(['applied', 'cancelled']);
});

test('a request for changes blocks every variant, until it is withdrawn', () => {
  const { simulation, ids, states } = withVariant('trusted');
  simulation.person('request_changes', { reason: 'No', by: named('ada') }, ids[0]);
  simulation.person('approve', {}, ids[1]);
  expect(states()).toEqual(['apply', 'apply']);
  simulation.person('withdraw', { by: named('ada') }, ids[0]);
  expect(states()).toEqual(['apply', 'queued']);
});

test('another actor needs another approval of the strategy', () => {
  const simulation = simulate('supervised').runUntil(({ checks }) => checks.checked);
  const { decision_id: decisionId } = simulation.inForce().find(({ key }) => key === 'a');
  simulation.person('recast', { decisionId, actor: { name: 'other', kind: 'acp' } });
  while (simulation.plan().lease.dueAt !== null) simulation.work();
  expect(simulation.plan().status.waiting.gate).toBe('execute');
});

test("a plan's author is an author of its variants", () => {
  const { simulation, ids } = withVariant('trusted', { required: 1, allow_author: false });
  expect(simulation.person('approve', { by: named('author') }, ids[1]).code).toBe('forbidden');
});
