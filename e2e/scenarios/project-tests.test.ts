import { expect, test } from 'vitest';
import { eventually } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

const latest = async (project: string) => (await world.api.projects.readTest({ project })).test;

async function until(project: string, expected: object) {
  const check = async () =>
    expect(await latest(project)).toMatchObject({ error: null, ...expected });
  await eventually(check);
}

test('a test runs on the base in the sandbox, hides secrets, and leaves its setup for a plan', async () => {
  await world.api.secrets.set({ name: 'PASS', value: 'open-sesame' });
  const on = await world.project(
    { '.gitignore': 'made\n' },
    {
      secrets: ['PASS'],
      setup: 'mkdir made && touch made/it',
      checks: [
        { name: 'sees', run: 'test -e made/it && pwd && echo $PASS && touch stray' },
        { name: 'extra', run: 'no-such-program', required: false },
      ],
    },
  );
  expect(await latest(on.name)).toBeNull();
  await world.api.projects.startTest({ project: on.name });
  await until(on.name, {
    state: 'passed',
    commands: [
      { kind: 'setup', state: 'passed' },
      { state: 'passed', output: '/coppice/work\n[secret PASS]\n' },
      { state: 'failed', failure: 'exited with status 127' },
    ],
  });
  expect(on.repository.git('status', '--porcelain', '--ignored')).toBe('');

  const { plan } = await world.given({ on, steps: [{ key: 'a', run: 'cp made/it copy' }] });
  expect((await plan.log()).map(({ kind }) => kind)).not.toContain('setup');
});

test('a test shows its output as it runs, outlives its worker, and can be stopped', async () => {
  const checks = [{ name: 'hangs', run: 'echo waiting; tail -f /dev/null' }];
  const { name: project } = await world.project(undefined, { checks });
  await world.api.projects.startTest({ project });
  await until(project, { state: 'running', commands: [{ output: 'waiting\n' }] });

  await world.stopWorkers();
  const { error } = await world.api.actors.test({ name: 'openai/any' });
  expect(error).toMatchObject({ summary: 'No worker is running.', next: [{ do: 'start_worker' }] });
  await world.startWorker();
  const tries = async () =>
    (await world.pool.query('SELECT tries FROM side_jobs WHERE project = $1', [`local/${project}`]))
      .rows;
  await eventually(async () => expect(await tries()).toEqual([{ tries: 2 }]));
  await world.api.projects.stopTest({ project });
  expect(await latest(project)).toBeNull();
});

test('a failed setup skips the checks, and a result lapses when its commands change', async () => {
  const checks = [{ name: 'tests', run: 'true' }];
  const { name, repository } = await world.project(undefined, { setup: 'echo no; false', checks });
  await world.api.projects.startTest({ project: name });
  await until(name, { state: 'failed', commands: [{ output: 'no\n' }, { state: 'skipped' }] });

  const resources = [{ name: 'app', type: 'git-checkout', location: repository.path }];
  await world.define({ name, resources, checks, secrets: ['ABSENT'] });
  expect(await latest(name)).toBeNull();
  await world.api.projects.startTest({ project: name });
  await until(name, { state: 'failed', error: { next: [{ do: 'set_secret', name: 'ABSENT' }] } });
  expect((await latest(name)).error.message).not.toMatch(/resume/i);
});

test.each([
  ['shop', /neither a full path/],
  ['/no/such/folder', /does not exist/],
  ['https://me:hunter2@127.0.0.1/a.git', /^The address must hold no password or token. Give/],
])('nothing is proposed for the location %s', async (location, message) => {
  await expect(world.api.projects.propose({ location })).rejects.toThrow(message);
});
