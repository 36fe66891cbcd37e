import { expect, test } from 'vitest';
import { call, decide, finish, read, run, script, step, write } from '../support/model-server';
import { byKey, deferred, eventually, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

const format = {
  key: 'format',
  options: {
    prettier: 'echo prettier | tee style > .prettierrc',
    biome: 'echo biome > style',
    broken: 'false',
  },
  choose: 'prettier',
  reads: [],
};
const playbook = [
  format,
  { key: 'licence', run: 'echo MIT > LICENSE', reads: [] },
  { key: 'changelog', run: 'echo changed > CHANGES', needs: ['format'], reads: [] },
  { key: 'badge', run: 'cp style badge', reads: ['style'] },
  { key: 'count', run: 'ls > listing' },
];
const copying = (from: string, to: string) => [read(from), ({ results }) => write(to, results[0])];
const choosing = (file: string) => [
  ({ brief }) => write(file, /vitest/.test(brief) ? 'vitest' : 'jest'),
];

test('a correction keeps the steps that never saw its files, and nothing of the old choice stays', async () => {
  const { plan, repository, view } = await world.given({ steps: playbook });
  const preview = await plan.preview('format', { choose: 'biome' });
  expect(preview).toMatchObject({
    redo: ['format', 'changelog'],
    recheck: ['badge', 'count'],
    keep: ['licence'],
  });
  expect(preview.steps.find(({ key }) => key === 'badge')).toMatchObject({
    files: ['style'],
    reason: expect.stringContaining('style'),
  });
  expect(await plan.view()).toEqual(view);

  const corrected = await plan.correct('format', { choose: 'biome' });
  expect(corrected).toMatchObject({ attempt: 2, waiting: { gate: 'apply' } });
  expect(byKey(corrected, 'runs')).toEqual({
    format: 2,
    licence: 1,
    changelog: 2,
    badge: 2,
    count: 2,
  });
  await expect(plan.approve({ expect: view.waiting.hash })).rejects.toMatchObject({
    code: 'stale_approval',
  });
  await plan.approve();
  expect(repository.committed()).toMatchObject({ style: 'biome', badge: 'biome', LICENSE: 'MIT' });
  expect(repository.read('.prettierrc')).toBeNull();
  await expect(plan.correct('format', { choose: 'prettier' })).rejects.toThrow(
    /terminal state 'applied'.*follow-up plan/,
  );
});

test('history follows the spec, and an earlier version can be read and restored', async () => {
  const { plan, view } = await world.given({ steps: playbook.slice(0, 3) });
  const original = await plan.decisions();
  expect(standing(await plan.correct('format', { choose: 'broken', guidance: 'Try it' }))).toBe(
    'errored: command_failed',
  );

  const {
    decisions,
    correction_attempts: [attempt],
  } = await plan.tree();
  const [old, corrected] = decisions.filter(({ key }) => key === 'format');
  expect(old.superseded_by).toBe(corrected.decision_id);
  expect(corrected).toMatchObject({
    is_correction: true,
    corrects_decision_id: old.decision_id,
    correction_reason: 'Try it',
    chosen_option: 'broken',
    alternatives_considered: ['prettier', 'biome'],
  });
  expect(decisions.map((it) => it.sequence_number)).toEqual(decisions.map((_, index) => index + 1));
  expect(attempt).toMatchObject({
    status: 'failed',
    original_decision_id: old.decision_id,
    new_decision_id: corrected.decision_id,
  });
  await expect(
    world.api.decisions.correct({ decision: old.decision_id, choose: 'biome' }),
  ).rejects.toThrow('superseded');

  const at = attempt.original_subtree_snapshot;
  expect((await plan.tree({ at })).decisions).toEqual(original);
  expect((await plan.diff({ at })).hash).toBe(view.waiting.hash);
  await plan.rollback(at);
  expect((await plan.resume()).waiting.hash).toBe(view.waiting.hash);
  expect((await plan.decisions()).filter(({ origin }) => origin !== 'history')).toEqual(original);

  await plan.correct('format', { choose: 'biome' });
  expect((await plan.tree()).correction_attempts.map(({ status }) => status)).toEqual([
    'failed',
    'completed',
  ]);
});

test('a playbook takes only its own options, and a later correction keeps an earlier one', async () => {
  const second = {
    key: 'second',
    options: { a: 'echo a > second', b: 'echo b > second' },
    choose: 'a',
    needs: ['format'],
  };
  const { plan } = await world.given({ steps: [format, second] });
  await expect(plan.correct('format', { choose: 'bioem' })).rejects.toThrow(
    'Did you mean "biome"?',
  );
  await expect(plan.correct('format', { guidance: 'Be nicer' })).rejects.toThrow(
    '--choose: prettier, biome, broken',
  );
  await plan.correct('second', { choose: 'b' });
  await plan.correct('format', { choose: 'biome' });
  await plan.revert();
  expect((await plan.diff()).patch).toMatch(/\+b\n[\s\S]*\+biome/);
});

test('in a 40-step plan, a correction calls the model for its three steps and the revised subtree only', async () => {
  const others = Array.from({ length: 37 }, (_, n) => `step-${n}`);
  const first = [
    step('runner', { chosen_option: 'jest' }),
    ...others.map((key) => step(key)),
    step('config', { needs: ['runner'] }),
    step('docs', { needs: ['runner'] }),
  ];
  const { plan, model } = await world.given({
    model: {
      strategy: ({ brief }) => [
        brief.includes('A reviewer corrected')
          ? [
              step('runner', { instructions: 'Set it up anew.' }),
              step('step-3', { instructions: 'Meddle.' }),
            ]
          : first,
      ],
      steps: Object.fromEntries([
        ...others.map((key) => [key, [write(key, 'x')]]),
        ...['runner', 'config', 'docs'].map((key) => [key, choosing(key)]),
      ]),
    },
  });
  expect((await plan.preview('runner', { choose: 'vitest' })).redo_usage.model_calls).toBe(6);
  const before = model.requests.length;
  const view = await plan.correct('runner', { choose: 'vitest' });

  expect(model.requests.slice(before).map((it) => it.step ?? it.role)).toEqual([
    'strategy',
    'strategy',
    'runner',
    'runner',
    'config',
    'config',
    'docs',
    'docs',
  ]);
  expect(model.requests[before + 1].results[1]).toContain('outside the correction');
  expect(view.steps.map(({ key }) => key)).toEqual(['runner', ...others, 'config', 'docs']);
  expect(view.steps.filter(({ status }) => status === 'kept')).toHaveLength(37);
  expect((await plan.diff()).patch).not.toContain('jest');
});

test('a read, a listing, a search and a missing path that nobody declared are caught, and become edges', async () => {
  const { plan } = await world.given({
    model: {
      strategy: ({ brief }) =>
        brief.includes('A reviewer corrected')
          ? [step('new-setup', { parent: 'runner' })]
          : [
              [
                decide('runner', { chosen_option: 'jest' }),
                step('setup', { parent: 'runner' }),
                ...['read', 'list', 'search', 'missing', 'other-search', 'other-list'].map((key) =>
                  step(key),
                ),
              ],
            ],
      steps: {
        setup: [write('conf/a', 'jest\n')],
        'new-setup': [write('conf/a', 'vitest\n'), write('conf/b', '')],
        read: copying('conf/a', 'copy'),
        list: [call('list_files', { glob: 'conf/*' })],
        search: [call('search', { pattern: 'vitest', glob: 'conf/**' })],
        missing: [read('conf/b')],
        'other-search': [call('search', { pattern: 'Hello' })],
        'other-list': [call('list_files', { glob: '*.md' })],
      },
    },
  });
  const view = await plan.correct('runner', { choose: 'vitest' });
  expect(Object.entries(byKey(view, 'runs'))).toEqual(
    Object.entries({
      'new-setup': 1,
      read: 2,
      list: 2,
      search: 2,
      missing: 2,
      'other-search': 1,
      'other-list': 1,
    }),
  );
  const { dependents, changed } = await world.api.decisions.explain({
    decision: `${plan.id}/new-setup`,
  });
  expect(dependents.map(({ key }) => key).sort()).toEqual(['list', 'missing', 'read', 'search']);
  expect(changed).toEqual(['conf/a', 'conf/b']);
});

test.each([
  [false, { runner: 2, named: 2, blind: 1 }],
  [true, { runner: 2, named: 2, blind: 2 }],
])(
  'a step that ran commands is redone if they name a changed path, or under strict: %s',
  async (strict, runs) => {
    const { plan } = await world.given({
      model: {
        strategy: ({ brief }) =>
          brief.includes('A reviewer corrected')
            ? []
            : [['runner', 'named', 'blind'].map((key) => step(key))],
        steps: {
          runner: choosing('runner.txt'),
          named: [run('wc -l runner.txt')],
          blind: [run('cat *.txt > /dev/null')],
        },
      },
    });
    const view = await plan.correct('runner', { choose: 'vitest', strict });
    expect(byKey(view, 'runs')).toEqual(runs);
    expect(view.steps[2].note === 'reads not fully known').toBe(!strict);
  },
);

test('append keeps everything and adds a corrective step', async () => {
  const { plan, model } = await world.given({
    model: {
      strategy: [step('a')],
      steps: { a: [write('a', 'teh')], 'a-correction-1': [write('a', 'the')] },
    },
  });
  const how = { mode: 'append', guidance: 'Mend the typo' };
  expect(await plan.preview('a', how)).toMatchObject({ redo: [], recheck: [], keep: ['a'] });
  const before = model.requests.length;
  expect(byKey(await plan.correct('a', how), 'status')).toEqual({
    a: 'kept',
    'a-correction-1': 'done',
  });
  expect(model.requests[before]).toMatchObject({
    step: 'a-correction-1',
    brief: expect.stringContaining('Mend the typo'),
  });
});

test('an implementation choice redoes its step with no new strategy and no new approval of it', async () => {
  const choice = decide('lib', { type: 'implementation_choice', chosen_option: 'jest' });
  const { plan, model } = await world.given({
    profile: 'supervised',
    model: { strategy: [[step('a'), step('b')]], steps: { a: [choice, ...choosing('a')] } },
  });
  await plan.approve();
  const before = model.requests.length;
  const view = await plan.correct('lib', { choose: 'vitest' });
  expect([standing(view), byKey(view, 'runs')]).toEqual(['apply', { a: 2, b: 1 }]);
  expect(model.requests.slice(before).every((it) => it.step === 'a')).toBe(true);
  expect((await plan.decisions()).find(({ key }) => key === 'lib').chosen_option).toBe('vitest');
  expect((await plan.diff()).patch).toContain('+vitest');
});

test.each([
  ['prompt', { guidance: 'Use vitest' }],
  ['invariant/Use jest', { choose: 'Use vitest' }],
])('correcting "%s" reaches the strategy actor and every step', async (key, how) => {
  const { plan, model } = await world.given({
    use: { invariants: ['Use jest'] },
    model: { strategy: [[step('a'), step('b')]], steps: { a: choosing('a') } },
  });
  const before = model.requests.length;
  expect(byKey(await plan.correct(key, how), 'runs')).toEqual({ a: 2, b: 2 });
  expect(model.requests[before]).toMatchObject({
    role: 'strategy',
    brief: expect.stringContaining('Use vitest'),
  });
  expect((await plan.diff()).patch).toContain('+vitest');
});

test('a correction in the middle of Execute lets an unaffected step go on where it was', async () => {
  const replies = [() => deferred().promise, finish];
  const { plan, model } = await world.start({
    model: {
      strategy: [[step('runner'), step('slow')]],
      steps: { runner: choosing('runner'), slow: [write('half', 'x'), () => replies.shift()()] },
    },
  });
  await eventually(() => expect(replies).toHaveLength(1));
  expect(byKey(await plan.correct('runner', { choose: 'vitest' }), 'runs')).toEqual({
    runner: 2,
    slow: 1,
  });
  expect(model.requests.filter((it) => it.step === 'slow').map((it) => it.turn)).toEqual([0, 1, 1]);
  expect(await plan.changed()).toEqual(['half', 'runner']);
});

test('a fix for the checks is dropped when a step is redone', async () => {
  const { plan, view } = await world.given({
    project: { checks: [{ name: 'tests', run: '! grep -q jest a || test -e shim' }] },
    model: {
      strategy: [step('a')],
      steps: { a: choosing('a'), 'fix-checks-1': [write('shim', '')] },
    },
  });
  expect(view.steps).toHaveLength(2);
  expect((await plan.correct('a', { choose: 'vitest' })).steps).toHaveLength(1);
  expect(await plan.changed()).toEqual(['a']);
});

test('of two corrections at once one is refused, and of a correction and Apply only one wins', async () => {
  const held = deferred();
  const { plan, model, repository, view } = await world.given({
    model: { strategy: [[step('a'), step('b')]], steps: { a: choosing('a') } },
  });
  const respond = model.respond;
  model.respond = (request) => held.promise.then(() => respond(request));
  const correct = (key) =>
    world.api.decisions.correct({ decision: `${plan.id}/${key}`, guidance: 'Again' });
  expect(
    (await Promise.allSettled(['a', 'b'].map(correct))).map(({ status }) => status).sort(),
  ).toEqual(['fulfilled', 'rejected']);
  await expect(
    world.api.plans.apply({ plan: plan.id, expect: view.waiting.hash }),
  ).rejects.toMatchObject({ status: 409 });
  held.resolve();
  await plan.settled();

  const raced = await Promise.allSettled([
    world.api.plans.apply({ plan: plan.id }),
    world.api.decisions.correct({ decision: `${plan.id}/a`, choose: 'vitest' }),
  ]);
  const end = await plan.settled();
  const isCorrected = raced[1].status === 'fulfilled';
  expect([standing(end), repository.read('a')]).toEqual(
    isCorrected ? ['apply', null] : ['applied', 'jest'],
  );
});

test('a decision inside a child reopens that child, keeps its siblings, and can be undone', async () => {
  const actionOf = async (...steps) => ({ action: (await world.action({ steps })).name });
  const { plan, view } = await world.given({
    steps: [
      {
        key: 'both',
        children: [
          { key: 'styled', ...(await actionOf(...playbook.slice(0, 2))) },
          { key: 'plain', ...(await actionOf({ key: 'a', run: 'touch plain' })) },
        ],
      },
      { key: 'blind', child: await actionOf({ key: 'a', run: 'touch blind', reads: [] }) },
      { key: 'reader', child: await actionOf(playbook[3]) },
    ],
  });
  expect(await plan.preview('styled/format', { choose: 'biome' })).toMatchObject({
    redo: ['styled', 'styled/format'],
    recheck: ['reader'],
    keep: ['styled/licence', 'plain', 'blind'],
  });
  const corrected = await plan.correct('styled/format', { choose: 'biome' });
  expect(corrected.children).toEqual(view.children);
  expect(byKey(corrected, 'status')).toEqual({
    styled: 'done',
    plain: 'kept',
    blind: 'kept',
    reader: 'done',
  });
  expect(await (await plan.child('styled')).view()).toMatchObject({
    attempt: 2,
    state: 'applied',
    steps: [{ runs: 2 }, { runs: 1 }],
  });
  expect((await (await plan.child('plain')).view()).attempt).toBe(1);
  expect((await plan.diff()).patch).not.toContain('prettier');

  await plan.rollback(
    (await plan.checkpoints()).find(({ trigger }) => trigger === 'before_correction').checkpoint_id,
  );
  expect((await plan.resume()).waiting.hash).toBe(view.waiting.hash);
  const children = (await world.api.plans.children({ plan: plan.id })).plans;
  expect(children.map(standing)).toEqual(Array(4).fill('applied'));
  expect((await plan.revert()).waiting.hash).toBe(view.waiting.hash);
});

test('correcting a spawn replaces its child plan', async () => {
  const spawn = decide('kid', {
    type: 'subplan_spawn',
    child: { goal: 'Child', definition_of_done: 'Done' },
  });
  const { plan, view } = await world.given({
    model: script({
      strategy: ({ goal }) => [goal === 'Child' ? step('a') : spawn],
      steps: { a: choosing('a') },
    }),
  });
  const corrected = await plan.correct('kid', { guidance: 'Use vitest' });
  expect(corrected.children).not.toEqual(view.children);
  expect((await plan.diff()).patch).toContain('+vitest');
  await expect(
    world.api.decisions.correct({ decision: `${view.children[0]}/a`, guidance: 'Too late' }),
  ).rejects.toThrow('replaced');
});

test('each changed line leads to the step that wrote it', async () => {
  const { plan, view } = await world.given({
    files: { file: 'a\nb\nc\n' },
    steps: [
      { key: 'one', run: 'sed -i s/b/B/ file' },
      { key: 'two', run: 'sed -i 1itop file' },
    ],
  });
  const ids = byKey(view, 'decision_id');
  expect((await world.api.plans.blame({ plan: plan.id, path: 'file' })).ranges).toEqual([
    { side: 'new', start: 1, end: 1, step: 'two', decision_id: ids.two },
    { side: 'new', start: 3, end: 3, step: 'one', decision_id: ids.one },
    { side: 'old', start: 2, end: 2, step: 'one', decision_id: ids.one },
  ]);
});

test('a step that went on over corrected content is redone when that is corrected back', async () => {
  const replies = [() => deferred().promise];
  const { plan } = await world.start({
    model: {
      strategy: [[step('runner'), step('slow')]],
      steps: {
        runner: [({ brief }) => write('runner', brief.includes('→ new') ? 'new' : 'old')],
        slow: [
          () => replies.shift()?.() ?? read('runner'),
          ({ results }) => write('copy', results[0]),
        ],
      },
    },
  });
  await eventually(() => expect(replies).toHaveLength(0));
  await plan.correct('runner', { choose: 'new' });
  await plan.correct('runner', { choose: 'old' });
  expect((await plan.diff()).patch).not.toContain('+new');
});

test('later corrections keep earlier guidance, and outrank an appended step', async () => {
  const { plan, model } = await world.given({
    model: {
      strategy: [[step('runner'), step('config', { needs: ['runner'] })]],
      steps: { config: [decide('lib', { type: 'implementation_choice' })] },
    },
  });
  await plan.correct('prompt', { guidance: 'Be brief' });
  await plan.correct('prompt', { guidance: 'Be kind' });
  await plan.correct('lib', { choose: 'lodash' });
  await plan.correct('runner', { mode: 'append', guidance: 'Amend it' });
  const view = await plan.correct('runner', { choose: 'vitest' });
  expect(view.steps.map(({ key }) => key)).toEqual(['runner', 'config']);
  expect(model.requests.at(-1).brief).toMatch(/Be brief[\s\S]*Be kind[\s\S]*vitest[\s\S]*lodash/);
});

test("a child is planned again if its strategy actor's inputs changed, and told what it needs", async () => {
  const spawn = (key, needs?) =>
    decide(key, { type: 'subplan_spawn', needs, child: { goal: key, definition_of_done: 'Done' } });
  const strategies = {
    'Do the work': [[step('runner'), spawn('reader'), spawn('told', ['runner'])]],
    reader: [
      read('runner'),
      ({ results }) => step('copy', { instructions: `Set up ${results[0]}.` }),
    ],
    told: [step('obey')],
  };
  const { plan } = await world.given({
    model: {
      strategy: ({ goal }) => strategies[goal],
      steps: { runner: choosing('runner'), copy: choosing('copy'), obey: choosing('obeyed') },
    },
  });
  expect(await plan.preview('runner', { choose: 'vitest' })).toMatchObject({
    redo: ['runner', 'told'],
    recheck: ['reader'],
  });
  await plan.correct('runner', { choose: 'vitest' });
  expect((await plan.diff()).patch.match(/^\+\w+/gm)).toEqual(Array(3).fill('+vitest'));
});
