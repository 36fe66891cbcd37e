import { expect, test } from 'vitest';
import { call, decide, finish, read, step, write } from '../support/model-server';
import { choosing, copying } from './support/correctable';
import { byKey, deferred, eventually } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

test('in a plan of many steps, a correction calls the model for its three steps and the revised subtree only', async () => {
  const others = Array.from({ length: 9 }, (_, n) => `step-${n}`);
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
  expect(view.steps.filter(({ status }) => status === 'kept')).toHaveLength(9);
  expect((await plan.diff()).patch).not.toContain('jest');
});

test('a read, a listing, a search and a missing path that nobody declared are caught, and become edges', async () => {
  const { plan } = await world.given({
    model: {
      strategy: ({ brief }) =>
        brief.includes('A reviewer corrected')
          ? [[call('withdraw_decision', { key: 'setup' }), step('new-setup', { parent: 'runner' })]]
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

test('a correction in the middle of Execute lets an unaffected step go on, with its call in flight', async () => {
  const held = deferred();
  const { plan, model } = await world.start({
    model: {
      strategy: [[step('runner'), step('slow')]],
      steps: { runner: choosing('runner'), slow: [write('half', 'x'), () => held.promise] },
    },
  });
  const turnsOfSlow = () => model.requests.filter((it) => it.step === 'slow').map((it) => it.turn);
  await eventually(() => expect(turnsOfSlow()).toEqual([0, 1]));
  await world.api.decisions.correct({ decision: `${plan.id}/runner`, choose: 'vitest' });
  await plan.until((view) => view.attempt === 2 && view.steps[1].status === 'running');
  held.resolve(finish());
  expect(byKey(await plan.settled(), 'runs')).toEqual({
    runner: 2,
    slow: 1,
  });
  expect([turnsOfSlow(), model.hangUps]).toEqual([[0, 1], 0]);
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

test('a step that went on over corrected content is redone when that is corrected back', async () => {
  const held = deferred();
  const replies = [() => held.promise];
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
  await world.api.decisions.correct({ decision: `${plan.id}/runner`, choose: 'new' });
  held.resolve(read('runner'));
  await plan.settled();
  expect((await plan.diff()).patch.match(/^\+new/gm)).toHaveLength(2);
  await plan.correct('runner', { choose: 'old' });
  expect((await plan.diff()).patch).not.toContain('+new');
});
