import { describe, expect, test } from 'vitest';
import { DecisionTree } from '../src/decisions';
import { gatherStepInputs } from '../src/plan';
import { changedReads, describeCause, digestInputs, judgeRun } from '../src/reuse';
import { simulate } from './simulation';

const simulation = simulate().runUntil(({ phase }) => phase === 'execute');
const { project } = simulation.plan().spec;
/** The step "b" needs "a". */
const INPUTS = gatherStepInputs(simulation.plan(), new DecisionTree(simulation.inForce()), 'b');

const file = (path) => ({ kind: 'file', path });
const listing = (glob) => ({ kind: 'listing', glob });
const command = (text) => ({ kind: 'command', text });
const declared = (globs) => ({ kind: 'reads', globs });
const edited = (path) => ({ path, listed: false });
const added = (path) => ({ path, listed: true });

const judge = (run, present) =>
  judgeRun({ reads: [], ...run }, { differences: [], strict: false, ...present });

describe('what a run read', () => {
  test.each([
    ['a file that changed', file('a'), edited('a'), true],
    ['another file', file('a'), edited('ab'), false],
    ['a path that became a folder', file('a'), added('a/b'), true],
    ['a path whose folder became a file', file('a/b'), added('a'), true],
    ['a listing that gained a file', listing('src/**'), added('src/a'), true],
    ['a listing whose file was edited', listing('src/**'), edited('src/a'), false],
    ['a listing of another folder', listing('src/**'), added('docs/a'), false],
    ['a command that names the file', command('cat src/a.js'), edited('src/a.js'), true],
    ['a command that names a longer one', command('cat src/a.json'), edited('src/a.js'), false],
    ['declared reads that cover the file', declared(['src']), edited('src/a'), true],
    ['declared reads that do not', declared(['src']), edited('docs/a'), false],
    ['reads that were not declared', declared(null), edited('docs/a'), true],
  ])('%s', (_, seen, difference, isStale) => {
    const { causes } = judge({ reads: [seen] }, { differences: [difference] });
    expect(causes).toEqual(isStale ? [{ kind: 'reads', paths: [difference.path] }] : []);
  });

  test('each changed path is named once, in order', () => {
    const reads = [file('b'), file('a'), file('b')];
    const differences = ['a', 'b', 'c'].map(edited);
    expect(changedReads(judge({ reads }, { differences }))).toEqual(['a', 'b']);
  });

  test('nothing holds once its base is gone', () => {
    expect(judge({}, { differences: undefined }).causes).toEqual([{ kind: 'base_gone' }]);
  });
});

test.each([
  ['nothing differs', {}, [], false],
  ['nothing differs, under strict', { strict: true }, [], false],
  ['a file differs', { differences: [edited('a')] }, [], true],
  ['a file differs, under strict', { differences: [edited('a')], strict: true }, ['reads'], true],
  ['any file may differ', { mayDifferElsewhere: true }, [], true],
  [
    'any file may differ, under strict',
    { mayDifferElsewhere: true, strict: true },
    ['reads_anything'],
    true,
  ],
])('a run with a command is judged where %s', (_, present, kinds, isUncertain) => {
  const judgement = judge({ reads: [command('npm test')] }, present);
  expect(judgement.causes.map(({ kind }) => kind)).toEqual(kinds);
  expect(judgement.isUncertain).toBe(isUncertain);
});

test('where any file may differ, a playbook step holds only if it declared its reads', () => {
  const judgeDeclared = (globs) =>
    judge({ reads: [declared(globs)] }, { mayDifferElsewhere: true });
  expect(judgeDeclared(null).causes).toEqual([{ kind: 'reads_anything' }]);
  expect(judgeDeclared(['src'])).toEqual({ causes: [], openSearches: [], isUncertain: false });
});

describe('a search', () => {
  const search = { kind: 'search', pattern: 'x', glob: 'src/**', hits: [['src/a', 'old']] };
  const run = { reads: [search] };
  const differences = ['src/a', 'src/b', 'docs/a'].map(edited);

  test('is to be made again only if a file that it covers differs', () => {
    expect(judge(run, { differences })).toMatchObject({
      causes: [],
      openSearches: [{ search, paths: ['src/a', 'src/b'] }],
    });
    expect(judge(run, { differences: [edited('docs/a')] }).openSearches).toEqual([]);
  });

  test.each([
    ['the same lines', { 'src/a': 'old' }, []],
    ['other lines', { 'src/a': 'new' }, ['src/a']],
    ['no line', {}, ['src/a']],
    ['a further file', { 'src/a': 'old', 'src/b': 'new' }, ['src/b']],
  ])('that now finds %s', (_, hits, paths) => {
    const searches = new Map([[search, Object.entries(hits)]]);
    const judgement = judge(run, { differences, searches });
    expect([changedReads(judgement), judgement.openSearches]).toEqual([paths, []]);
  });
});

const CHANGED = [{ kind: 'inputs' }];

describe.each([
  ['as data', INPUTS],
  ['as a digest', { kind: 'digest', hash: digestInputs(INPUTS) }],
])('inputs that were kept %s', (_, inputs) => {
  test.each([
    ['are the same', { inputs: structuredClone(INPUTS) }, []],
    ['have other instructions', { inputs: { ...INPUTS, instructions: 'Other' } }, CHANGED],

    [
      'tell of a step that may change',
      { inputs: INPUTS, unsettledSteps: ['a'] },
      [{ kind: 'needs', step: 'a' }],
    ],
    ['tell of no step that may change', { inputs: INPUTS, unsettledSteps: ['c'] }, []],
    ['are not asked about', {}, []],
  ])('%s', (_, present, causes) => {
    expect(judge({ inputs }, present).causes).toEqual(causes);
  });
});

test.each([
  [{ protected: [], writes: [['src']] }, []],
  [{ protected: [], writes: [['src'], ['docs']] }, [{ kind: 'limits' }]],
  [{ protected: ['src/a'], writes: [] }, [{ kind: 'limits' }]],
])('a run that wrote src/a is judged under the limits %j', (limits, causes) => {
  const changes = [{ path: 'src/a', old: null, new: { mode: '100644', hash: 'new' } }];
  expect(judge({ changes }, { writing: { limits, project } }).causes).toEqual(causes);
});

test.each([
  [
    'the same changes in other words',
    { effect: 'same' },
    { effect: 'same', summary: 'New' },
    false,
  ],
  ['other changes in the same words', { effect: 'old' }, { effect: 'new' }, true],
  ['no changes, and other words', { effect: null }, { effect: null, summary: 'New' }, true],
])('a step that it needs has %s', (_, then, now, isStale) => {
  const needing = (step) => ({ ...INPUTS, earlier: [{ ...INPUTS.earlier[0], ...step }] });
  const { causes } = judge({ inputs: needing(then) }, { inputs: needing(now) });
  expect(causes).toEqual(isStale ? [{ kind: 'needs', step: 'a' }] : []);
});

test('every cause is given, with what the run was told first', () => {
  const { causes } = judge(
    { reads: [file('a')], inputs: INPUTS },
    { differences: [edited('a')], inputs: { ...INPUTS, instructions: 'Other' } },
  );
  expect(causes.map((cause) => describeCause(cause))).toEqual([
    'What it was told has changed',
    'It saw a, which changed',
  ]);
  expect(describeCause(causes[1], { expected: true })).toBe('It saw a, which may change');
});
