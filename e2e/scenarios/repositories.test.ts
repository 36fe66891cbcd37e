import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { call, read, run, step, write } from '../support/model-server';
import { byKey, drive, eventually, standing } from './support/plan';
import { makeRepository } from './support/repository';
import { makeRemote, RESOURCE_ENV, useCodeHost } from './support/resources';
import { useWorld } from './support/world';

// Repositories as people really have them.

const host = useCodeHost();
const world = useWorld({ env: RESOURCE_ENV });
const other = useWorld({ workers: 0 });

const running = (command: string) => [{ key: 'work', run: command }];
const at = (location: string, fields = {}, project = {}, where = world) =>
  where.projectOf([{ name: 'app', type: 'git-checkout', location, ...fields }], project);
const land = (on, command: string) =>
  world.given({ on, profile: 'full-auto', steps: running(command) });
const checksum = (path: string) =>
  execFileSync('sh', ['-c', 'find . -type f | sort | xargs cat | cksum'], {
    cwd: path,
    encoding: 'utf8',
  });

async function resultsOf(on, calls) {
  const scene = await world.given({
    on,
    model: { strategy: [step('work')], steps: { work: calls } },
  });
  const results = (await scene.plan.calls()).filter((it) => it.step && it.tool.name !== 'finish');
  return { ...scene, results: results.map(({ body }) => body) };
}

function withSubmodule(where = world) {
  const [repository, inner] = [
    makeRepository(where.folder, { a: '' }),
    makeRepository(where.folder, { file: 'pinned' }),
  ];
  repository.git('-c', 'protocol.file.allow=always', 'submodule', 'add', inner.path, 'vendor');
  repository.commit();
  inner.commit({ file: 'later' });
  return { repository, inner };
}

test('a submodule is there at its pinned commit, and an edit inside it or a nested repository is refused', async () => {
  const { repository } = withSubmodule();
  const { plan, results } = await resultsOf(await at(repository.path), [
    read('vendor/file'),
    write('vendor/a', 'x'),
    run('echo x > vendor/file'),
    run('git init -q nested && touch nested/a'),
    run('test -z "$(git status --porcelain)" && cp vendor/file copy'),
  ]);
  const causes = [
    'pinned',
    'is a submodule',
    'is a submodule',
    'nested git repository',
    'It changed copy.',
  ];
  expect(results).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect([await plan.changed(), standing(await plan.approve())]).toEqual([['copy'], 'applied']);
  expect([
    repository.status(),
    repository.read('copy'),
    repository.git('ls-tree', 'main', 'vendor'),
  ]).toEqual(['', 'pinned', expect.stringMatching(/^160000/)]);
});

test('a worker that dies before a checkpoint leaves a source with a submodule and a nested repository untouched', async () => {
  const { repository } = withSubmodule(other);
  repository.git('init', '--quiet', 'nested');
  const before = checksum(repository.path);
  const on = await at(repository.path, {}, {}, other);
  const { plan } = await other.crashAt('after_tool_ran', () =>
    other.start({ on, steps: running('cat vendor/file >> a') }),
  );
  const worker = await other.startWorker();
  await plan.settled().finally(worker.stop);
  expect([(await plan.diff()).patch, checksum(repository.path)]).toEqual([
    expect.stringContaining('+pinned\n'),
    before,
  ]);
});

test("a remote's submodule is fetched with its token, and one that cannot be had is named or left out", async () => {
  const inner = makeRemote(world, host(), { file: 'pinned' });
  const outer = makeRepository(world.folder, {
    '.gitmodules': `[submodule "lib"]\npath = lib\nurl = ../${inner.url.split('/').at(-1)}\n`,
  });
  outer.git('update-index', '--add', '--cacheinfo', `160000,${inner.git('rev-parse', 'main')},lib`);
  outer.git('commit', '-qm', 'Add lib');
  const { view } = await land(
    await at(host().publish(outer.path).url, { token_env: 'HOST_TOKEN' }),
    'grep pinned lib/file',
  );
  expect(standing(view)).toBe('applied');

  expect((await land(await at(outer.path), 'true')).view.error.message).toMatch(
    /its submodule lib cannot be had.*submodules: false/,
  );
  const empty = await land(
    await at(outer.path, { submodules: 'no' }),
    'test -z "$(ls lib)" && touch lib/a',
  );
  expect(empty.view.error.message).toContain('lib is a submodule');
});

function withLfs(where = world) {
  const repository = makeRepository(where.folder);
  repository.git('lfs', 'install', '--local');
  repository.commit({ '.gitattributes': '*.bin filter=lfs -text\n', 'data.bin': 'real\n' });
  return repository;
}
const LFS_WORK = 'test "$(cat data.bin)" = real && echo more >> data.bin && echo new > new.bin';

test('LFS files have their real content in the sandbox and the checkout, and pointers in the commit', async () => {
  const repository = withLfs();
  const { plan, view } = await land(await at(repository.path), LFS_WORK);
  expect([standing(view), (await plan.diff()).patch]).toEqual([
    'applied',
    expect.stringContaining(' real\n+more\n'),
  ]);
  expect([repository.read('data.bin'), repository.read('new.bin'), repository.status()]).toEqual([
    'real\nmore\n',
    'new\n',
    '',
  ]);
  for (const name of ['data.bin', 'new.bin'])
    expect(repository.committed()[name]).toMatch(/^version https:\/\/git-lfs/);
  expect(repository.git('lfs', 'fsck')).toContain('OK');
});

test("a remote's LFS objects are fetched, and the new ones are pushed", async () => {
  const repository = withLfs();
  const bare = mkdtempSync(join(world.folder, 'bare-'));
  repository.git('init', '--quiet', '--bare', '--initial-branch=main', bare);
  repository.git('remote', 'add', 'origin', `file://${bare}`);
  repository.git('push', '--quiet', 'origin', 'main');
  const { view } = await land(await at(`file://${bare}`, { apply: 'merge' }), LFS_WORK);
  expect(view.error).toBeNull();
  repository.git('pull', '--quiet', 'origin', 'main');
  expect([repository.read('data.bin'), repository.read('new.bin')]).toEqual([
    'real\nmore\n',
    'new\n',
  ]);
});

test('without git-lfs, or without the content, there is a message before any work', async () => {
  const hollow = withLfs();
  rmSync(join(hollow.path, '.git/lfs/objects'), { recursive: true });
  expect((await land(await at(hollow.path), 'true')).view).toMatchObject({
    phase: 'strategize',
    error: { message: expect.stringContaining('LFS content of data.bin') },
  });

  const programs = mkdtempSync(join(other.folder, 'bin-'));
  symlinkSync(
    execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim(),
    join(programs, 'git'),
  );
  const worker = await other.startWorker({ PATH: programs });
  const { view } = await other
    .given({ on: await at(withLfs(other).path, {}, {}, other), steps: running('true') })
    .finally(worker.stop);
  expect(view).toMatchObject({
    phase: 'strategize',
    error: { message: expect.stringContaining('git-lfs is not installed') },
  });
});

test('line ends are stored as git would store them, and a filter is run or the change is refused', async () => {
  const repository = makeRepository(world.folder, {
    'stored-crlf': 'a\r\n',
    '.gitattributes': '*.raw -text\n*.key filter=rot\n',
  });
  repository.git('config', 'core.autocrlf', 'true');
  const on = await at(repository.path);
  await land(on, String.raw`printf 'b\r\n' | tee -a stored-crlf text kept.raw`);
  const stored = (name: string) => repository.git('cat-file', '-s', `main:${name}`);
  expect([
    ['stored-crlf', 'text', 'kept.raw'].map(stored),
    repository.read('text'),
    repository.status(),
  ]).toEqual([['6', '2', '3'], 'b\r\n', '']);

  const { plan, view } = await land(on, 'printf secret > a.key');
  expect(standing(view)).toBe('errored: missing_filter');
  for (const way of ['clean', 'smudge'])
    repository.git('config', `filter.rot.${way}`, 'tr a-z n-za-m');
  await plan.resume();
  expect([repository.committed()['a.key'], repository.read('a.key'), repository.status()]).toEqual([
    'frperg',
    'secret',
    '',
  ]);
});

test('a filter runs on a file that is moved under it, and by a rule that the plan adds', async () => {
  const repository = makeRepository(world.folder, { plain: 'secret' });
  for (const way of ['clean', 'smudge'])
    repository.git('config', `filter.rot.${way}`, 'tr a-z n-za-m');
  const on = await at(repository.path);
  await land(on, 'echo "*.key filter=rot" > .gitattributes; mv plain a.key');
  await land(on, 'mv a.key b.key');
  expect([repository.committed()['b.key'], repository.read('b.key'), repository.status()]).toEqual([
    'frperg',
    'secret',
    '',
  ]);
});

test('a partial clone is refused with a way out', async () => {
  const origin = makeRepository(world.folder, { a: 'old' });
  origin.commit({ a: 'new' });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  origin.git(
    'clone',
    '--quiet',
    '--filter=blob:none',
    `file://${origin.path}`,
    `${origin.path}-partial`,
  );
  expect((await land(await at(`${origin.path}-partial`), 'true')).view.error.message).toContain(
    'it is a partial clone',
  );
});

test('checks do not pass by a change to a resource in which nothing lands', async () => {
  const resources = ['app', 'lib'].map((name) => ({
    name,
    type: 'git-checkout',
    location: makeRepository(world.folder, { a: '' }).path,
  }));
  resources[1].apply = 'none';
  const on = await world.projectOf(resources, {
    checks: ['app', 'lib'].map((name) => ({ name, run: `test -e ${name}/new` })),
  });
  const { view } = await land(on, 'touch app/new lib/new');
  expect([standing(view), view.checks.map(({ passed }) => passed)]).toEqual([
    'errored: checks_failed',
    [true, false],
  ]);
});

test('a shallow clone, a linked worktree and a sparse checkout each take a commit', async () => {
  const origin = makeRepository(world.folder, { 'near/a': 'a\n', 'far/b': 'b\n' });
  origin.commit({ top: '' });
  const [shallow, linked, sparse] = ['shallow', 'linked', 'sparse'].map(
    (name) => `${origin.path}-${name}`,
  );
  origin.git('clone', '--quiet', '--depth=1', `file://${origin.path}`, shallow);
  origin.git('worktree', 'add', '--quiet', '-b', 'side', linked);
  origin.git('clone', '--quiet', origin.path, sparse);
  origin.git('-C', sparse, 'sparse-checkout', 'set', 'near');

  for (const path of [shallow, linked, sparse]) {
    const { view } = await land(
      await at(path),
      'git log --oneline && echo more | tee -a near/a far/b',
    );
    expect([
      view.error,
      origin.git('-C', path, 'status', '--porcelain'),
      origin.git('-C', path, 'show', 'HEAD:far/b'),
    ]).toEqual([null, '', 'b\nmore']);
    expect(readFileSync(join(path, 'near/a'), 'utf8')).toBe('a\nmore\n');
  }
  expect([origin.commits(), origin.status(), origin.read('near/a')]).toEqual([2, '', 'a\n']);
});

const MONOREPO = {
  '.gitignore': 'node_modules\n/services/api/dist\n',
  'package.json': '{}',
  'shared/value': 'one',
  'services/api/main': 'main\n',
};

test('in a subfolder of a monorepo, paths count from it, and the rest can be read but not changed', async () => {
  const repository = makeRepository(world.folder, MONOREPO);
  const project = {
    setup: 'mkdir ../../node_modules; touch ../../node_modules/tool',
    checks: [{ name: 'tool', run: 'test -e ../../node_modules/tool' }],
    protected: ['locked'],
  };
  const { plan, results } = await resultsOf(
    await at(join(repository.path, 'services/api'), {}, project),
    [
      call('list_files', {}),
      call('search', { pattern: 'main|one' }),
      write('locked', 'x'),
      run('echo two > ../../shared/value'),
      run('cd .. && rm -r api && ln -s /etc api'),
      run('cp ../../shared/value value; mkdir dist; touch dist/out'),
    ],
  );
  expect(results).toEqual([
    'main',
    'main:1: main',
    expect.stringContaining('protected'),
    expect.stringContaining("../../shared/value is outside the project's folder"),
    expect.stringContaining('outside'),
    expect.stringContaining('It changed value.'),
  ]);

  repository.commit({ 'shared/value': 'two' });
  expect(byKey(await plan.approve(), 'reuse')).toEqual({ work: 'replayed' });
  expect(await plan.changed()).toEqual(['value']);
  await plan.approve();
  expect([repository.read('services/api/value'), repository.status()]).toEqual(['two', '']);
});

test("beside another resource, a remote's subfolder keeps the ignore rules from above it", async () => {
  const remote = makeRemote(world, host(), MONOREPO, {
    name: 'api',
    folder: 'services/api/',
    apply: 'merge',
  });
  const docs = makeRepository(world.folder, { index: '' });
  const on = await world.projectOf([
    remote.resource,
    { name: 'docs', type: 'git-checkout', location: docs.path },
  ]);
  const { plan } = await land(
    on,
    'mkdir api/dist api/node_modules; touch api/dist/a api/node_modules/a api/new docs/dist',
  );
  expect(await plan.changed()).toEqual(['api/new', 'docs/dist']);
  expect(remote.files()).toContain('services/api/new');
});

test('twenty finished plans leave no pile of ignored output, and one that waited still applies', async () => {
  const on = await world.project({ '.gitignore': 'output\n' });
  const build = (name: string) =>
    running(`head -c 5000000 /dev/zero > output; echo ${name} > ${name}`);
  const waiting = await world.given({ on, steps: build('waiting') });
  const branches = await at(on.repository.path, { apply: 'branch' });
  const { name: action } = await world.action({ steps: build('done') });
  const start = () => world.api.plans.use({ action, project: branches.name, profile: 'full-auto' });
  const finished = (await Promise.all(Array.from({ length: 20 }, start))).map(({ plan_id }) =>
    drive(world, plan_id),
  );
  for (const plan of finished)
    expect([standing(await plan.settled()), await plan.changed()]).toEqual(['applied', ['done']]);

  const [worker] = readdirSync(join(world.home, 'workers'));
  const trees = join(world.home, 'workers', worker, 'trees');
  await eventually(() =>
    expect(
      readdirSync(trees).filter((name) => existsSync(join(trees, name, 'work/output'))),
    ).toEqual([]),
  );
  expect([standing(await waiting.plan.approve()), on.repository.read('waiting')]).toEqual([
    'applied',
    'waiting\n',
  ]);
});

const ROT = 'tr a-z n-za-m';

test("what lands is what git add would record, whatever the checkout's settings", async () => {
  const repository = makeRepository(world.folder, { 'rot.sh': ROT, 'app/(shop)/cart.tsx': '' });
  for (const way of ['clean', 'smudge'])
    repository.git('config', `filter.rot.${way}`, 'sh ./rot.sh');
  writeFileSync(join(repository.path, 'wide.ps1'), Buffer.from('one\r\n', 'utf16le'));
  symlinkSync('rot.sh', join(repository.path, 'link'));
  repository.commit({
    '.gitattributes':
      '*.rot filter=rot\n*.c ident\n*.ps1 text eol=crlf working-tree-encoding=UTF-16LE\n*.bat eol=crlf\n',
    'a.rot': 'one\ntwo\n',
    'id.c': '$Id$\n',
  });
  repository.git('config', 'core.symlinks', 'false');
  repository.git('config', 'core.safecrlf', 'true');
  rmSync(join(repository.path, 'link'));
  repository.git('checkout', 'link');
  writeFileSync(join(repository.path, '.git/info/exclude'), '*.local\n');

  const { plan, results } = await resultsOf(
    await at(repository.path, {}, { protected: ['app/(shop)/**'] }),
    [
      write('app/(shop)/cart.tsx', 'x'),
      call('list_files', { glob: 'app/(shop)/**' }),
      call('edit_file', { path: 'a.rot', old_text: 'two', new_text: 'deux' }),
      run('git diff main --name-only; git diff origin/main --name-only'),
      run(String.raw`echo '$Id: old $' >> id.c; printf 'ä\r\n' >> wide.ps1; printf 'n\0' > new.ps1
      printf 'a\r\nb\n' > run.bat; ln -sf id.c link; touch notes.local`),
    ],
  );
  expect(results.slice(0, 4)).toEqual([
    expect.stringContaining('protected'),
    'app/(shop)/cart.tsx',
    'Edited a.rot.',
    expect.stringContaining('a.rot\na.rot\n'),
  ]);
  expect((await plan.approve()).error).toBeNull();
  const stored = (name: string) => repository.git('show', `main:${name}`);
  expect(['a.rot', 'id.c', 'wide.ps1', 'new.ps1', 'run.bat', 'link'].map(stored)).toEqual([
    'bar\nqrhk',
    '$Id$\n$Id$',
    'one\nä',
    'n',
    'a\nb',
    'id.c',
  ]);
  expect([repository.read('a.rot'), repository.committed()['notes.local']]).toEqual([
    'one\ndeux\n',
    undefined,
  ]);
  repository.git('add', '--renormalize', '.');
  expect(repository.status()).toBe('');
});

test("a filter's script is the checkout's own, and an encrypted file is neither shown nor encrypted twice", async () => {
  const repository = makeRepository(world.folder, { 'rot.sh': ROT });
  for (const way of ['clean', 'smudge'])
    repository.git('config', `filter.crypt.${way}`, 'sh ./rot.sh');
  repository.commit({ '.gitattributes': '*.key filter=crypt\n', 'a.key': 'secret\n' });
  const on = await at(repository.path);
  const { view, plan } = await land(on, 'grep frperg a.key && echo more >> a.key');
  expect([view.error.message, repository.read('a.key')]).toEqual([
    expect.stringContaining('a.key was edited in the form that the git filter "crypt" stores'),
    'secret\n',
  ]);
  await plan.cancel();
  await land(on, String.raw`mv a.key b.key; echo new > a.key; printf 'cat #\r\n' > rot.sh`);
  expect(repository.committed()).toMatchObject({
    'a.key': expect.stringMatching(/^arj/),
    'b.key': expect.stringMatching(/^frperg/),
  });
});

test('a disk with no room for the index leaves the checkout as it was, and resume lands the change', async () => {
  const names = Array.from({ length: 100 }, (_, at) => `file-${at}`);
  const repository = makeRepository(
    other.folder,
    Object.fromEntries(names.map((name) => [name, ''])),
  );
  // While the mark is there, the git that writes an index in the repository dies part of the way through.
  const programs = mkdtempSync(join(other.folder, 'bin-'));
  const [mark, real] = [
    join(programs, 'full'),
    execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim(),
  ];
  const script = `#!/bin/sh
    case "$2 $3 \${GIT_INDEX_FILE:-$2}" in "${repository.path} update-index ${repository.path}"*) test -e ${mark} && ulimit -f 1;; esac
    exec ${real} "$@"`;
  writeFileSync(join(programs, 'git'), script, { mode: 0o755 });
  writeFileSync(mark, '');
  const worker = await other.startWorker({ PATH: `${programs}:${process.env.PATH}` });
  onTestFinished(() => worker.stop());

  const on = await at(repository.path, {}, {}, other);
  const { plan, view } = await other.given({
    on,
    profile: 'full-auto',
    steps: running('echo new > file-1'),
  });
  const leftovers = readdirSync(join(repository.path, '.git')).filter((name) =>
    /coppice|lock/.test(name),
  );
  expect([view.error.message, repository.status(), leftovers]).toEqual([
    expect.stringContaining('Nothing was written'),
    '',
    [],
  ]);
  rmSync(mark);
  expect([standing(await plan.resume()), repository.read('file-1'), repository.status()]).toEqual([
    'applied',
    'new\n',
    '',
  ]);
});
