import { readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { call, finish, script, startModel, step } from '../support/model-server';
import { offline, opencodeFolder } from '../support/opencode';
import { startWith } from './support/agent';
import { eventually, standing } from './support/plan';
import { useWorld } from './support/world';

// The real opencode, as examples/actors defines it, with a scripted model behind it.

const EXAMPLE = parse(
  readFileSync(new URL('../../examples/actors/opencode.yaml', import.meta.url), 'utf8'),
);
const PATH = [opencodeFolder(), process.env.PATH].join(delimiter);
// No home, so that the example's mounts find nothing of whoever runs the tests.
const world = useWorld({ env: { PATH, HOME: '/nonexistent' } });

const ours = ({ name, input }) => call(`coppice_${name}`, input);
const bash = (command: string) => call('bash', { command, description: 'Run it' });

async function start(turns, scene) {
  const model = await startModel(script(turns));
  onTestFinished(() => model.stop());
  const actor = offline({ ...EXAMPLE, name: world.name('opencode') }, model.url);
  return { ...(await startWith(world, actor, scene)), model };
}

test('opencode makes a strategy, executes it and lands a commit', async () => {
  const { plan, repository } = await start(
    {
      strategy: [
        ours(step('greet', { writes: ['README.md', 'copy'] })),
        ours(finish()),
        'Planned.',
      ],
      steps: {
        greet: [
          call('read', { filePath: 'README.md' }),
          call('edit', { filePath: 'README.md', oldString: 'Hello', newString: 'Hello, world' }),
          bash('cp README.md copy'),
          ours(finish('Greeted the world.')),
          'That is all.',
        ],
      },
    },
    { profile: 'full-auto', project: { checks: [{ name: 'greets', run: 'grep world copy' }] } },
  );
  const view = await plan.settled();
  expect([view.error, standing(view)]).toEqual([null, 'applied']);
  expect(repository.committed()).toEqual({ 'README.md': 'Hello, world', copy: 'Hello, world' });
  expect((await plan.calls()).map(({ title }) => title)).toEqual([
    'record_decision greet',
    'read README.md',
    'edit README.md',
    '$ cp README.md copy',
  ]);
  expect(view.usage.model_calls).toBe(8);
  expect((await plan.log()).map(({ title }) => title)).toContainEqual(
    expect.stringContaining('uses the model test/scripted'),
  );
  expect((await world.api.status()).workers[0].programs).toContain('opencode');
});

test('opencode cannot write during Strategize, with its own tools or its shell', async () => {
  const { plan, repository, model } = await start(
    {
      strategy: [
        call('write', { filePath: 'early', content: 'x' }),
        bash('exec 2>&1; echo x > README.md; cat README.md'),
        ours(step('later')),
        'The turn ends here, with no finish.',
      ],
    },
    { profile: 'supervised' },
  );
  expect(standing(await plan.settled())).toBe('execute');
  const [written, shell] = await plan.calls();
  expect(written).toMatchObject({ title: 'edit early', failed: true });
  expect(shell.body).toMatch(/Read-only file system\s+Hello/);
  expect(model.requests.at(-1).results[1]).toContain('Read-only file system');
  expect([await plan.changed(), repository.status()]).toEqual([[], '']);
});

test("a message stops opencode's command, and reaches it in the same conversation with its work in place", async () => {
  const { plan, model } = await start(
    { strategy: [ours(step('greet')), ours(finish()), 'Planned.'] },
    { profile: 'trusted' },
  );
  const planning = model.respond;
  model.respond = (request) => {
    if (!request.step) return planning(request);
    const heard = JSON.stringify(request.body.messages);
    if (!heard.includes('Stop sleeping'))
      return request.turn === 0 ? bash('echo 1 > first') : bash('sleep 600');
    return heard.includes('> second') ? 'Done.' : bash('cat first > second');
  };
  await eventually(() =>
    expect(model.requests.filter((it) => it.step && it.turn === 1)).not.toEqual([]),
  );
  await world.api.plans.say({ plan: plan.id, text: 'Stop sleeping', interrupt: true });
  const view = await plan.settled();
  expect([standing(view), view.steps.length, await plan.changed()]).toEqual([
    'apply',
    1,
    ['first', 'second'],
  ]);
  expect(model.requests.at(-1).body.messages.filter(({ role }) => role === 'user')).toHaveLength(2);
});
