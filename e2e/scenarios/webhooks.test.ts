import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { startReceiver } from '../support/receiver';
import { format } from './support/correctable';
import { eventually } from './support/plan';
import { ORIGIN, useWorld } from './support/world';

const world = useWorld({ workers: 2 });

async function hook(fields = {}, respond?) {
  const receiver = await startReceiver(respond);
  const name = world.name('hook');
  const { secret } = await world.api.webhooks.create({ name, url: receiver.url, ...fields });
  onTestFinished(async () => {
    await world.api.webhooks.remove({ name });
    receiver.stop();
  });
  const log = async () => (await world.api.webhooks.deliveries({ name })).deliveries.toReversed();
  const until = (expected) =>
    eventually(async () => expect(await log()).toMatchObject(expected), 100);
  return { name, secret, receiver, log, until };
}

const answering =
  (status: number, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end('Said no');

async function anEvent() {
  await world.api.freeze.start({ reason: 'An event' });
  await world.api.freeze.lift();
}

test('two workers deliver each event once, signed, and nothing of a dry run or a refusal', async () => {
  const [project, elsewhere] = [await world.project(), await world.project()];
  const { secret, receiver, until } = await hook({ projects: [project.name] });
  const other = await hook({ projects: [elsewhere.name] });
  const { plan } = await world.given({ on: project, steps: [format] });
  await plan.preview('format', { choose: 'biome' });
  await expect(plan.approve({ expect: 'stale' })).rejects.toThrow();
  await plan.approve();

  const types = ['plan.started', 'plan.waiting', 'plan.approved', 'plan.applied'];
  await until(types.map((event) => ({ event, status: 'delivered', attempts: [{ status: 200 }] })));
  const events = receiver.requests.map(({ body, headers }) =>
    new Webhook(secret).verify(body, headers),
  );
  expect(events.map(({ type }) => type).sort()).toEqual(types.toSorted());
  expect(events.find(({ type }) => type === 'plan.applied').data).toMatchObject({
    url: `${ORIGIN}/plans/${plan.id}`,
    plan: { plan_id: plan.id, results: [{ commit: project.repository.git('rev-parse', 'HEAD') }] },
  });
  expect(await other.log()).toEqual([]);
});

test("in Slack's format a comment can neither link nor call the channel", async () => {
  const { receiver, until } = await hook({ format: 'slack', events: ['comment.added'] });
  const { plan } = await world.given({ steps: [format], action: { short_description: 'A > B' } });
  const body = '<!channel> & <https://example.com|this>\n@here';
  const { url } = await world.api.threads.create({ plan: plan.id, body });
  await until([{ status: 'delivered' }]);
  const [link, , ...quoted] = JSON.parse(receiver.requests[0].body).text.split('\n');
  expect(link).toContain(`<${url}|A &gt; B`);
  expect(quoted).toEqual([
    '> &lt;!channel&gt; &amp; &lt;https://example.com|this&gt;',
    '> @\u200bhere',
  ]);
});

test('a failure is retried ever later under one id, then given up, and can be redelivered', async () => {
  const { name, receiver, log, until } = await hook({ events: ['freeze.lifted'] }, answering(500));
  await anEvent();
  const waits = [];
  for (let tries = 1; tries < 8; tries++) {
    await until([{ status: 'pending', attempts: { length: tries } }]);
    const [{ next_attempt_at, attempts }] = await log();
    waits.push(Math.floor((Date.parse(next_attempt_at) - Date.parse(attempts.at(-1).at)) / 60_000));
    await world.pool.query(
      'UPDATE webhook_deliveries SET due_at = now() WHERE failures = $1 AND due_at > now() AND epoch = failures',
      [tries],
    );
  }
  expect(waits).toEqual([0, 1, 5, 30, 120, 300, 600]);
  await until([{ status: 'failed', next_attempt_at: null }]);
  const [{ delivery_id, attempts }] = await log();
  expect(attempts[0]).toMatchObject({ status: 500, detail: 'Said no' });

  receiver.respond = answering(204);
  const { secret } = await world.api.webhooks.rotate({ name });
  await world.api.webhooks.redeliver({ name, delivery: delivery_id.slice(-8) });
  await until([{ status: 'delivered' }]);
  expect(receiver.requests.map(({ headers }) => headers['webhook-id'])).toEqual(
    Array(9).fill(delivery_id),
  );
  const { body, headers } = receiver.requests.at(-1);
  expect(new Webhook(secret).verify(body, headers).type).toBe('freeze.lifted');
});

test('no redirect is followed, and a receiver that hangs times out and delays no other', async () => {
  const hung = await hook({}, () => {});
  const moved = await hook({}, answering(307, { location: '/elsewhere' }));
  await world.api.webhooks.ping({ name: hung.name });
  await eventually(() => expect(hung.receiver.requests).toHaveLength(1));
  await world.api.webhooks.ping({ name: moved.name });
  await moved.until([{ status: 'failed', attempts: [{ status: 307 }] }]);
  expect(moved.receiver.requests).toHaveLength(1);
  await hung.until([
    { status: 'failed', attempts: [{ status: null, detail: 'No response in 10 s.' }] },
  ]);
});

test('the secret is shown once, bad fields are refused, and the audit has only the host', async () => {
  const { name, secret, receiver, log } = await hook();
  const { webhooks, audit } = world.api;
  for (const fields of [
    { url: 'not an address' },
    { url: receiver.url.replace('http', 'ftp') },
    { url: receiver.url.replace('//', '//user:word@') },
    { events: ['plan.exploded'] },
  ]) {
    await expect(webhooks.update({ name, ...fields })).rejects.toMatchObject({ status: 400 });
  }
  await expect(webhooks.update({ name, projects: ['absent'] })).rejects.toMatchObject({
    status: 404,
  });
  await expect(webhooks.create({ name, url: receiver.url })).rejects.toMatchObject({ status: 409 });
  const paused = await webhooks.update({ name, enabled: false, version: 1 });
  await expect(webhooks.update({ name, format: 'slack', version: 1 })).rejects.toMatchObject({
    status: 409,
  });
  await anEvent();
  expect(await log()).toEqual([]);

  const trail = JSON.stringify(await audit.list({}));
  expect(JSON.stringify([paused, await webhooks.list()]) + trail).not.toContain(secret);
  expect(trail).toContain(new URL(receiver.url).host);
  expect(trail).not.toContain('private-path');
});
