import { expect, test } from 'vitest';
import { decide, read, run, script, step, write } from '../support/model-server';
import { choosing, playbook } from './support/correctable';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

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

  const { checkpoint_id: checkpoint } = (await plan.checkpoints()).find(
    ({ trigger }) => trigger === 'before_correction',
  );
  const { plans } = world.api;
  const { earlier, versions_below } = await plans.tree({ plan: plan.id, at: checkpoint });
  const { steps, children: ids, checks, changes } = view;
  expect(earlier).toEqual({ steps, children: ids, checks, changes });
  const [styled, , blind, reader] = view.children;
  expect(Object.keys(versions_below)).toEqual([styled, blind, reader]);
  const inChild = await plans.tree({ plan: styled, at: versions_below[styled] });
  expect(inChild.decisions.find(({ key }) => key === 'format').chosen_option).toBe('prettier');
  expect(await plans.previewRollback({ plan: plan.id, checkpoint })).toMatchObject({
    steps: [],
    restored: ['styled', 'reader'],
    restored_children: [styled, blind, reader],
  });

  await plan.rollback(checkpoint);
  expect((await plan.resume()).waiting.hash).toBe(view.waiting.hash);
  const children = (await world.api.plans.children({ plan: plan.id })).plans;
  expect(children.map(standing)).toEqual(Array(4).fill('applied'));
  expect((await plan.revert()).waiting.hash).toBe(view.waiting.hash);
});

test('guidance for a spawn reaches its child plan, and --fresh replaces that plan', async () => {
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
  expect(corrected).toMatchObject({ children: view.children, steps: [{ reuse: 'amended' }] });
  expect((await plan.diff()).patch).toContain('+vitest');

  const afresh = await plan.correct('kid', { guidance: 'Again', fresh: true });
  expect(afresh.children).not.toEqual(view.children);
  expect((await plan.diff()).patch).toContain('+vitest');
  await expect(
    world.api.decisions.correct({ decision: `${view.children[0]}/a`, guidance: 'Too late' }),
  ).rejects.toThrow('replaced');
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

test('a correction inside a child outlasts a correction of a step that the child needs', async () => {
  const spawn = decide('kid', {
    type: 'subplan_spawn',
    needs: ['runner'],
    child: { goal: 'Child', definition_of_done: 'Done' },
  });
  const { plan } = await world.given({
    model: {
      strategy: ({ goal, brief }) => {
        if (brief.includes('Revise by exception')) return [];
        return goal === 'Child'
          ? [step('format', { chosen_option: 'html' })]
          : [[step('runner'), spawn]];
      },
      steps: {
        runner: choosing('runner'),
        format: [
          ({ brief }) =>
            write(
              'guide',
              `${/format\? → (\w+)/.exec(brief)[1]} ${/vitest/.test(brief) ? 'vitest' : 'jest'}\n`,
            ),
        ],
      },
    },
  });
  await plan.correct('kid/format', { choose: 'epub' });
  await plan.correct('runner', { choose: 'vitest' });
  expect((await plan.diff()).patch).toContain('+epub vitest');
});

test('a child is planned again when the file behind AGENTS.md changes', async () => {
  const child = { goal: 'Child', definition_of_done: 'Done' };
  const obey = (request) =>
    step('copy', { instructions: /Set up \w+\./.exec(JSON.stringify(request))[0] });
  const { plan } = await world.given({
    files: { 'CLAUDE.md': 'Nothing yet.\n' },
    model: {
      strategy: ({ goal }) =>
        goal === 'Child'
          ? [obey]
          : [[step('link'), step('rules'), decide('kid', { type: 'subplan_spawn', child })]],
      steps: {
        link: [run('ln -s CLAUDE.md AGENTS.md')],
        rules: [
          ({ brief }) => write('CLAUDE.md', `Set up ${/vitest/.test(brief) ? 'vitest' : 'jest'}.`),
        ],
      },
    },
  });
  const instructions = async () => JSON.stringify(await (await plan.child('kid')).decisions());
  expect(await instructions()).toContain('Set up jest.');
  await plan.correct('rules', { choose: 'vitest' });
  expect(await instructions()).toContain('Set up vitest.');
});
