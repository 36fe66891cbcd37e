import { existsSync, mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { read, run, step, write } from '../support/model-server';
import { startReceiver } from '../support/receiver';
import { eventually, standing } from './support/plan';
import { useWorld } from './support/world';

// A worker enforces retention as it starts, so each test starts one when its scene is set.
const world = useWorld({ workers: 0 });
afterEach(() => world.stopWorkers());

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

function talkativePlan(profile: string) {
  const steps = { a: [read('notes'), run("printf 'LOUD\\0' | tr A-Z a-z"), write('a', 'A\n')] };
  return world.given({
    profile,
    files: { notes: 'private words\n' },
    model: { strategy: [step('a')], steps },
  });
}

async function journalOf(plan) {
  const { rows } = await world.pool.query('SELECT * FROM journal WHERE plan_id = $1 ORDER BY seq', [
    plan.id,
  ]);
  return JSON.stringify(rows);
}

test('an old plan loses its prompts and outputs, and keeps its decisions, changes and cost', async () => {
  await world.startWorker();
  const { plan: old, view } = await talkativePlan('full-auto');
  const { plan: recent } = await talkativePlan('full-auto');
  const { plan: open } = await talkativePlan('trusted');
  const record = async () => [await old.tree(), await old.diff(), (await old.log()).length];
  const before = await record();
  const age = 'UPDATE plans SET completed_at = $2 WHERE plan_id = $1';
  for (const [plan, days] of [
    [old, 31],
    [recent, 29],
    [open, 31],
  ])
    await world.pool.query(age, [plan.id, daysAgo(days)]);

  await world.setForTest('retention.journal-days', 30);
  await Promise.all([world.startWorker(), world.startWorker()]);
  const pruned = await old.until((it) => it.journal_pruned_at);

  expect(await journalOf(old)).not.toMatch(/private words|loud/);
  expect(await record()).toEqual(before);
  expect(pruned.usage).toEqual(view.usage);
  for (const plan of [recent, open]) expect(await journalOf(plan)).toMatch(/private words.*loud/);
  const { entries } = await world.api.audit.list({ event: 'plan.pruned' });
  expect(entries.map(({ subject }) => subject)).toEqual([old.id]);
  expect(standing(await open.approve())).toBe('applied');
});

test("the output that an old plan's error quoted is pruned too", async () => {
  await world.startWorker();
  const { plan } = await world.given({
    steps: [{ key: 'a', run: 'echo LOUD | tr A-Z a-z; false' }],
  });
  await plan.cancel();
  await world.pool.query('UPDATE plans SET completed_at = $2 WHERE plan_id = $1', [
    plan.id,
    daysAgo(31),
  ]);
  await world.setForTest('retention.journal-days', 30);
  await world.startWorker();
  await plan.until((it) => it.journal_pruned_at);

  expect(await journalOf(plan)).toContain('its changes were not kept');
  expect(await journalOf(plan)).not.toContain('loud');
});

test('unused mirrors and the folders of vanished workers go, and a waiting plan still lands', async () => {
  await world.startWorker();
  const { plan } = await world.given({ steps: [{ key: 'a', run: 'touch a' }] });
  await world.stopWorkers();
  const workers = join(world.home, 'workers');
  const mirrors = () =>
    readdirSync(workers, { recursive: true }).filter((it) => /^[^/]+\/mirrors\/[^/]+$/.test(it));
  expect(mirrors()).not.toEqual([]);
  for (const name of ['gone-1', 'resting-1']) mkdirSync(join(workers, name));
  const age = (path: string, days: number) =>
    utimesSync(join(workers, path), daysAgo(days), daysAgo(days));
  for (const path of [...mirrors(), 'gone-1']) age(path, 15);
  age('resting-1', 13);

  await world.startWorker();
  await eventually(() => expect(existsSync(join(workers, 'gone-1'))).toBe(false));
  await eventually(() => expect(mirrors()).toEqual([]));
  expect(existsSync(join(workers, 'resting-1'))).toBe(true);
  expect(standing(await plan.approve())).toBe('applied');
});

test('the log of a webhook keeps thirty days', async () => {
  await world.startWorker();
  const receiver = await startReceiver();
  onTestFinished(() => receiver.stop());
  const name = world.name('hook');
  await world.api.webhooks.create({ name, url: receiver.url, events: ['plan.applied'] });
  for (const key of ['a', 'b'])
    await world.given({ profile: 'full-auto', steps: [{ key, run: 'touch a' }] });
  const log = async () => (await world.api.webhooks.deliveries({ name })).deliveries;
  await eventually(async () =>
    expect((await log()).map(({ status }) => status)).toEqual(['delivered', 'delivered']),
  );
  const [newer, older] = (await log()).map(({ delivery_id }) => delivery_id);
  const age = 'UPDATE webhook_deliveries SET created_at = $2 WHERE delivery_id = $1';
  await world.pool.query(age, [older, daysAgo(31)]);
  await world.pool.query(age, [newer, daysAgo(29)]);

  await world.startWorker();
  await eventually(async () => expect(await log()).toMatchObject([{ delivery_id: newer }]));
});
