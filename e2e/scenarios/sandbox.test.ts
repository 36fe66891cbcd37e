import { randomUUID } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { onPath } from '../../packages/machine/src';
import { call, finish, read, run, step, write } from '../support/model-server';
import { untilGone } from './support/agent';
import { standing } from './support/plan';
import { makeRepository } from './support/repository';
import { useWorld } from './support/world';

const world = useWorld();

/** Runs one step's calls, and gives back what each returned. */
async function resultsOf(turns, { writes = undefined, ...options } = {}) {
  const scene = await world.given({
    model: { strategy: [step('a', { writes })], steps: { a: turns } },
    ...options,
  });
  return { ...scene, results: (await scene.plan.calls()).filter((it) => it.step === 'a') };
}

test('a failing setup or a missing secret shows before any tokens are spent', async () => {
  const model = { strategy: [step('a')] };
  const broken = await world.given({
    project: { setup: 'test -f ready || { echo no such package; exit 1; }' },
    model,
  });
  expect(broken.view.error).toMatchObject({
    code: 'setup_failed',
    message: expect.stringContaining('no such package'),
  });
  const lacking = await world.given({ project: { secrets: ['ABSENT'] }, model });
  expect(lacking.view.error).toMatchObject({
    code: 'missing_secret',
    message: expect.stringContaining('ABSENT'),
  });
  expect([...broken.model.requests, ...lacking.model.requests]).toEqual([]);

  broken.repository.commit({ ready: '' });
  expect(standing(await broken.plan.revert())).toBe('apply');
});

test('setup runs again when a step changes its inputs, and what it makes never lands', async () => {
  const { plan, view } = await world.given({
    files: { 'package.json': 'one', tracked: 'same' },
    project: {
      setup:
        'mkdir deps && cp package.json deps/ && echo installed > ~/tool && echo x > tracked && touch stray',
      checks: [
        {
          name: 'fresh',
          run: 'grep two deps/package.json && grep installed ~/tool && grep same tracked',
        },
      ],
    },
    steps: [{ key: 'bump', run: 'grep one deps/package.json && echo two > package.json' }],
  });
  expect(view.checks).toMatchObject([{ name: 'fresh', passed: true }]);
  expect(await plan.changed()).toEqual(['package.json']);
});

/** Whether the file system of the tests' folders notes that a file is read, and a folder listed. */
function keepsAccessTimes() {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  const file = join(folder, 'file');
  writeFileSync(file, 'text');
  for (const path of [file, folder]) utimesSync(path, 1, new Date());
  readFileSync(file);
  readdirSync(folder);
  const isKept = [file, folder].every((path) => statSync(path).atimeMs > 1000);
  rmSync(folder, { recursive: true });
  return isKept;
}

const STEPS_AROUND_SETUP = [
  { key: 'unread', run: 'echo x > src/other; touch src/new' },
  { key: 'listed', run: 'echo b > parts/b' },
  { key: 'broken', run: 'grep b deps/all && echo "exit 1" > scripts/setup.sh' },
];

test.each([
  // Without access times, every file counts as read.
  [
    'a file that it read or a folder that it listed',
    'parts/*',
    undefined,
    keepsAccessTimes() ? 3 : 4,
  ],
  ['a declared input or its own script', 'parts/* src/*', ['parts/*'], 3],
])('setup runs again when %s changes, and only then', async (_, read, setup_inputs, runs) => {
  const on = await world.project(
    { 'scripts/setup.sh': `mkdir deps; cat ${read} > deps/all`, 'parts/a': 'a\n', 'src/other': '' },
    { setup: 'sh scripts/setup.sh', setup_inputs, checks: [{ name: 'any', run: 'true' }] },
  );
  const { plan, view } = await world.given({ on, steps: STEPS_AROUND_SETUP });
  expect([standing(view), view.checks]).toMatchObject([
    'errored: checks_failed',
    [{ name: 'setup' }],
  ]);
  expect((await plan.log()).filter(({ kind }) => kind === 'setup')).toHaveLength(runs);
});

test('file tools stay inside the sandbox, through links too', async () => {
  const outside = join(world.folder, 'outside.txt');
  writeFileSync(outside, 'private');
  const project = await world.project({ 'real/file': 'inside\n', '.gitignore': '*.log\n' });
  symlinkSync(outside, join(project.repository.path, 'escape'));
  symlinkSync('real', join(project.repository.path, 'alias'));
  project.repository.commit();
  const { plan, results } = await resultsOf(
    [
      read('escape'),
      read(outside),
      write('../up', 'x'),
      write('.git/hooks/x', 'x'),
      write('debug.log', 'x'),
      write('real/file/below', 'x'),
      write('alias/file', 'changed\n'),
    ],
    { on: project },
  );
  expect(results.map((it) => it.failed)).toEqual([true, true, true, true, true, true, false]);
  expect(JSON.stringify(results)).not.toContain('private');
  expect(await plan.changed()).toEqual(['real/file']);
});

test('protected paths and the limits of a step hold against tools and commands alike', async () => {
  const { plan, results } = await resultsOf(
    [
      write('.github/ci.yml', 'x'),
      call('move_file', { from: '.github/ci.yml', to: 'src/ci.yml' }),
      run('rm -r .github && mkdir src && touch src/along'),
      write('docs/a', 'x'),
      run('touch top'),
      run('test -f .github/ci.yml && test ! -e top && mkdir src && touch src/ok'),
    ],
    {
      files: { '.github/ci.yml': 'ci' },
      project: { protected: ['.github/**'] },
      writes: ['src', '.github'],
    },
  );
  expect(results.map(({ body }) => /protected|outside/.exec(body)?.[0])).toEqual([
    'protected',
    'protected',
    'protected',
    'outside',
    'outside',
    undefined,
  ]);
  expect(await plan.changed()).toEqual(['src/ok']);

  const playbook = await world.given({
    project: { protected: ['README.md'] },
    steps: [{ key: 'a', run: 'rm README.md' }],
  });
  expect(standing(playbook.view)).toBe('errored: protected_path');
});

test('an edit lands with only the bytes asked for changed, and a file keeps its mode', async () => {
  const latin1 = Buffer.from('caf\xe9\r\none\r\ntwo\r\nend', 'latin1');
  const project = await world.project({
    'old.txt': latin1,
    'run.sh': 'echo a\n',
  });
  project.repository.git('update-index', '--chmod=+x', 'run.sh');
  project.repository.git('commit', '-qm', 'Executable');
  project.repository.git('checkout', '--', '.');
  const edit = (path, old_text, new_text) => call('edit_file', { path, old_text, new_text });
  const { repository, results } = await resultsOf(
    [edit('old.txt', 'one\ntwo', '$&\n2'), write('run.sh', 'echo b\n')],
    { on: project, profile: 'full-auto' },
  );
  expect(results.map((it) => it.failed)).toEqual([false, false]);
  expect(repository.bytes('old.txt')).toEqual(Buffer.from('caf\xe9\r\n$&\r\n2\r\nend', 'latin1'));
  expect(repository.git('ls-tree', 'main', 'run.sh')).toMatch(/^100755/);
});

test('NUL and broken UTF-8 from a command or a model break nothing', async () => {
  const { view, results } = await resultsOf([
    run(String.raw`printf 'a\0b\377' | tee binary`),
    finish('a\0b\ud800'),
  ]);
  expect(results[0].body).toContain('a\0b\uFFFD');
  expect(view).toMatchObject({ state: 'complete', steps: [{ summary: 'a\uFFFDb\uFFFD' }] });
});

test('setup hides no more than it made, and is tried again for the checks', async () => {
  const { plan, view } = await world.given({
    files: { '.gitignore': '_\n', 'package.json': 'one' },
    project: {
      setup:
        'mkdir -p .hooks/_ && touch .hooks/_/made && { grep one package.json || test -e script; }',
      checks: [{ name: 'any', run: 'true' }],
    },
    steps: [
      { key: 'a', run: 'touch .hooks/mine && echo two > package.json' },
      { key: 'b', run: 'touch script' },
    ],
  });
  expect([standing(view), await plan.changed()]).toEqual([
    'apply',
    ['.hooks/mine', 'package.json', 'script'],
  ]);
});

test('search finds new files, and tracked ones that .gitignore matches', async () => {
  const on = await world.project({ 'lib/forced': 'needle\n', 'src/(a)/b\nc.ts': '\uFEFFpin;\r\n' });
  on.repository.commit({ '.gitignore': 'lib\n' });
  const { results } = await resultsOf(
    [
      write('new', 'a needle\n'),
      call('search', { pattern: 'need.e' }),
      call('search', { pattern: '(' }),
      call('search', { pattern: '^pin;$', glob: '*.ts' }),
      call('search', { pattern: 'pin', glob: '/coppice/work/src/(a)/*' }),
      call('search', { pattern: 'pin', glob: 'lib/*.ts' }),
    ],
    { on },
  );
  expect(results[1].body).toBe('lib/forced:1: needle\nnew:1: a needle');
  expect(results[2]).toMatchObject({
    failed: true,
    body: expect.stringContaining('regular expression'),
  });
  expect(results.slice(3, 6).map(({ body }) => body)).toEqual([
    expect.stringContaining('src/(a)/b\nc.ts:1:'),
    expect.stringContaining('src/(a)/b\nc.ts:1:'),
    expect.stringContaining('No file matches lib/*.ts'),
  ]);
});

test('a search stops at far more than can be shown, and a file past the limit is not loaded to be deleted', async () => {
  const lines = `${'needle '.repeat(40)}\n`.repeat(3000);
  const on = await world.project({ a: lines, b: lines, c: lines, huge: 'x'.repeat(51 * 2 ** 20) });
  const { results, plan } = await resultsOf(
    [call('search', { pattern: 'needle' }), run('rm huge')],
    { on },
  );
  expect(results.slice(0, 2).map(({ body }) => body)).toEqual([
    expect.stringMatching(/At least \d{4} matches in 2 files/),
    expect.stringContaining('huge is past the limit on changed or deleted files'),
  ]);
  expect(await plan.changed()).toEqual([]);
});

test('a worker that dies while bubblewrap starts leaves no process', async () => {
  const mark = randomUUID();
  const folder = mkdtempSync(join(world.folder, 'bin-'));
  const killsItsWorker = `#!/bin/sh
    case "$*" in *${mark}*) kill -KILL $PPID; while kill -0 $PPID; do :; done 2>/dev/null; esac
    exec ${onPath('bwrap')} "$@"`;
  writeFileSync(join(folder, 'bwrap'), killsItsWorker, { mode: 0o755 });
  await world.stopWorkers();
  const doomed = await world.startWorker({ PATH: `${folder}:${process.env.PATH}` });
  const { plan } = await world.start({ steps: [{ key: 'a', run: `sleep 600; : ${mark}` }] });
  await doomed.ended;
  await untilGone(mark);
  await world.api.plans.cancel({ plan: plan.id });
  await world.startWorker();
});

describe('without bubblewrap', () => {
  const steps = [{ key: 'a', run: 'touch a' }];
  beforeAll(async () => {
    const bare = join(world.folder, 'bin');
    makeToolbox(bare, ['git', 'chmod', 'touch']);
    await world.stopWorkers();
    await world.startWorker({ PATH: bare });
  });

  test('commands are refused until an admin allows it, and the plan is then marked', async () => {
    const { plan, view } = await world.given({ steps });
    expect(view.error).toMatchObject({
      code: 'no_isolation',
      message: expect.stringContaining('bubblewrap is not installed'),
    });

    await world.setForTest('sandbox.isolation', 'none');
    expect(await plan.resume()).toMatchObject({ isolated: false, waiting: { gate: 'apply' } });
    expect(await plan.changed()).toEqual(['a']);
  });

  test('the sample runs only while nobody but an admin can have written its commands', async () => {
    const location = join(world.home, 'sample');
    renameSync(makeRepository(world.folder).path, location);
    const on = await world.projectOf([{ name: 'shop', type: 'git-checkout', location }]);
    const outcome = async () => (await world.given({ steps, on })).view;
    const [{ email }] = [await world.person('viewer'), await world.person('admin')];
    expect(await outcome()).toMatchObject({ isolated: false, waiting: { gate: 'apply' } });

    await world.api.users.update({ email, role: 'author' });
    await world.api.users.remove({ email });
    expect((await outcome()).error).toMatchObject({ code: 'no_isolation' });
  });
});

function makeToolbox(folder: string, programs: string[]) {
  mkdirSync(folder);
  for (const program of programs) symlinkSync(onPath(program), join(folder, program));
}
