import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { byKey, standing } from './support/plan';
import { makeRepository } from './support/repository';
import { makeDirectory } from './support/resources';
import { useWorld } from './support/world';

const world = useWorld();
const crashing = useWorld({ workers: 0 });

async function folderProject(files, fields = {}, where = world) {
  const folder = makeDirectory(where, files, fields);
  const read = (name: string) => readFileSync(join(folder.path, name), 'utf8');
  return {
    ...folder,
    read,
    names: () => readdirSync(folder.path, { recursive: true }).sort(),
    on: await where.projectOf([folder.resource]),
  };
}

test('every kind of change lands in a plain folder, permissions stay, and nothing of ours is left', async () => {
  const folder = await folderProject(
    { '.gitignore': '.env\n', '.env': 'SECRET=1', private: 'a', script: 'b', gone: 'c' },
    { type: 'fs-mount' },
  );
  chmodSync(join(folder.path, 'private'), 0o600);
  const run =
    'test ! -e .env && echo b > private && chmod +x script && rm gone && mkdir -p "né w" && ln -s ../script "né w/link"';
  const { view } = await world.given({
    on: folder.on,
    profile: 'full-auto',
    steps: [{ key: 'work', run }],
  });
  expect(view.results).toMatchObject([{ resource: 'app', status: 'landed' }]);
  expect(folder.names()).toEqual(['.env', '.gitignore', 'né w', 'né w/link', 'private', 'script']);
  expect(
    ['private', 'script'].map((name) => statSync(join(folder.path, name)).mode & 0o777),
  ).toEqual([0o600, 0o755]);
  expect([folder.read('private'), readlinkSync(join(folder.path, 'né w/link'))]).toEqual([
    'b\n',
    '../script',
  ]);
});

test("a person's edit of a touched file is built on, by a worker that never saw the folder before it", async () => {
  const folder = await folderProject({ list: 'one\n', other: 'x\n' });
  const steps = [
    { key: 'list', run: 'echo plan >> list', reads: [] },
    { key: 'other', run: 'echo plan >> other', reads: [] },
  ];
  const { plan } = await world.given({ on: folder.on, steps });
  folder.write({ list: 'one\nmine\n' });
  await world.stopWorkers();
  rmSync(join(world.home, 'workers'), { recursive: true });
  await world.startWorker();

  const view = await plan.approve();
  expect([standing(view), byKey(view, 'runs'), folder.read('list')]).toEqual([
    'apply',
    { list: 2, other: 1 },
    'one\nmine\n',
  ]);
  expect((await plan.log()).map(({ body }) => body)).toContainEqual(
    expect.stringContaining('list changed since the checks ran'),
  );
  await plan.approve();
  expect(folder.read('list')).toBe('one\nmine\nplan\n');
});

test("the folder's ignore rules hold inside a repository in it, and a folder whose file is renamed stays private", async () => {
  const folder = await folderProject({ '.gitignore': '.env\n' });
  const inner = makeRepository(folder.path, { '.env': 'SECRET=1', 'private/old': '' });
  chmodSync(join(inner.path, 'private'), 0o700);
  const steps = [{ key: 'work', run: 'cd repo-* && test ! -e .env && mv private/old private/new' }];
  expect(standing((await world.given({ on: folder.on, profile: 'full-auto', steps })).view)).toBe(
    'applied',
  );
  expect([inner.read('private/new'), statSync(join(inner.path, 'private')).mode & 0o777]).toEqual([
    '',
    0o700,
  ]);
});

test('a file that the plan could not see is never overwritten', async () => {
  const folder = await folderProject({ '.gitignore': '.env\n', '.env': 'mine' });
  const { view } = await world.given({
    on: folder.on,
    profile: 'full-auto',
    steps: [{ key: 'work', run: 'rm .gitignore; touch .env' }],
  });
  expect([standing(view), folder.read('.env'), folder.names()]).toEqual([
    'errored: dirty_folder',
    'mine',
    ['.env', '.gitignore'],
  ]);
});

test('children are merged file by file, so of two that edit one file the second is redone', async () => {
  const folder = await folderProject({ list: 'top\n\n\n\n\nbottom\n' });
  const children = [];
  for (const key of ['top', 'bottom']) {
    const steps = [
      { key: 'edit', run: `sed -i s/${key}/${key.toUpperCase()}/ list; echo same > both` },
    ];
    children.push({ key, action: (await world.action({ steps })).name });
  }
  const { plan } = await world.given({
    on: folder.on,
    profile: 'full-auto',
    steps: [{ key: 'all', children }],
  });
  expect(folder.read('list')).toBe('TOP\n\n\n\n\nBOTTOM\n');
  expect((await plan.log()).find(({ title }) => title.includes('conflicts')).body).toBe(
    'Its changes to list conflict with those of a sibling.',
  );
});

test('a folder that is missing is named, and resume goes on once it is back', async () => {
  const folder = await folderProject({ a: '' });
  const { plan } = await world.given({ on: folder.on, steps: [{ key: 'work', run: 'touch b' }] });
  renameSync(folder.path, `${folder.path}.away`);
  expect((await plan.approve()).error.message).toContain(
    `Cannot use the resource "app" at ${folder.path}: the folder is not there`,
  );
  renameSync(`${folder.path}.away`, folder.path);
  expect([standing(await plan.resume()), folder.names()]).toEqual(['applied', ['a', 'b']]);
});

test('if a person writes a touched file while a crashed Apply is half done, the rest is taken back', async () => {
  const folder = await folderProject({ a: 'old\n', b: 'old\n' }, {}, crashing);
  const steps = [{ key: 'work', run: 'echo plan | tee -a a b' }];
  const { plan } = await crashing.crashAt('between_files', async () => {
    const scene = await crashing.given({ on: folder.on, steps });
    await crashing.api.plans.approve({ plan: scene.plan.id });
    return scene;
  });
  folder.write({ b: 'mine\n' });
  await crashing.startWorker();
  expect(standing(await plan.settled())).toBe('apply');
  expect([folder.names(), folder.read('a'), folder.read('b')]).toEqual([
    ['a', 'b'],
    'old\n',
    'mine\n',
  ]);
});

test('beside a repository, a folder and an empty one each have their place, setup and checks', async () => {
  const repository = makeRepository(world.folder, { '.gitignore': 'built\n', source: 'text\n' });
  const [site, empty] = [
    makeDirectory(world, { index: '' }, { name: 'site' }),
    makeDirectory(world, {}, { name: 'out' }),
  ];
  mkdirSync(join(site.path, 'hollow'));
  const checks = [
    {
      name: 'clean',
      run: 'test -e built && test "$(git status --porcelain)" = "?? new" && git log --oneline | grep person',
    },
  ];
  const on = await world.projectOf([
    { name: 'app', type: 'git-checkout', location: repository.path, setup: 'touch built', checks },
    site.resource,
    empty.resource,
  ]);

  const stray = await world.given({ on, steps: [{ key: 'work', run: 'touch stray' }] });
  expect(stray.view.error.message).toContain(
    'stray is no file of any resource. Files belong in one of the folders app, site, out',
  );
  const { view } = await world.given({
    on,
    profile: 'full-auto',
    steps: [{ key: 'work', run: 'cp app/source out/; touch app/new' }],
  });
  expect(view.results.map(({ status }) => status)).toEqual(['landed', 'unchanged', 'landed']);
  expect([readdirSync(empty.path), Object.keys(repository.committed())]).toEqual([
    ['source'],
    ['.gitignore', 'new', 'source'],
  ]);
});
