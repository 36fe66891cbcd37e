import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { probePort } from '../../apps/cli/src/launcher/ports';
import { startCluster } from '../../apps/cli/src/launcher/postgres';
import { printed, runAgents, temporaryFolder } from '../support/product';
import { startRedis } from '../support/redis';
import { git, playbookProject } from './fixtures';

// A web server, a worker and a CLI that share no folder, as in containers.

const TOKEN = 'a-token-that-the-operator-chose-0123456789';
const scratch = temporaryFolder();
const databaseHome = join(scratch, 'database');
const logs = { web: '', worker: '' };
const running = [];
let [cluster, redis, webUrl, workerUrl] = [];

async function serve(name: string, args: string[], ready: RegExp) {
  const env = {
    COPPICE_DATABASE_URL: cluster.url,
    COPPICE_REDIS_URL: redis.url,
    COPPICE_OWNER_TOKEN: TOKEN,
    COPPICE_LOGS: 'stdout',
    COPPICE_RATE_LIMIT: '300',
  };
  const service = runAgents(join(scratch, name), args, { env });
  running.push(service);
  service.stdout.on('data', (part) => {
    logs[name] += part;
  });
  return ready.exec(await printed(service, ready));
}

const client = {
  async json(...words: string[]) {
    const env = { COPPICE_URL: webUrl, COPPICE_TOKEN: TOKEN };
    const { stdout } = await runAgents(join(scratch, 'laptop'), [...words, '--json'], { env });
    return JSON.parse(stdout);
  },
};
const get = (url: string, token = TOKEN) =>
  fetch(url, { headers: { authorization: `Bearer ${token}` } });
const statuses = (probe: string) =>
  Promise.all(
    [`${webUrl}/api`, workerUrl].map(async (url) => (await fetch(`${url}/health/${probe}`)).status),
  );

beforeAll(async () => {
  mkdirSync(databaseHome);
  [cluster, redis] = await Promise.all([startCluster(databaseHome), startRedis()]);
  const up = ['up', '--port', '0', '--no-worker', '--no-sample'];
  [, webUrl] = await serve('web', up, /Ready at ([^"]+)"/);
  const port = await probePort(0, '127.0.0.1');
  workerUrl = `http://127.0.0.1:${port}`;
  await serve('worker', ['worker', '--port', String(port)], /Worker ready/);
});

afterAll(async () => {
  for (const service of running) service.kill('SIGTERM');
  await Promise.all(running);
  await Promise.all([cluster?.stop(), redis?.stop()]);
  rmSync(scratch, { recursive: true, force: true });
});

test('a plan lands through outside PostgreSQL and Redis, and shows in metrics and logs', async () => {
  const folder = await playbookProject(client, scratch, 'hush', [{ key: 'a', run: 'touch a' }]);
  const plan = await client.json('plan', 'use', 'hush', 'hush', '--profile', 'full-auto', '--wait');
  expect([plan.state, git(folder, 'ls-files', 'a')]).toEqual(['applied', 'a']);
  expect(await client.json('workers')).toMatchObject({
    queue: 'redis',
    due: 0,
    workers: [{ slots: 12, plans: [] }],
  });

  expect((await fetch(`${webUrl}/api/metrics`)).status).toBe(401);
  const web = await (await get(`${webUrl}/api/metrics`)).text();
  const worker = await (await fetch(`${workerUrl}/metrics`)).text();
  expect(web).toMatch(/^coppice_plans\{state="applied"\} 1$/m);
  expect(web).toMatch(/^coppice_workers 1$/m);
  expect(web).toMatch(/^coppice_http_request_duration_seconds_count\{route="plans.use".* 1$/m);
  expect(worker).toMatch(/^coppice_worker_job_duration_seconds_count\{phase="execute".* 1$/m);
  expect(web + worker).not.toContain('hush');

  const lines = (logs.web + logs.worker).trim().split('\n');
  const records = lines.map((line) => JSON.parse(line));
  expect(records).toContainEqual(
    expect.objectContaining({ service: 'worker', plan: plan.plan_id, phase: 'apply' }),
  );
  expect(records.filter(({ level, time, service }) => !(level && time && service))).toEqual([]);
  for (const secret of [TOKEN, new URL(cluster.url).password])
    expect(lines.join()).not.toContain(secret);
});

test('an account that asks too often is told when to come back, and others are served', async () => {
  const { token } = await client.json('token', 'create', 'eager', '--ci', '--role', 'viewer');
  const ask = (given?: string) => get(`${webUrl}/api/v1/workers`, given);
  // Twice the limit and one more, in case a minute ends on the way.
  const answers = await Promise.all(Array.from({ length: 601 }, () => ask(token)));
  const refused = answers.filter(({ status }) => status === 429);
  expect(answers.length - refused.length).toBeGreaterThanOrEqual(300);
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await refused[0].json()).error.code).toBe('rate_limited');
  expect((await ask()).status).toBe(200);
});

test('without the database both stay alive and neither is ready, until it is back', async () => {
  expect(await statuses('ready')).toEqual([200, 200]);
  await cluster.stop();
  expect([await statuses('live'), await statuses('ready')]).toEqual([
    [200, 200],
    [503, 503],
  ]);
  cluster = await startCluster(databaseHome);
  await vi.waitFor(async () => expect(await statuses('ready')).toEqual([200, 200]), 60_000);
  const plan = await client.json('plan', 'use', 'hush', 'hush', '--wait');
  expect(plan.waiting.gate).toBe('execute');
});

test.each([
  ['COPPICE_LOGS', 'syslog', /COPPICE_LOGS must be files or stdout/],
  ['COPPICE_OWNER_TOKEN', 'short-secret', /^(?!.*short-secret).*must be 32 to 256 characters/s],
  ['COPPICE_DATABASE_URL', 'localhost:5432', /must be a URL that starts with postgresql/],
])('a wrong %s is named before anything starts', async (name, value, message) => {
  const env = { [name]: value };
  const { stderr, exitCode } = await runAgents(join(scratch, 'wrong'), ['up'], { env });
  expect([stderr, exitCode]).toEqual([expect.stringMatching(message), 1]);
});
