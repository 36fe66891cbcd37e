import { readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { read, run, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();
const running = (command: string) => [{ key: 'work', run: command }];

test("a person's staged, unstaged and untracked work survives every Apply", async () => {
  const on = await world.project({ staged: 'a\n', unstaged: 'b\n', other: 'c\n' });
  const { repository } = on;
  repository.write({ staged: 'mine 1\n', unstaged: 'mine 2\n', untracked: 'mine 3\n' });
  repository.git('add', 'staged');
  const before = repository.status();
  const mine = () => ['staged', 'unstaged', 'untracked'].map(repository.read);

  const elsewhere = await world.given({
    on,
    profile: 'full-auto',
    steps: running('echo new > other'),
  });
  expect(standing(elsewhere.view)).toBe('applied');
  expect(repository.read('other')).toBe('new\n');
  expect(repository.status()).toBe(before);

  const { plan, view } = await world.given({
    on,
    profile: 'full-auto',
    steps: running('echo new | tee unstaged > added'),
  });
  expect(view).toMatchObject({ phase: 'apply', state: 'errored', results: [{ status: 'failed' }] });
  expect(view.error.message).toMatch(
    /^Apply stopped: unstaged has uncommitted changes in .* Nothing was written/,
  );
  expect(mine()).toEqual(['mine 1\n', 'mine 2\n', 'mine 3\n']);
  expect(repository.status()).toBe(before);

  repository.git('checkout', '--', 'unstaged');
  expect(standing(await plan.resume())).toBe('applied');
  expect(mine()).toEqual(['mine 1\n', 'new\n', 'mine 3\n']);
  expect(repository.commits()).toBe(3);
});

test.each([
  ['an untracked file', 'touch new', (it) => it.write({ new: 'mine' })],
  ['an ignored file', 'rm .gitignore; touch a.log', (it) => it.write({ 'a.log': 'mine' })],
  ['a deletion', 'echo x > kept', (it) => rmSync(join(it.path, 'kept'))],
  ['a file where a folder must go', 'mkdir new; touch new/file', (it) => it.write({ new: 'mine' })],
  ['a folder where a file must go', 'touch new', (it) => it.write({ 'new/file': 'mine' })],
  [
    'an edit that is only in the index',
    'echo x > kept',
    (it) => {
      it.write({ kept: 'mine' });
      it.git('add', 'kept');
      it.write({ kept: 'kept\n' });
    },
  ],
])('Apply stops at %s', async (_, command, meddle) => {
  const { plan, repository } = await world.given({
    files: { kept: 'kept\n', '.gitignore': '*.log\n' },
    steps: running(command),
  });
  meddle(repository);
  const before = repository.status();
  const stopped = await plan.approve();
  expect(standing(stopped)).toBe('errored: dirty_checkout');
  const { plan_id, error } = stopped;
  expect(error.next).toMatchObject([
    { do: 'resume', plan_id, after: 'Commit or stash them' },
    { do: 'edit_by_hand', plan_id },
  ]);
  expect(error.message).toContain(
    `${error.summary}\nCommit or stash them, then run: agents plan resume ${plan_id}`,
  );
  expect([repository.status(), repository.commits()]).toEqual([before, 1]);
  expect(standing(await plan.cancel())).toBe('cancelled');
});

test('Apply waits for a merge that is under way', async () => {
  const { plan, repository } = await world.given({ steps: running('touch a') });
  const side = repository.git('commit-tree', 'HEAD^{tree}', '-p', 'HEAD', '-m', 'Side');
  repository.git('merge', '--no-commit', '--no-ff', side);
  expect((await plan.approve()).error).toMatchObject({ code: 'checkout_busy' });
  repository.git('merge', '--abort');
  expect(standing(await plan.resume())).toBe('applied');
});

test('links, modes, binary files, odd names and a file that becomes a folder all land', async () => {
  const { plan, repository } = await world.given({
    files: { 'was-file': 'a', 'was-folder/a': 'b', script: 'c', moved: 'd' },
    steps:
      running(String.raw`rm -r was-file was-folder; mkdir was-file; echo 1 > was-file/a; echo 2 > was-folder
      chmod +x script; ln -s script link; mv moved 'né "x" [1]'; printf '\0\1' > binary; echo 3 > "$(printf 'two\nlines')"`),
  });
  const { files } = await plan.diff();
  expect(files.find(({ status }) => status === 'renamed')).toMatchObject({
    old_path: 'moved',
    path: 'né "x" [1]',
  });
  expect(files.find(({ path }) => path === 'binary').omitted).toBe('binary');

  expect(standing(await plan.approve())).toBe('applied');
  expect(repository.status()).toBe('');
  expect(repository.committed()).toEqual({
    'was-file/a': '1',
    'was-folder': '2',
    script: 'c',
    link: 'script',
    'né "x" [1]': 'd',
    binary: '\0\x01',
    'two\nlines': '3',
  });
  expect(readlinkSync(join(repository.path, 'link'))).toBe('script');
  expect(repository.git('ls-tree', 'main', 'script')).toMatch(/^100755/);
});

test('a checkout that converts line ends is seen as clean, and gets converted files', async () => {
  const on = await world.project({ '.gitattributes': '*.txt text eol=crlf\n', 'a.txt': 'one\r\n' });
  const { view } = await world.given({
    on,
    profile: 'full-auto',
    steps: running('echo two >> a.txt'),
  });
  expect(standing(view)).toBe('applied');
  expect(on.repository.read('a.txt')).toBe('one\r\ntwo\r\n');
  expect(on.repository.status()).toBe('');
});

test('a branch that is checked out nowhere moves alone, and "apply: branch" makes a new one', async () => {
  const { plan, repository } = await world.given({ steps: running('touch a') });
  repository.git('switch', '--quiet', '--create', 'elsewhere');
  await plan.approve();
  expect([repository.commits(), repository.read('a'), repository.status()]).toEqual([2, null, '']);

  const branched = await world.given({
    project: { resource: { apply: 'branch' } },
    steps: running('touch a'),
  });
  branched.repository.commit({ b: '' });
  const [{ branch }] = (await branched.plan.approve()).results;
  expect(branched.repository.git('ls-tree', '--name-only', branch)).toBe('README.md\na');
  expect(branched.repository.read('a')).toBeNull();
});

const twoSteps = {
  strategy: [[step('a'), step('b')]],
  steps: { a: [read('input'), ({ results }) => write('a', results[0])], b: [run('echo b > b')] },
};

test('harmless drift costs no model call and no second approval, and is checked again', async () => {
  const { plan, repository, model } = await world.given({
    profile: 'supervised',
    files: { input: 'one' },
    project: { checks: [{ name: 'files', run: 'ls' }] },
    model: twoSteps,
  });
  await plan.approve();
  const calls = model.requests.length;
  repository.commit({ unrelated: 'x' });

  const view = await plan.approve();
  expect(view).toMatchObject({
    state: 'applied',
    attempt: 2,
    steps: [
      { status: 'kept', reuse: 'kept' },
      { status: 'kept', reuse: 'replayed' },
    ],
  });
  expect(model.requests).toHaveLength(calls);
  expect(
    (await plan.log())
      .filter(({ kind }) => kind === 'check')
      .map(({ body }) => body.includes('unrelated')),
  ).toEqual([false, true]);
  expect(repository.committed()).toEqual({ input: 'one', unrelated: 'x', a: 'one', b: 'b' });
});

test('drift in what a step read redoes that step alone, and voids the approval', async () => {
  const {
    plan,
    repository,
    view: first,
  } = await world.given({ files: { input: 'one' }, model: twoSteps });
  repository.commit({ input: 'two' });
  const view = await plan.approve();
  expect(standing(view)).toBe('apply');
  expect(view.waiting.hash).not.toBe(first.waiting.hash);
  expect(byKey(view, 'runs')).toEqual({ a: 2, b: 1 });
  await plan.approve();
  expect(repository.read('a')).toBe('two');
});

test('a change that passed its checks does not land on a head where it fails them', async () => {
  const { plan, repository } = await world.given({
    project: { checks: [{ name: 'one', run: '! test -e a -a -e b' }] },
    steps: running('touch a'),
  });
  repository.commit({ b: '' });
  expect(standing(await plan.approve())).toBe('errored: checks_failed');
  expect(repository.read('a')).toBeNull();
});

test('a commit that a person rewound does not come back', async () => {
  const on = await world.project();
  on.repository.commit({ regretted: 'x' });
  const { plan } = await world.given({ on, steps: running('touch a') });
  on.repository.git('reset', '--hard', 'HEAD~');
  await plan.approve();
  expect(Object.keys(on.repository.committed())).toEqual(['README.md', 'a']);
});

test('plans for one branch take turns, each checked at most once more', async () => {
  const on = await world.project(undefined, { checks: [{ name: 'any', run: 'true' }] });
  const scenes = await Promise.all(
    [1, 2, 3, 4, 5].map((n) => world.given({ on, steps: running(`touch file-${n}`) })),
  );
  const views = await Promise.all(scenes.map(({ plan }) => plan.approve()));
  expect(views.map(standing)).toEqual(Array(5).fill('applied'));
  expect(views.map(({ attempt }) => attempt).sort()).toEqual([1, 2, 2, 2, 2]);
  expect([on.repository.commits(), on.repository.status()]).toEqual([6, '']);
});
