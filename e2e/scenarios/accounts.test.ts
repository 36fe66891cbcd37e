import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serveApi } from '../../apps/web/src/server/http';
import { readUntil, visitor } from './support/visitor';
import { clientOf, ORIGIN, useWorld } from './support/world';

const world = useWorld({ workers: 0 });
const OWNER = 'owner@coppice.invalid';
const password = 'correct horse';
const secretOf = (url: string) => new URL(url).hash.slice(1);
const withToken = (token: string) => clientOf(world.services, token);

async function signedIn(role = 'author') {
  const person = await world.person(role);
  const browser = visitor(world);
  await browser.post('/set-password', { secret: secretOf(person.link), password });
  return { ...person, browser };
}

test('an invitation sets a password once, and there is no other way to sign up', async () => {
  const invited = await world.api.users.create({ email: ' Ada@Example.com ', role: 'Reviewer' });
  expect(invited).toMatchObject({ email: 'ada@example.com', role: 'reviewer', invited: true });
  const [ada, secret] = [visitor(world), secretOf(invited.url)];
  expect(await ada.signIn(invited.email, '')).toBe(401);
  expect((await ada.post('/set-password', { secret, password: 'short' })).status).toBe(400);

  const accept = () => ada.post('/set-password', { secret, password, name: 'Ada L' });
  const tries = await Promise.all([accept(), accept()]);
  expect(tries.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect(await (await ada.send('/api/v1/account')).json()).toMatchObject({ name: 'Ada L' });
  expect(await visitor(world).signIn('ADA@example.com', password)).toBe(200);

  const stranger = { email: 'new@example.com', name: 'New', password };
  for (const path of ['/sign-up/email', '/request-password-reset', '/api-key/create'])
    expect((await visitor(world).post(path, stranger)).status, path).toBe(404);
  await expect(world.api.users.create({ email: invited.email, role: 'admin' })).rejects.toThrow(
    'already has an account',
  );
});

test.each([
  [{ email: 'ada' }, 'must be an email address'],
  [{ email: 'nightly@ci.coppice.invalid' }, 'kept for Coppice'],
  [{ role: 'boss' }, 'role'],
  [{ name: 'Ada\nApproved-by: Bo' }, 'one line'],
  [{ password: 'x'.repeat(129) }, 'at most 128'],
])('a new person with %j is refused', async (fields, message) => {
  const create = world.api.users.create({ email: 'bad@example.com', role: 'viewer', ...fields });
  await expect(create).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(message),
  });
});

test('a link that has expired, or has been replaced, sets nothing', async () => {
  const { id, email, link } = await world.person('viewer');
  const read = async (url) =>
    (await visitor(world).post('/password-link', { secret: secretOf(url) })).status;
  const { url } = await world.api.users.resetPassword({ email });
  expect([await read(link), await read(url)]).toEqual([404, 200]);
  await world.pool.query("UPDATE tickets SET expires_at = '2020-01-01' WHERE user_id = $1", [id]);
  expect(await read(url)).toBe(404);
});

test("an admin's reset ends the password and the sessions, and one's own change ends the others", async () => {
  const { email, browser } = await signedIn();
  const elsewhere = visitor(world);
  await elsewhere.signIn(email, password);
  const change = async (current_password) => {
    const body = { current_password, password: 'a second one' };
    return (await browser.send('/api/v1/account/password', { body })).status;
  };
  expect([await change('a guess'), await change(password)]).toEqual([400, 200]);
  expect([await browser.who(), await elsewhere.who()]).toEqual([email, undefined]);

  await world.api.users.resetPassword({ email, password: 'a third one' });
  expect(await browser.who()).toBeUndefined();
  expect(await browser.signIn(email, 'a second one')).toBe(401);
  expect(await browser.signIn(email, 'a third one')).toBe(200);
});

test('someone whose password is reset is no newcomer, and each link lasts a day', async () => {
  const { email } = await signedIn();
  for (const _ of [1, 2]) {
    const { invited, expires_at } = await world.api.users.resetPassword({ email });
    const hours = Math.round((Date.parse(expires_at) - Date.now()) / 3_600_000);
    expect([invited, hours]).toEqual([false, 24]);
  }
  await world.api.users.remove({ email });
  expect((await world.api.audit.people()).emails).toContain(email);
  expect(await world.api.users.create({ email, role: 'viewer' })).toMatchObject({ invited: true });
});

test('wrong passwords are limited for an account, whatever address they claim to come from', async () => {
  const { email } = await signedIn();
  const from = (n) => visitor(world, { 'x-forwarded-for': `192.0.2.${n}` });
  const tries = await Promise.all(
    Array.from({ length: 14 }, (_, n) =>
      from(n).post(n % 2 ? '/token' : '/sign-in/email', { email, password: 'a guess' }),
    ),
  );
  const statuses = tries.map(({ status }) => status).sort();
  expect(statuses).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
  const right = await from(99).post('/sign-in/email', { email, password });
  expect((await right.json()).error.message).toContain('Try again in 15 minutes');

  await world.pool.query("UPDATE sign_in_tries SET ends_at = '2020-01-01'");
  expect(await from(99).signIn(email, password)).toBe(200);
});

test('they are limited for a client too, and an unknown address is answered like a known one', async () => {
  const { email } = await signedIn();
  const client = visitor(world, { 'x-forwarded-for': '192.0.2.1, 192.0.2.200' });
  const answer = async (email) =>
    (await client.post('/sign-in/email', { email, password: 'a guess' })).json();
  expect(await answer('nobody@example.com')).toEqual(await answer(email));
  await world.pool.query("UPDATE sign_in_tries SET count = 100 WHERE key = 'client 192.0.2.200'");
  expect((await answer('another@example.com')).error.code).toBe('rate_limited');
  expect(await visitor(world).signIn(email, password)).toBe(200);
});

test('removal ends sessions, tokens, links and open streams, and coming back restores none', async () => {
  const { id, email, api, browser } = await signedIn();
  const { url } = await api.signInLink();
  const byToken = await api.events();
  const byCookie = await browser.send('/api/v1/events');
  expect((await byToken.next()).value).toEqual({ type: 'sync' });

  await world.api.users.remove({ email });
  await world.define({ name: 'after-removal', extends: 'manual' });
  expect(await readUntil(byToken)).toEqual([]);
  expect(await byCookie.text()).not.toContain('definitions');
  const isLockedOut = async () => {
    await expect(api.status()).rejects.toMatchObject({ status: 401 });
    expect(await browser.signIn(email, password)).toBe(401);
    await browser.send(url);
    expect(await browser.who()).toBeUndefined();
  };
  await isLockedOut();
  expect((await world.api.users.create({ email, role: 'viewer' })).id).toBe(id);
  await isLockedOut();
});

test('signing out ends that session and its stream, and no other', async () => {
  const { email, api, browser } = await signedIn();
  const cookie = [...browser.jar.values()].join('; ');
  const stream = await browser.send('/api/v1/events');
  await browser.post('/sign-out');
  await stream.text();
  expect(await visitor(world, { cookie }).who()).toBeUndefined();
  expect((await api.account.get()).email).toBe(email);
});

test('a session that is in use is refused with another signature, and once it has expired', async () => {
  const { id, email, browser } = await signedIn();
  expect(await browser.who()).toBe(email);
  const status = async (who) => (await who.send('/api/v1/account')).status;
  const [signed] = browser.jar.values();
  const cookie = signed.replace(/(=\w+\.).*/, `$1${encodeURIComponent(btoa('x'.repeat(32)))}`);
  expect(await status(visitor(world, { cookie }))).toBe(401);

  await world.pool.query(`UPDATE sessions SET "expiresAt" = '2020-01-01' WHERE "userId" = $1`, [
    id,
  ]);
  expect(await status(browser)).toBe(401);
});

test('the owner stays an admin, and two admins cannot remove each other', async () => {
  await expect(world.api.users.remove({ email: OWNER })).rejects.toThrow('last admin');
  await expect(world.api.users.update({ email: OWNER, role: 'viewer' })).rejects.toThrow('demoted');
  const [a, b] = [await world.person('admin'), await world.person('admin')];
  const outcomes = await Promise.allSettled([
    a.api.users.remove({ email: b.email }),
    b.api.users.remove({ email: a.email }),
  ]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('a token follows its holder down, never rises above its own role, and can be revoked', async () => {
  const { email, api } = await world.person('reviewer');
  const roleOf = async ({ token }) => (await withToken(token).account.get()).role;
  await expect(api.tokens.create({ role: 'admin' })).rejects.toMatchObject({ status: 403 });
  const full = await api.tokens.create({ name: 'full' });
  const low = await api.tokens.create({ name: 'low', role: 'author' });
  await world.api.users.update({ email, role: 'admin' });
  expect([await roleOf(full), await roleOf(low)]).toEqual(['admin', 'author']);
  await world.api.users.update({ email, role: 'viewer' });
  expect([await roleOf(full), await roleOf(low)]).toEqual(['viewer', 'viewer']);

  const other = await world.person('reviewer');
  await expect(other.api.tokens.revoke({ token: full.id })).rejects.toMatchObject({ status: 404 });
  await expect(other.api.tokens.list({ all: true })).rejects.toMatchObject({ status: 403 });
  const events = await withToken(full.token).events();
  await api.tokens.revoke({ token: 'full' });
  await readUntil(events);
  await expect(roleOf(full)).rejects.toMatchObject({ status: 401 });
  const { tokens } = await api.tokens.list({});
  expect(tokens.map(({ name }) => name)).toEqual(['test', 'low']);
  expect(tokens[1].last_used_at).not.toBeNull();
  expect(JSON.stringify(tokens)).not.toContain(low.token);
});

test.each([{ role: 'admin' }, { expires_in_days: 1 }, { ci: true, role: 'admin' }])(
  'a token with %j cannot trade itself for a better credential',
  async (limits) => {
    const made = await world.api.tokens.create({ name: world.name('limited'), ...limits });
    const api = withToken(made.token);
    for (const attempt of [
      () => api.tokens.create({}),
      () => api.signInLink(),
      () => api.account.approveLogin({ challenge: 'a'.repeat(64) }),
      () => api.users.create({ email: 'mine@example.com', role: 'admin' }),
    ])
      await expect(attempt()).rejects.toMatchObject({ status: 403 });
    await api.settings.set({ key: 'plan.concurrency', value: 4 });

    const expire = `UPDATE api_keys SET "expiresAt" = '2020-01-01' WHERE id = $1`;
    await world.pool.query(expire, [made.id]);
    await expect(api.status()).rejects.toMatchObject({ status: 401 });
  },
);

test('only an admin makes a token for CI, which outlasts them', async () => {
  const [admin, author] = [await world.person('admin'), await world.person('author')];
  const wanted = { name: 'nightly', ci: true };
  await expect(author.api.tokens.create(wanted)).rejects.toMatchObject({ status: 403 });
  const [first, second] = [
    await admin.api.tokens.create(wanted),
    await admin.api.tokens.create(wanted),
  ];
  await world.api.users.remove({ email: admin.email });
  await world.api.tokens.revoke({ token: first.id.slice(-8) });
  expect(await withToken(second.token).account.get()).toMatchObject({
    email: first.user,
    kind: 'ci',
    role: 'author',
  });
});

test('a terminal gets one token, and only after a person has approved it', async () => {
  const { email, api } = await world.person('author');
  const challenge = createHash('sha256').update('known to the terminal').digest('hex');
  const ask = async (secret = 'known to the terminal') =>
    (await (await visitor(world).post('/token/approved', { secret })).json()).granted;
  expect(await ask()).toBeNull();
  await api.account.approveLogin({ challenge });
  expect(await ask(challenge)).toBeNull();
  expect((await withToken((await ask()).token).account.get()).email).toBe(email);
  expect(await ask()).toBeNull();
});

test('requests from another site, for another host, or too large are refused', async () => {
  const { email, browser } = await signedIn();
  const status = async (path, headers, body?) =>
    (await browser.send(path, { headers, body })).status;
  for (const headers of [
    { origin: 'https://elsewhere.example' },
    { origin: 'http://127.0.0.1:3000' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
    { host: 'elsewhere.example', origin: 'http://elsewhere.example' },
    { host: '127.0.0.1.elsewhere.example:4270' },
  ]) {
    const statuses = [
      await status('/api/v1/plans', headers),
      await status('/api/v1/tokens', headers, {}),
      await status('/api/auth/sign-in/email', headers, { email, password }),
      await status('/api/auth/sign-out', headers, {}),
    ];
    expect(statuses, JSON.stringify(headers)).toEqual([403, 403, 403, 403]);
  }
  const cookie = [...browser.jar.values()].join('; ');
  const unsaid = new Request(`${ORIGIN}/api/v1/tokens`, { method: 'POST', headers: { cookie } });
  expect((await serveApi(unsaid, world.services)).status, 'with no Origin').toBe(403);
  const local = { host: 'localhost:4270', origin: 'http://localhost:4270' };
  expect(await status('/api/v1/tokens', local, {})).toBe(200);
  expect(await status('/api/auth/token', {}, { email, password: 'x'.repeat(20_000) })).toBe(413);

  const link = new URL((await world.api.signInLink()).url);
  link.searchParams.set('callbackURL', 'https://elsewhere.example');
  expect(link.origin).toBe(ORIGIN);
  expect(await status(link.href, {})).toBe(403);
});

test('the database holds no password, token or link that could be used', async () => {
  const { token } = await signedIn();
  const { link } = await world.person('viewer');
  const tables = ['users', 'accounts', 'api_keys', 'tickets', 'audit'];
  const dump = tables.map((table) => `SELECT row::text FROM ${table} row`).join(' UNION ALL ');
  const text = JSON.stringify((await world.pool.query(dump)).rows);
  expect(text).toContain('ada@example.com');
  for (const secret of [password, token, secretOf(link)]) expect(text).not.toContain(secret);
});

test("revoking the owner's token puts a new one in the data folder", async () => {
  await world.api.tokens.revoke({ token: 'owner' });
  await expect(world.api.status()).rejects.toMatchObject({ status: 401 });
  const fresh = readFileSync(join(world.home, 'owner-token'), 'utf8').trim();
  expect(await withToken(fresh).account.get()).toMatchObject({ email: OWNER, role: 'admin' });
});
