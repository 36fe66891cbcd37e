import { expect, test } from 'vitest';
import { call, decide, finish, read, run, script, step, write } from '../support/model-server';
import { byKey, deferred, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

test('a playbook goes through all four phases and lands one commit', async () => {
  const { plan, repository, view } = await world.given({
    profile: 'supervised',
    project: { checks: [{ name: 'greeting', run: 'grep -q World README.md' }] },
    steps: [
      {
        key: 'greet',
        question: 'Whom?',
        options: { world: 'echo World >> README.md', moon: 'echo Moon >> README.md' },
        choose: 'world',
      },
      { key: 'licence', run: 'echo MIT > LICENSE', needs: ['greet'] },
    ],
  });
  expect(view).toMatchObject({
    phase: 'strategize',
    state: 'complete',
    attempt: 1,
    last_completed_step: -1,
    waiting: { for: 'approval', gate: 'execute' },
  });
  expect((await plan.decisions()).map((it) => [it.key, it.decision_type])).toEqual([
    ['prompt', 'prompt_definition'],
    ['greet', 'strategy_choice'],
    ['licence', 'strategy_choice'],
  ]);
  expect(await plan.changed()).toEqual([]);

  const executed = await plan.approve();
  expect(executed).toMatchObject({
    phase: 'execute',
    state: 'complete',
    last_completed_step: 1,
    checks: [{ name: 'greeting', passed: true }],
  });
  const diff = await plan.diff();
  expect(diff.hash).toBe(executed.waiting.hash);
  expect(diff.patch).toContain('+World');
  expect(repository.read('README.md')).toBe('Hello\n');

  const applied = await plan.approve({ expect: diff.hash });
  expect(applied).toMatchObject({
    phase: 'apply',
    state: 'applied',
    results: [
      {
        resource: 'app',
        status: 'landed',
        branch: 'main',
        commit: repository.git('rev-parse', 'main'),
      },
    ],
  });
  expect(applied.completed_at).not.toBeNull();
  expect(repository.committed()).toEqual({ 'README.md': 'Hello\nWorld', LICENSE: 'MIT' });
  expect(repository.status()).toBe('');
  expect(repository.git('log', '-1', '--format=%B')).toMatch(
    new RegExp(`^Do the work\n[^]*Coppice-Plan: ${plan.id}\nApproved-by: ${applied.created_by}`),
  );
});

test('a model plans from the map and AGENTS.md, and each step starts afresh', async () => {
  const { plan, repository, model, view } = await world.given({
    profile: 'full-auto',
    files: { 'AGENTS.md': 'Use tabs.\n', 'src/a.js': 'one\n' },
    model: {
      strategy: [
        read('src/a.js'),
        [
          decide('style'),
          step('first', { parent: 'style' }),
          step('other'),
          step('last', { needs: ['first'] }),
        ],
      ],
      steps: {
        first: [
          call('edit_file', { path: 'src/a.js', old_text: 'one', new_text: 'two' }),
          finish('Wrote two.'),
        ],
        other: [write('b.txt', 'b\n')],
        last: [run('cp src/a.js c.txt')],
      },
    },
  });
  expect(standing(view)).toBe('applied');
  expect(repository.committed()).toMatchObject({ 'src/a.js': 'two', 'b.txt': 'b', 'c.txt': 'two' });
  expect(view.usage).toEqual({
    model_calls: 9,
    input_tokens: 9000,
    output_tokens: 900,
    cost_usd: null,
  });

  const brief = (key) => model.requests.find((request) => request.step === key).brief;
  expect(brief(undefined)).toMatch(/Use tabs[\s\S]*src\/a\.js/);
  expect(brief('first')).toMatch(/Use tabs[\s\S]*style/);
  expect(brief('last')).toContain('first: Wrote two.');
  expect(brief('other')).not.toMatch(/first|last|style/);

  const { context_snapshot } = (await plan.decisions()).find(({ key }) => key === 'style');
  expect(context_snapshot.hot_context_ref).toMatch(new RegExp(`^journal:${plan.id}/\\d+$`));
  expect((await world.api.decisions.explain({ decision: `${plan.id}/style` })).saw).toEqual([
    { kind: 'listing', detail: '**/{AGENTS.md,CLAUDE.md}' },
    { kind: 'file', detail: 'AGENTS.md' },
    { kind: 'file', detail: 'src/a.js' },
  ]);
});

test('a verb for another gate, a stale hash and a second approval are all refused', async () => {
  const { plan, repository } = await world.given({
    profile: 'supervised',
    steps: [{ key: 'a', run: 'echo a > a' }],
  });
  await expect(world.api.plans.apply({ plan: plan.id })).rejects.toMatchObject({
    status: 409,
    message: expect.stringContaining('execute gate'),
  });
  await plan.approve();
  await expect(plan.approve({ expect: 'older' })).rejects.toMatchObject({ code: 'stale_approval' });

  const both = await Promise.allSettled([1, 2].map(() => world.api.plans.apply({ plan: plan.id })));
  expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(standing(await plan.settled())).toBe('applied');
  expect(repository.commits()).toBe(2);
});

test('Apply is refused during Execute', async () => {
  const reply = deferred();
  const { plan } = await world.start({
    model: { strategy: [step('slow')], steps: { slow: [() => reply.promise] } },
  });
  await plan.until((view) => view.steps[0]?.status === 'running');
  await expect(world.api.plans.apply({ plan: plan.id })).rejects.toMatchObject({
    code: 'conflict',
  });
  reply.resolve(finish());
  expect(standing(await plan.settled())).toBe('apply');
});

test('an empty changeset says "no changes" and makes no commit', async () => {
  const { plan, repository, view } = await world.given({
    steps: [{ key: 'nothing', run: 'true' }],
  });
  expect(view.waiting.reason).toContain('no changes');
  expect(view.unverified).toBe(true);
  expect((await plan.approve()).results).toEqual([{ resource: 'app', status: 'unchanged' }]);
  expect(repository.commits()).toBe(1);
});

test('a read-only plan cannot write by any route, and ends in a report', async () => {
  const { plan, model, view, repository } = await world.given({
    profile: 'full-auto',
    action: { read_only: true },
    model: {
      strategy: [step('look')],
      steps: { look: [write('x', 'x'), run('touch y'), finish('All is well.')] },
    },
  });
  expect(view).toMatchObject({
    state: 'applied',
    report: 'All is well.',
    results: [{ status: 'unchanged' }],
  });
  expect(model.requests.at(-1).tools).not.toContain('write_file');
  expect((await plan.calls()).slice(-2).map((it) => it.failed)).toEqual([true, true]);
  expect(repository.commits()).toBe(1);
});

test('a failing check goes back to the model, which mends it', async () => {
  const { plan, model, view } = await world.given({
    project: {
      checks: [
        { name: 'tests', run: 'grep right a || { echo "a is wrong"; exit 1; }' },
        { name: 'style', run: 'false', required: false },
      ],
    },
    model: {
      strategy: [step('a', { writes: ['a'] })],
      steps: { a: [write('a', 'wrong')], 'fix-checks-1': [write('b', 'x'), write('a', 'right')] },
    },
  });
  expect(standing(view)).toBe('apply');
  expect(view.checks).toMatchObject([
    { name: 'tests', passed: true },
    { name: 'style', passed: false },
  ]);
  expect(model.requests.at(-1).brief).toContain('a is wrong');
  expect((await plan.decisions()).at(-1).decision_type).toBe('validation_response');
  expect(await plan.changed()).toEqual(['a']);
});

test("an actor's word passes no check: after three rounds the plan errors, and a playbook at once", async () => {
  const project = { checks: [{ name: 'tests', run: 'false' }] };
  const { view } = await world.given({
    profile: 'full-auto',
    project,
    model: (request) =>
      request.step && request.turn === 0
        ? write(request.step, 'It passes now.')
        : script({ strategy: [step('a')] })(request),
  });
  expect(standing(view)).toBe('errored: checks_failed');
  expect(Object.keys(byKey(view, 'runs'))).toEqual([
    'a',
    'fix-checks-1',
    'fix-checks-2',
    'fix-checks-3',
  ]);

  const playbook = await world.given({
    profile: 'full-auto',
    project,
    steps: [{ key: 'a', run: 'touch a' }],
  });
  expect(standing(playbook.view)).toBe('errored: checks_failed');
  expect(playbook.view.steps).toHaveLength(1);
  expect(playbook.repository.commits()).toBe(1);
});

test('checks see only what would land, and their own writes are discarded', async () => {
  const { plan, view } = await world.given({
    files: { '.gitignore': 'build/\n', a: 'old\n' },
    project: {
      checks: [
        { name: 'no leftovers', run: 'test ! -e build/out && echo spoilt > a && touch b' },
        { name: 'unspoilt', run: 'grep new a && test ! -e b' },
      ],
    },
    steps: [{ key: 'build', run: 'mkdir build && touch build/out && echo new > a' }],
  });
  expect(view.checks.map(({ passed }) => passed)).toEqual([true, true]);
  expect(await plan.changed()).toEqual(['a']);
});

test('arguments fill prose, and reach commands only as variables', async () => {
  const hostile = '"; touch injected; echo "$(touch injected)';
  const { repository, view } = await world.given({
    profile: 'full-auto',
    action: {
      short_description: 'Raise to {{target}}%',
      inputs_schema: {
        type: 'object',
        properties: { target: { type: 'integer', default: 85 }, note: { type: 'string' } },
      },
    },
    steps: [{ key: 'a', run: 'echo "$ARG_TARGET $ARG_NOTE {{note}}" > out' }],
    use: { args: { note: hostile } },
  });
  expect(view.title).toBe('Raise to 85%');
  expect(repository.committed()).toEqual({ 'README.md': 'Hello', out: `85 ${hostile} {{note}}` });
});

test('a failed command keeps none of its changes, and resume runs only that step again', async () => {
  const { plan, view } = await world.given({
    steps: [
      { key: 'a', run: 'touch a' },
      { key: 'b', run: 'touch b; echo it broke; exit 3' },
    ],
  });
  expect(view.error).toMatchObject({
    code: 'command_failed',
    message: expect.stringMatching(/status 3[\s\S]*it broke/),
  });
  expect(await plan.changed()).toEqual(['a']);
  expect(byKey(await plan.resume(), 'runs')).toEqual({ a: 1, b: 2 });
});
