import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serveApi, serveSignIn } from '../../apps/web/src/server/http';
import { drive, standing } from './support/plan';
import { ORIGIN, useWorld } from './support/world';

const world = useWorld();
const steps = [{ key: 'a', run: 'touch a' }];
const send = (path: string, init = {}) =>
  serveApi(new Request(`${ORIGIN}/api/v1${path}`, init), world.services);
const bearer = () => ({ authorization: `Bearer ${world.token}` });

test('every route of the OpenAPI document needs credentials', async () => {
  const document = await (await send('/openapi.json', { headers: bearer() })).json();
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path]),
  );
  expect(routes).toEqual(
    expect.arrayContaining([
      ['GET', '/plans'],
      ['GET', '/plans/{plan}'],
      ['GET', '/events'],
    ]),
  );
  for (const [method, path] of [...routes, ['GET', '/openapi.json']]) {
    for (const headers of [{}, { authorization: 'Bearer wrong' }]) {
      expect((await send(path, { method, headers })).status, `${method} ${path}`).toBe(401);
    }
  }
});

test('a sign-in link works once, and its cookie makes changes only from our own pages', async () => {
  const { url } = await world.api.signInLink();
  const visit = () => serveSignIn(new Request(url), world.services);
  const cookie = (await visit()).headers.get('set-cookie').split(';')[0];
  expect((await visit()).headers.get('location')).toContain('/sign-in?error=');
  expect((await send('/plans', { headers: { cookie } })).status).toBe(200);

  const post = async (origin) =>
    (await send('/sign-in-links', { method: 'POST', headers: { cookie, origin } })).status;
  expect([await post(ORIGIN), await post('http://127.0.0.1:3000')]).toEqual([200, 403]);
  const asking = new Request(`${ORIGIN}/api/auth/sign-in/magic-link`, { method: 'POST' });
  expect((await serveSignIn(asking, world.services)).status).toBe(404);
});

test('a malformed or oversized request gets a refusal in the usual form', async () => {
  const post = async (body) =>
    (
      await send('/plans', {
        method: 'POST',
        body,
        headers: { ...bearer(), 'content-type': 'application/json' },
      })
    ).json();
  expect((await post('{')).error.code).toBe('invalid');
  expect((await post('{"action": "a"}')).error).toMatchObject({
    code: 'invalid',
    message: 'project is required.',
  });
  expect((await post(JSON.stringify({ action: 'x'.repeat(9_000_000) }))).error.code).toBe(
    'too_large',
  );
  await expect(world.api.plans.list({ cursor: 'zz' })).rejects.toThrow('cursor');
});

test('a one-off action is used exactly once, and a bad argument does not use it up', async () => {
  const { name: project } = await world.project();
  const { name: action } = await world.action({ steps, action: { reusable: false } });
  await expect(world.api.plans.use({ action, project, args: { stray: 1 } })).rejects.toThrow(
    'no argument "stray"',
  );
  const uses = await Promise.allSettled([1, 2].map(() => world.api.plans.use({ action, project })));
  expect(uses.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(
    (await world.api.actions.list({ archived: true })).actions.map(({ name }) => name),
  ).not.toContain(`local/${action}`);
  const { plans } = await world.api.plans.list({ project });
  expect(standing(await drive(world, plans[0].plan_id).settled())).toBe('execute');
  expect(plans).toHaveLength(1);
});

test('a plan keeps what it started with, and an archived action starts no more', async () => {
  const { plan, view, project } = await world.given({ profile: 'supervised', steps });
  const { strategy_actor } = await world.api.actions.get({ name: view.action });
  await world.define({
    name: strategy_actor,
    kind: 'playbook',
    steps: [{ key: 'other', run: 'touch other' }],
  });
  expect((await world.api.actions.archive({ name: view.action })).state).toBe('archived');
  await expect(world.api.plans.use({ action: view.action, project: project.name })).rejects.toThrow(
    'archived',
  );
  await plan.revert();
  await plan.approve();
  expect(await plan.changed()).toEqual(['a']);
});

test('a key returns the unfinished plan that has it, and lists page and filter', async () => {
  const { name: project } = await world.project();
  const { name: action } = await world.action({ steps });
  const use = async () => (await world.api.plans.use({ action, project, key: 'nightly' })).plan_id;
  const [first, again] = await Promise.all([use(), use()]);
  expect(again).toBe(first);
  await world.api.plans.cancel({ plan: first });
  const second = await use();
  await drive(world, second).settled();

  const ids = async (query) =>
    (await world.api.plans.list({ project, ...query })).plans.map(({ plan_id }) => plan_id);
  expect(await world.api.plans.list({ project, limit: 1 })).toMatchObject({ next_cursor: second });
  expect([
    await ids({ cursor: second }),
    await ids({ waiting: true }),
    await ids({ state: 'cancelled' }),
    await ids({ search: '%' }),
  ]).toEqual([[first], [second], [first], []]);
});

test('a search finds words in any order, anywhere in the goal, and plans can be listed by their end', async () => {
  const { name: project } = await world.project();
  const use = async (fields) => {
    const { name: action } = await world.action({ steps, action: fields });
    return (await world.api.plans.use({ action, project })).plan_id;
  };
  const old = await use({
    short_description: 'Checkout & tax',
    long_description: 'Ändere die Rundung',
  });
  const [middle, young] = [await use({ short_description: 'Tax' }), await use({})];
  const list = (query) => world.api.plans.list({ project, ...query });
  const ids = async (query) => (await list(query)).plans.map(({ plan_id }) => plan_id);
  expect([
    await ids({ search: ' tax  CHECKOUT ' }),
    await ids({ search: 'rundung ändere heckou' }),
    await ids({ search: 'tax absent' }),
    await ids({ search: young.slice(-8) }),
  ]).toEqual([[old], [old], [], [young]]);

  for (const plan of [young, old]) await world.api.plans.cancel({ plan });
  expect(await ids({ order: 'ended' })).toEqual([old, young]);
  await world.api.plans.cancel({ plan: middle });
  const { next_cursor } = await list({ order: 'ended', limit: 2 });
  expect(await ids({ order: 'ended', cursor: next_cursor })).toEqual([young]);
});

test('sync saves all or nothing, and two edits of one version conflict', async () => {
  const good = { name: 'good', extends: 'trusted' };
  const bad = {
    name: 'bad',
    definition_of_done: 'x',
    strategy_actor: 'absent',
    execution_actor: 'absent',
  };
  await expect(world.define(good, bad)).rejects.toThrow(
    /no actor "local\/absent"[\s\S]*Nothing was saved/,
  );
  await expect(world.api.profiles.get({ name: 'good' })).rejects.toMatchObject({ status: 404 });

  await world.define(good);
  const edit = (base) =>
    world.api.profiles.update({ source: `name: good\nextends: ${base}`, version: 1 });
  await edit('manual');
  await expect(edit('full-auto')).rejects.toThrow('changed since you opened it');
});

test('a path that is no usable repository is refused with its cause', async () => {
  const create = (location, more = {}) =>
    world.define({
      name: 'p',
      resources: [{ name: 'a', type: 'git-checkout', location, ...more }],
    });
  const { repository } = await world.project();
  await expect(create(mkdtempSync(join(world.folder, 'plain-')))).rejects.toThrow(
    'is not in a git repository',
  );
  await expect(create(repository.path, { branch: 'mian' })).rejects.toThrow('Did you mean "main"?');
  await expect(create('https://me:pw@127.0.0.1:9/a.git')).rejects.toThrow('must hold no password');
});

test('the event stream starts with sync, tells of changes, and says sync again after losing the database', async () => {
  const events = await world.api.events();
  const next = async (type) => {
    for (;;) {
      const { value } = await events.next();
      if (value.type === type) return value;
    }
  };
  expect((await events.next()).value).toEqual({ type: 'sync' });
  const { plan } = await world.start({ steps });
  await next('definitions');
  expect((await next('plan')).plan_id).toBe(plan.id);
  await world.pool.query(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query = 'LISTEN coppice' AND datname = current_database()",
  );
  expect(await next('sync')).toEqual({ type: 'sync' });
  await events.return();
});

test('settings and global invariants go out and in as one file, all or nothing', async () => {
  const { configuration, invariants, settings } = world.api;
  const original = await configuration.export();
  await configuration.import({
    source: 'settings: {plan.concurrency: "7"}\ninvariants: [Be kind]',
  });
  await invariants.add({ text: 'Be brief', replace: 'Be kind' });
  const changed = await configuration.export();
  expect(changed.source).toMatch(/plan.concurrency: 7[\s\S]*text: Be brief/);
  expect(changed.source).not.toContain('Be kind');

  const bad = 'settings:\n  plan.concurrency: 2\n  actor.default: absent';
  await expect(configuration.import({ source: bad })).rejects.toThrow('line 3: There is no actor');
  await expect(configuration.import({ source: 'settings: {plan.concurency: 2}' })).rejects.toThrow(
    '"plan.concurrency"',
  );
  expect(await configuration.import(changed)).toEqual(changed);
  await configuration.import(original);
  expect((await settings.get({ key: 'plan.concurrency' })).value).toBe(4);
});

test('an argument that nests too deep is refused, and starts no plan', async () => {
  const inputs_schema = { type: 'object', properties: { any: {} } };
  const { name: action } = await world.action({ steps, action: { inputs_schema } });
  const { name: project } = await world.project();
  const args = { any: JSON.parse('['.repeat(100) + ']'.repeat(100)) };
  await expect(world.api.plans.use({ action, project, args })).rejects.toThrow('64 levels deep');
  expect((await world.api.plans.list({ project })).plans).toEqual([]);
});
