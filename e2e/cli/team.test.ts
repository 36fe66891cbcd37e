import { existsSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { printed, runAgents } from '../support/product';
import { productForFile } from './fixtures';

const { product, scratch } = productForFile();
const password = ' spaces count ';

/** The command as it runs on someone's own machine. */
const laptop =
  (name: string) =>
  (words: string, options = {}) =>
    runAgents(join(scratch, name), words.split(' '), options);

test('a person is added, logs in from elsewhere, is held to their role, and is removed', async () => {
  const ada = laptop('ada');
  const create = 'user create ada@example.com --role author --password-stdin'.split(' ');
  await runAgents(product.home, create, { input: `${password}\n` });
  const login = `login ada@example.com --password-stdin --url ${product.url}`;
  expect((await ada(login, { input: password.trim() })).stderr).toContain('password is wrong');
  expect((await ada('login ada@example.com')).exitCode).toBe(2);

  const stored = join(scratch, 'ada', 'login.json');
  const { token } = JSON.parse((await ada(`${login} --json`, { input: password })).stdout);
  expect([token, existsSync(stored)]).toEqual([expect.stringMatching(/^coppice_/), false]);
  expect((await ada(login, { input: password })).stdout).toContain('as ada@example.com, an author');
  expect(statSync(stored).mode & 0o077).toBe(0);

  const refused = await ada('config set plan.concurrency 2 --json');
  expect([refused.exitCode, JSON.parse(refused.stdout).error.code]).toEqual([1, 'forbidden']);
  const otherName = { env: { COPPICE_URL: product.url.replace('127.0.0.1', 'localhost') } };
  expect((await ada('whoami', otherName)).stderr).toContain('Set COPPICE_TOKEN');

  await product.json('user', 'remove', 'ada@example.com', '--reason', '=Left the team');
  expect((await ada('plan list')).stderr).toContain('no longer accepts your login');
  expect((await ada('logout')).stdout).toBe('Logged out.');
  expect((await product.agents('audit', '--event', 'user', '--changes')).stdout).toMatch(
    /Removed ada@example.com\n {2}Why: =Left the team\n {2}- name: ada/,
  );
  const csv = (await product.agents('audit', '--event', 'user.removed', '--format', 'csv')).stdout;
  expect(csv.split('\r\n')[1]).toContain(`"'=Left the team"`);
});

test('login through the browser waits for approval, and logout revokes its token', async () => {
  const own = laptop('owner');
  const waiting = own(`login --url ${product.url}`);
  const [, challenge] = /challenge=(\w+)/.exec(await printed(waiting, /Waiting/));
  await fetch(`${product.url}/api/v1/account/logins`, {
    method: 'POST',
    headers: { authorization: `Bearer ${product.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ challenge }),
  });
  expect((await waiting).stdout).toContain('an admin');
  const names = async () => (await product.json('token', 'list')).tokens.map(({ name }) => name);
  expect(await names()).toEqual(['owner', expect.stringContaining('agents login')]);
  await own('logout');
  expect(await names()).toEqual(['owner']);
});

test('a token for CI is all that is on standard output, and works until it is revoked', async () => {
  const { stdout: token } = await product.agents('token', 'create', 'nightly', '--ci');
  const env = { COPPICE_URL: product.url, COPPICE_TOKEN: token };
  const ci = (words: string) => laptop('ci')(words, { env });
  expect((await ci('project list')).stdout).toContain('local/sample');
  await product.json('project', 'restrict', 'sample');
  expect((await ci('plan use sample/rename sample')).stderr).toContain('There is no project');
  await product.json('token', 'revoke', 'nightly');
  expect((await ci('whoami')).stderr).toContain('refused COPPICE_TOKEN');
});

test('a login on the server itself takes the place of the owner until logout', async () => {
  const here = (words: string, input = '') => runAgents(product.home, words.split(' '), { input });
  await here('user create bo@example.com --role viewer --password-stdin', password);
  await here('login bo@example.com --password-stdin', password);
  await here('password --password-stdin', `${password}\na second one\n`);
  await here('login bo@example.com --password-stdin', 'a second one');
  expect((await product.json('token', 'list')).tokens).toMatchObject([{ user: 'bo@example.com' }]);
  await here('logout');
  expect((await product.json('whoami')).role).toBe('admin');
  expect(
    (await product.json('audit', '--event', 'token.revoked', '--user', 'bo@example.com')).entries,
  ).toHaveLength(2);
});

test('--if-version refuses an edit of what has changed since', async () => {
  const { version } = await product.json('config', 'get', 'budget.usd');
  const set = (usd) => product.agents('config', 'set', 'budget.usd', usd, '--if-version', version);
  expect((await set('5')).exitCode).toBe(0);
  expect((await set('6')).stderr).toContain('has been changed since');
});

test('pages and routes answer only to the names of this server', async () => {
  const status = (path: string, host: string) =>
    new Promise((resolve) =>
      get(product.url + path, { headers: { host } }, (it) => resolve(it.resume().statusCode)),
    );
  for (const [path, usual] of [
    ['/sign-in', 200],
    ['/api/health', 200],
    ['/api/v1/plans', 401],
  ]) {
    const statuses = [await status(path, 'localhost'), await status(path, 'elsewhere.example')];
    expect(statuses, path).toEqual([usual, 403]);
  }
});
