import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { DECISION_TYPES } from '@coppice/core';
import { afterAll, expect, test } from 'vitest';
import { onPath } from '../../packages/machine/src';
import { call, decide, finish, script, step, write } from '../support/model-server';
import { deferred, eventually, standing } from './support/plan';
import { useWorld } from './support/world';

// The worker's `bwrap` is a script that notes each sandbox as it starts.
const programs = mkdtempSync(join(tmpdir(), 'coppice-'));
const starts = join(programs, 'starts');
const wrapper = `#!/bin/sh\necho "$*" >> '${starts}'\nexec '${onPath('bwrap')}' "$@"\n`;
writeFileSync(join(programs, 'bwrap'), wrapper, { mode: 0o755 });
afterAll(() => rmSync(programs, { recursive: true }));

const world = useWorld({
  env: { PATH: programs + delimiter + process.env.PATH },
  settings: { 'plan.concurrency': 1, 'plan.tree-concurrency': 2 },
});

test("children count against their own tree's cap, and take no root's place", async () => {
  const release = deferred();
  const children = ['a', 'b', 'c'].map((goal) =>
    decide(goal, {
      type: 'subplan_spawn',
      parent: 'all',
      child: { goal, definition_of_done: 'Done' },
    }),
  );
  const strategy = [[decide('all', { type: 'subplan_parallel_spawn' }), ...children]];
  const { plan, model } = await world.start({
    model: async (request) => {
      if (request.goal === 'Do the work') return script({ strategy })(request);
      await release.promise;
      return script({ strategy: [step('work')] })(request);
    },
  });
  const running = () => model.requests.filter(({ goal }) => goal !== 'Do the work');
  await eventually(() => expect(running().length).toBeGreaterThanOrEqual(2));

  const other = await world.given({ steps: [{ key: 'a', run: 'touch a' }] });
  expect(standing(other.view)).toBe('apply');
  expect([(await plan.view()).children.length, running().length]).toEqual([3, 2]);
  release.resolve();
  expect(standing(await plan.settled())).toBe('apply');
});

test('Apply runs no check and no command', async () => {
  const { plan } = await world.given({
    project: { setup: 'echo set up', checks: [{ name: 'made', run: 'test -e made' }] },
    steps: [{ key: 'a', run: 'touch made' }],
  });
  const before = await plan.log();
  expect(before.map(({ kind }) => kind)).toContain('check');
  expect(readFileSync(starts, 'utf8')).toMatch(/echo set up\n.*touch made\n.*test -e made\n/s);
  writeFileSync(starts, '');

  expect(standing(await plan.approve())).toBe('applied');
  expect(readFileSync(starts, 'utf8')).toBe('');
  const added = (await plan.log()).slice(before.length);
  expect(new Set(added.map(({ kind }) => kind))).toEqual(new Set(['event']));
});

test('one plan makes all eleven types of decision, under one root', async () => {
  const strategy = [
    call('ask_user', { question: 'Which day?' }),
    [
      decide('where', { type: 'resource_selection' }),
      step('work'),
      decide('group', { type: 'subplan_parallel_spawn' }),
      decide('kid', {
        type: 'subplan_spawn',
        parent: 'group',
        child: { goal: 'Child', definition_of_done: 'Done' },
      }),
    ],
  ];
  const choices = ['implementation_choice', 'tool_invocation', 'error_recovery'].map((type) =>
    decide(type.replace('_', '-'), { type }),
  );
  const { plan } = await world.given({
    project: { invariants: ['Be kind'], checks: [{ name: 'mended', run: 'test -e mended' }] },
    model: (request) => {
      if (request.goal === 'Child') return script({ strategy: [step('inner')] })(request);
      const turns = request.step === 'work' ? [choices] : [write('mended', '')];
      return script({ strategy, steps: { [request.step]: turns } })(request);
    },
  });
  expect(standing(await plan.answer('Tuesday'))).toBe('apply');

  const decisions = await plan.decisions();
  const types = new Set(decisions.map((it) => it.decision_type));
  expect([types, types.size]).toEqual([new Set(DECISION_TYPES), 11]);
  const ids = decisions.map((it) => it.decision_id);
  const roots = decisions.filter((it) => !ids.includes(it.parent_decision_id));
  expect(roots).toMatchObject([{ decision_type: 'prompt_definition', parent_decision_id: null }]);
});

test('an action that names no estimation or invariant actor gets the global ones', async () => {
  const { model } = await world.action({
    model: ({ role }) => finish('Small.', role === 'estimate' ? { risk: 'low' } : {}),
  });
  await world.define(model.actor('adviser'));
  await world.setForTest('actor.estimation', 'adviser');
  await world.setForTest('actor.invariant', 'adviser');
  const { view } = await world.given({
    profile: 'supervised',
    project: { invariants: ['Be kind', 'Be brief'] },
    steps: [{ key: 'a', run: 'true' }],
  });
  expect(model.requests.map(({ role }) => role)).toEqual(['invariants', 'estimate']);
  expect(view.estimate).toMatchObject({ risk: 'low' });
});
