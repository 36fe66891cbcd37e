import { expect, test } from 'vitest';
import { decide, step, write } from '../support/model-server';
import { choosing, format, playbook } from './support/correctable';
import { byKey, deferred, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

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

test('history is superseded and never deleted, and an earlier version can be read and restored', async () => {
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
    'prettier, biome, broken. Name it with --choose.',
  );
  await plan.correct('second', { choose: 'b' });
  await plan.correct('format', { choose: 'biome' });
  await plan.revert();
  expect((await plan.diff()).patch).toMatch(/\+b\n[\s\S]*\+biome/);
});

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

test('of two corrections at once one is refused, and of a correction and Apply only one wins', async () => {
  const held = deferred();
  const { plan, model, repository, view } = await world.given({
    model: { strategy: [[step('a'), step('b')]], steps: { a: choosing('a') } },
  });
  const respond = model.respond;
  model.respond = (request) => held.promise.then(() => respond(request));
  const correct = (key) =>
    world.api.decisions.correct({ decision: `${plan.id}/${key}`, choose: 'again' });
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
