import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runAgents } from '../support/product';
import { actionFile, git, productForFile, projectFile, repository, writeFiles } from './fixtures';

const { product, scratch } = productForFile();

const unborn = writeFiles(join(scratch, 'unborn'), {});
git(unborn, 'init');
const files = writeFiles(join(scratch, 'files'), {
  'broken.yaml': 'name: [oops\n',
  'misspelt.yaml': 'name: a\ndefinition_of_done: x\nstrategy_actor: a\nexecution_actr: a\n',
  'fenced.yaml': '```yaml\nname: a\n```\n',
  'pasted.yaml': 'name: a\rdefinition_of_done:\u00A0x\rstrategy_actor: a\r',
  'undone.yaml': { ...actionFile('a', 'sample/renamer'), definition_of_done: undefined },
  'stranger.yaml': actionFile('a', 'nobody'),
  'plain.yaml': projectFile('a', '.'),
  'unborn.yaml': projectFile('a', unborn),
});
const release = ['plan', 'use', 'sample/release', 'sample', '--arg'];

function run(args, env = {}) {
  return runAgents(product.home, args, { cwd: files, env });
}

test.concurrent.for([
  [1, /broken.yaml, line \d: Not valid YAML/, ['action', 'create', '-f', 'broken.yaml']],
  [1, /line 4: Unknown key .* "execution_actor"/, ['action', 'create', '-f', 'misspelt.yaml']],
  [1, /line 1: Remove the ``` lines/, ['action', 'create', '-f', 'fenced.yaml']],
  [1, /line 2: This line has a no-break space/, ['action', 'create', '-f', 'pasted.yaml']],
  [1, /definition_of_done is required/, ['action', 'create', '-f', 'undone.yaml']],
  [1, /no actor .*local\/nobody/, ['action', 'create', '-f', 'stranger.yaml']],
  [1, /"gone.yaml" does not exist/, ['action', 'create', '-f', 'gone.yaml']],
  [1, /not in a git repository/, ['project', 'create', '-f', 'plain.yaml']],
  [1, /no commits/, ['project', 'create', '-f', 'unborn.yaml']],
  [1, /"bump" must be .*patch, minor, major/, [...release, 'bump=huge']],
  [1, /Did you mean "bump"/, [...release, 'bmp=patch']],
  [1, /^ValidationError: plan_id must not be empty$/, ['plan', 'resume', '']],
  [1, /no plan/i, ['plan', 'status', 'ZZZZZZZZ']],
  [1, /not in a git repository/, ['do', 'Tidy up']],
  [1, /Did you mean "plan.concurrency"/, ['config', 'get', 'plan.concurency']],
  [2, /NAME=VALUE/, [...release, 'bump']],
  [2, /unknown command 'strategize'/, ['plan', 'strategize', 'X']],
  [2, /--timeout .* must be a number/, ['plan', 'wait', 'X', '--timeout', 'soon']],
])('exits %i with %s', async ([exitCode, message, args], { expect }) => {
  const result = await run(args);
  expect(result.stderr).toMatch(message);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect(result).toMatchObject({ exitCode, stdout: '' });
});

test('none of that stored anything', async () => {
  const { actions } = await product.json('action', 'list');
  expect(actions.map(({ name }) => name)).not.toContain('local/a');
  expect((await product.json('project', 'list')).projects).toHaveLength(1);
  expect(await product.json('plan', 'list')).toEqual({ plans: [], next_cursor: null });
});

test.each([
  [1, 'not_found', ['action', 'show', 'nothing']],
  [2, 'usage', ['plan', 'status']],
  [2, 'usage', ['plan']],
])('with --json, exit %i comes with one %s error', async (exitCode, code, args) => {
  const result = await run([...args, '--json']);
  const text = expect.any(String);
  expect(JSON.parse(result.stdout)).toEqual({
    error: { code, message: text, summary: text, next: expect.any(Array) },
  });
  expect(result.exitCode).toBe(exitCode);
});

test('sync stores all of a folder or none of it', async () => {
  const folder = writeFiles(join(scratch, 'synced'), {
    'project.yaml': projectFile('synced', repository(join(scratch, 'repository'))),
    'action.yaml': actionFile('synced', 'synced'),
  });
  expect((await run(['sync', folder])).exitCode).toBe(1);
  writeFiles(folder, {
    'actor.yml': { name: 'synced', kind: 'playbook', steps: [{ key: 'a', run: 'true' }] },
  });
  expect((await run(['sync', folder, '--dry-run'])).stdout).toMatch(
    /actor +local\/synced +created/,
  );
  expect((await run(['project', 'show', 'synced'])).exitCode).toBe(1);

  await product.json('sync', folder);
  const { stdout: shown } = await run(['action', 'show', 'synced']);
  const input = shown.replace(
    'definition_of_done: It is done',
    'definition_of_done: It is well done',
  );
  await runAgents(product.home, ['action', 'update', '-f', '-'], { input });
  const archived = await product.json('action', 'archive', 'synced');
  expect(archived).toMatchObject({ definition_of_done: 'It is well done', state: 'archived' });
});

test('settings and invariants read back as they were set', async () => {
  await product.json('config', 'set', 'plan.max_child_depth', '3');
  expect((await run(['config', 'get', 'plan.max-child-depth'])).stdout).toBe('3');
  await product.json('invariant', 'add', 'Be kind', '--project', 'sample', '--protected', 'a/**');
  expect((await run(['invariant', 'list'])).stdout).toMatch(/local\/sample +Be kind +protects a/);
  expect((await product.json('invariant', 'remove', 'Be kind', '--project', 'sample')).scope).toBe(
    'project',
  );
});

test('nothing but the health probe is open without credentials', async () => {
  const status = async (path, headers = {}) =>
    (await fetch(product.url + path, { headers })).status;
  expect(await status('/api/health')).toBe(200);
  for (const path of ['plans', 'events', 'settings', 'openapi.json']) {
    expect(await status(`/api/v1/${path}`), path).toBe(401);
  }
  expect((await run(['plan', 'list'], { COPPICE_TOKEN: 'wrong' })).stderr).toContain(
    'refused COPPICE_TOKEN',
  );

  const elsewhere = { COPPICE_HOME: join(scratch, 'other-home'), COPPICE_URL: product.url };
  expect((await run(['plan', 'list'], elsewhere)).stderr).toContain('Set COPPICE_TOKEN');
  expect(
    (await run(['plan', 'list'], { ...elsewhere, COPPICE_TOKEN: product.token })).exitCode,
  ).toBe(0);
});

test('a sign-in link works once', async () => {
  const { url } = await product.json('open');
  const cookieFrom = async () =>
    (await fetch(url, { redirect: 'manual' })).headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; ');
  const plans = async (cookie) =>
    (await fetch(`${product.url}/api/v1/plans`, { headers: { cookie } })).status;
  expect(await plans(await cookieFrom())).toBe(200);
  expect(await plans(await cookieFrom())).toBe(401);
});
