import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, finish, read, run, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

const said = (request) => request.body.messages.map(({ content }) => content).join('\n');

test('a step starts with the files that the strategy names and the instructions that govern them, and they count as read', async () => {
  const { plan, model, repository } = await world.given({
    files: {
      'AGENTS.md': 'Root rule',
      'pkgs/web/CLAUDE.md': 'Web rule',
      'pkgs/web/src/AGENTS.md': 'Source rule',
      'pkgs/web/src/CLAUDE.md': 'A copy',
      'pkgs/web/src/cart.ts': 'const cart = 1;\n',
      'pkgs/web/docs/AGENTS.md': 'Docs rule',
      'pkgs/web/docs/guide.md': 'Guide',
      'pkgs/web/big.txt': 'x'.repeat(40_000),
      'pkgs/web/long.txt': 'one\ntwo\nthree\n',
      'pkgs/api/AGENTS.md': 'Other rule',
    },
    project: { resource: { folder: 'pkgs/web' } },
    model: {
      strategy: [
        [
          step('a', {
            reads: ['src/cart.ts', 'big.txt', 'new.ts', 'long.txt:2-2'],
            writes: ['out'],
          }),
          step('b', { writes: ['b'] }),
          finish(),
        ],
      ],
      steps: { a: [read('docs/guide.md'), write('out', 'a')], b: [write('b', 'b')] },
    },
  });
  const [planning] = model.requests;
  const [first, second, third] = model.requests.filter((it) => it.step === 'a');
  expect(planning.brief).toMatch(/Root rule.*Web rule.*# Recent commits\n- A person was here/s);
  expect(first.brief).toMatch(
    /Root rule.*Web rule.*Source rule.*<file path="src\/cart.ts">\nconst cart = 1;\n<\/file>\n<file path="long.txt">\ntwo\n\n\[Lines 2-2 of 3.*\nNot shown.*big.txt/s,
  );
  expect(first.brief).not.toMatch(/Docs rule|Other rule|A copy/);
  expect([said(second), said(third)].map((text) => text.split('Docs rule').length - 1)).toEqual([
    1, 1,
  ]);

  repository.commit({ 'pkgs/web/src/cart.ts': 'const cart = 2;\n' });
  expect(byKey(await plan.approve(), 'reuse')).toEqual({ a: 'amended', b: 'kept' });
  expect(model.requests.find(({ brief }) => brief.includes('Your earlier work')).brief).toContain(
    '+const cart = 2;',
  );
});

test('a step adds a dependency, runs setup, asks for the lockfile and tests, with no new strategy', async () => {
  const setup = call('run_setup', {});
  const ask = (paths: string[]) => call('request_paths', { paths, reason: 'Setup writes it' });
  const { plan, model, repository } = await world.given({
    profile: 'supervised',
    files: { '.gitignore': 'node_modules\n', deps: 'a\n', lock: 'a\n' },
    project: {
      setup: 'mkdir -p node_modules && cp deps node_modules/list && cp deps lock',
      protected: ['ci/**'],
      checks: [{ name: 'tests', run: 'grep b node_modules/list' }],
    },
    model: {
      strategy: [step('add', { writes: ['deps'] })],
      steps: {
        add: [
          [write('deps', 'a\nb\n'), setup],
          ask(['ci/run']),
          ask(['lock']),
          [setup, run('grep b node_modules/list'), finish()],
        ],
      },
    },
  });
  const asking = await plan.approve();
  expect(asking.waiting).toMatchObject({
    gate: 'revert_from_execute',
    detail: 'lock\n\nSetup writes it',
  });
  const view = await plan.approve();
  expect([standing(view), view.attempt, byKey(view, 'runs')]).toEqual(['apply', 1, { add: 1 }]);
  const last = model.requests.at(-1);
  expect(last.brief).toMatch(/# Setup\nThis has been run: mkdir.*\nIt made node_modules/);
  expect(last.results.slice(1)).toEqual([
    expect.stringMatching(/undone: lock is outside.*request_paths/),
    expect.stringContaining('ci/run is protected'),
    'You may write lock.',
  ]);

  const calls = model.requests.length;
  repository.commit({ other: 'x' });
  let landed = await plan.approve();
  if (standing(landed) === 'revert_from_apply') landed = await plan.approve();
  expect([standing(landed), byKey(landed, 'reuse'), model.requests.length]).toEqual([
    'applied',
    { add: 'replayed' },
    calls,
  ]);
  expect(repository.committed().lock).toBe('a\nb');
});

test('each step lands as a signed commit of its own, in one move of the branch, also after a crash', async () => {
  const project = await world.project(undefined, { commit: { per: 'step', sign: true } });
  const { repository } = project;
  const { plan } = await world.given({
    on: project,
    model: {
      strategy: [[step('a'), step('idle'), step('b'), finish()]],
      steps: {
        a: [
          [
            write('a', 'a'),
            write('b', 'unreviewed'),
            write('scratch', 'unreviewed'),
            finish('Add a\nIt holds a.'),
          ],
        ],
        b: [[write('b', 'b'), call('delete_file', { path: 'scratch' }), finish('Add b')]],
      },
    },
  });
  const key = join(world.folder, 'key');
  repository.git('config', 'gpg.format', 'ssh');
  repository.git('config', 'user.signingKey', key);
  expect((await plan.approve()).error.message).toContain('could not be signed');
  expect(repository.commits()).toBe(1);

  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);
  writeFileSync(`${key}.allowed`, `tester@example.com ${readFileSync(`${key}.pub`)}`);
  repository.git('config', 'gpg.ssh.allowedSignersFile', `${key}.allowed`);
  await world.stopWorkers();
  await world.crashAt('after_intent', () => world.api.plans.resume({ plan: plan.id }));
  repository.git('prune', '--expire=now');
  await world.startWorker();
  expect(standing(await plan.settled())).toBe('applied');
  expect(repository.git('log', '-2', '--format=%G? %s', '--name-only').split(/\n+/)).toEqual([
    'G Add b',
    'b',
    'G Add a',
    'a',
  ]);
  expect([repository.git('reflog', 'main').split('\n').length, repository.status()]).toEqual([
    2,
    '',
  ]);
});
