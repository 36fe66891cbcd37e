import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { startServices } from '../../apps/web/src/server/services';
import { run, script, step } from '../support/model-server';
import { startReceiver } from '../support/receiver';
import { eventually, standing } from './support/plan';
import { ORIGIN, startWorld, useWorld } from './support/world';

const world = useWorld({ env: { BOTH: 'from the environment' } });
const set = (name: string, value: string) => world.api.secrets.set({ name, value });
const dump = () =>
  execFileSync('pg_dump', [world.databaseUrl], { encoding: 'utf8', maxBuffer: 1e9 });
const keyFile = () => join(world.home, 'secret-key');

/** Another web server on the same data. */
async function restart() {
  const services = await startServices({
    COPPICE_HOME: world.home,
    COPPICE_DATABASE_URL: world.databaseUrl,
    COPPICE_PUBLIC_URL: ORIGIN,
    COPPICE_AUTH_SECRET: 'any',
  });
  await services.close();
}

test('a running worker uses a secret as soon as it is stored or replaced, and no record holds it', async () => {
  const keys = [];
  const answer = script({
    strategy: [step('a')],
    steps: { a: [run('echo "$NPM_TOKEN"; test "$BOTH" = "from the environment"')] },
  });
  const { plan, view, model } = await world.given({
    project: { secrets: ['NPM_TOKEN', 'BOTH'] },
    actor: { api_key_env: 'MODEL_KEY' },
    model: (request, { authorization }) => {
      keys.push(authorization);
      return authorization.includes('first') ? { status: 401 } : answer(request);
    },
  });
  expect(view.error).toMatchObject({
    code: 'missing_api_key',
    next: [{ do: 'set_secret', name: 'MODEL_KEY' }],
  });
  expect((await world.api.secrets.list()).missing.map(({ name }) => name)).toEqual([
    'NPM_TOKEN',
    'BOTH',
    'MODEL_KEY',
  ]);

  await set('MODEL_KEY', '\uFEFFthe-first-key\r\n');
  await set('NPM_TOKEN', 'value-of-the-token');
  await set('BOTH', 'value-that-is-stored');
  expect((await plan.resume()).error.message).toContain('Replace the stored secret MODEL_KEY');
  await set('MODEL_KEY', 'the-second-key');
  await plan.resume();

  expect([...new Set(keys)]).toEqual(['Bearer the-first-key', 'Bearer the-second-key']);
  expect((await plan.calls()).map(({ body }) => body)).toContain(
    '[secret NPM_TOKEN]\n[The command succeeded.]',
  );
  const { secrets } = await world.api.secrets.list();
  expect(secrets[1]).toMatchObject({
    name: 'MODEL_KEY',
    used_by: [expect.stringMatching(/^actor /)],
  });
  const { entries } = await world.api.audit.list({});
  expect(entries.map(({ summary }) => summary)).toContain('Replaced the secret MODEL_KEY');
  const everything =
    dump() + JSON.stringify([secrets, model.requests, await world.api.configuration.export()]);
  for (const value of [
    'the-first-key',
    'the-second-key',
    'value-of-the-token',
    readFileSync(keyFile(), 'utf8').trim(),
  ])
    expect(everything).not.toContain(value);
  expect(statSync(keyFile()).mode & 0o777).toBe(0o600);
});

test.each([
  ['sk-a-value-in-place-of-a-name', 'x', 'must be the name of an environment variable'],
  ['EMPTY', ' \n', 'must not be empty'],
  ['UTF16', 'k\0e\0y\0', 'Save it as UTF-8'],
  ['LONG', 'x'.repeat(30_001), 'at most 30000'],
])('%s is refused', async (name, value, message) => {
  await expect(set(name, value)).rejects.toThrow(message);
});

test('a value that was moved to another name does not open', async () => {
  await set('MOVED', 'anything');
  await world.pool.query(
    "UPDATE secrets SET sealed = (SELECT sealed FROM secrets WHERE name = 'MODEL_KEY') WHERE name = 'MOVED'",
  );
  const { view } = await world.given({
    project: { secrets: ['MOVED'] },
    steps: [{ key: 'a', run: 'true' }],
  });
  expect(view.error.message).toContain('the secret MOVED is damaged');
  await world.api.secrets.remove({ name: 'MOVED' });
});

test('a webhook that a release stored in clear is encrypted at the next start, and answers and signs as before', async () => {
  const receiver = await startReceiver();
  onTestFinished(() => receiver.stop());
  const secret = `whsec_${btoa('a secret of thirty-two characters')}`;
  await world.pool.query(
    "INSERT INTO webhooks (webhook_id, name, url, format, events, projects, secret) VALUES ('01OLD', 'old', $1, 'json', '{freeze.started}', '{}', $2)",
    [receiver.url, secret],
  );
  const before = await world.api.webhooks.list();
  await restart();

  expect(await world.api.webhooks.list()).toEqual(before);
  for (const text of [secret, 'private-path']) expect(dump()).not.toContain(text);
  await world.api.webhooks.ping({ name: 'old' });
  const [{ body, headers }] = await eventually(() =>
    receiver.requests[0] ? receiver.requests : expect.unreachable(),
  );
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'ping' });
});

test('a missing key is told of, destroys nothing, and all works again once it is back', async () => {
  const stored = async () =>
    (await world.pool.query('SELECT sealed FROM secrets UNION SELECT url FROM webhooks ORDER BY 1'))
      .rows;
  const before = await stored();
  renameSync(keyFile(), `${keyFile()}.aside`);
  await restart();

  const missing = `${keyFile()} is missing`;
  expect((await world.api.secrets.list()).key_problem).toContain(missing);
  await expect(set('NPM_TOKEN', 'another')).rejects.toThrow(missing);
  expect((await world.api.webhooks.list()).webhooks[0].url).toContain('key that encrypted it');
  const { plan, view } = await world.given({
    project: { secrets: ['NPM_TOKEN'] },
    steps: [{ key: 'a', run: 'touch a' }],
  });
  expect(view.error).toMatchObject({
    code: 'missing_secret_key',
    message: expect.stringContaining(missing),
  });
  expect([existsSync(keyFile()), await stored()]).toEqual([false, before]);

  renameSync(`${keyFile()}.aside`, keyFile());
  expect(standing(await plan.resume())).toBe('apply');
});

test('a new key that is given does not hide the one in the data folder', async () => {
  await world.stopWorkers();
  await world.startWorker({ COPPICE_SECRET_KEY: 'another-key-made-after-the-first-start-of-all' });
  expect((await world.api.workers.list()).workers).toMatchObject([{ secrets_problem: null }]);
});

test('a worker with another data folder says that it lacks the key, and serves once it is given it', async () => {
  await world.stopWorkers();
  const COPPICE_HOME = join(world.folder, 'elsewhere');
  mkdirSync(COPPICE_HOME);
  const problems = async () =>
    (await world.api.workers.list()).workers.map((it) => it.secrets_problem);
  await world.startWorker({ COPPICE_HOME });
  expect(await problems()).toEqual([expect.stringContaining('elsewhere/secret-key is missing')]);

  await world.stopWorkers();
  await world.startWorker({ COPPICE_HOME, COPPICE_SECRET_KEY: readFileSync(keyFile(), 'utf8') });
  const { view } = await world.given({
    project: { secrets: ['NPM_TOKEN'] },
    steps: [{ key: 'a', run: 'touch a' }],
  });
  expect([standing(view), await problems()]).toEqual(['apply', [null]]);
});

test('servers that are given their session secret lose nothing with their data folder', async () => {
  const given = { COPPICE_GIVEN_AUTH_SECRET: 'the secret that every server is given' };
  const shared = await startWorld({ workers: 0, env: given });
  onTestFinished(() => shared.stop());
  await shared.api.secrets.set({ name: 'KEPT', value: 'a value' });
  rmSync(join(shared.home, 'secret-key'));
  expect((await shared.api.secrets.list()).key_problem).toBeNull();
});
