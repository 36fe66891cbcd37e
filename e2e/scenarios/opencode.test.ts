import { readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { call, finish, script, startModel, step } from '../support/model-server';
import { offline, opencodeFolder } from '../support/opencode';
import { startWith } from './support/agent';
import { standing } from './support/plan';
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
