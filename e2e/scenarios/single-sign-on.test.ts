import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startServices } from '../../apps/web/src/server/services';
import { startIdentityProvider } from '../support/identity-provider';
import { visitor } from './support/visitor';
import { ORIGIN, startWorld } from './support/world';

const verified = (email: string) => ({ email, email_verified: true, name: 'From the provider' });
const accounts = {
  ada: verified('Ada@example.com'),
  bo: verified('bo@example.com'),
  cy: { email: 'cy@example.com' },
  okta: { ...verified('di@example.com'), inToken: { email: 'di@example.com' } },
  bare: { ...verified('ed@example.com'), inToken: {} },
  namesake: verified('ada@example.com'),
  stranger: verified('stranger@example.com'),
  owner: verified('owner@coppice.invalid'),
};
let [world, provider] = [];
beforeAll(async () => {
  provider = await startIdentityProvider(accounts);
  world = await startWorld({ workers: 0, env: provider.env });
  await world.person('admin', 'Cy');
});
afterAll(async () => {
  provider.stop();
  await world.stop();
});

/** Follows the provider's redirects, as `account`, up to the one that leads back. */
async function callbackFor(browser, account: string, next?: string) {
  let { url } = await (await browser.post('/sign-in/sso', { next })).json();
  while (!url.startsWith(ORIGIN)) {
    const asked = url.includes('/interaction/') ? `${url}?account=${account}` : url;
    url = new URL((await browser.send(asked)).headers.get('location'), url).href;
  }
  return url;
}

async function signOn(account: string, { next = undefined, at = world } = {}) {
  const browser = visitor(at);
  const { headers } = await browser.send(await callbackFor(browser, account, next));
  const { pathname, searchParams, origin } = new URL(headers.get('location'), ORIGIN);
  expect(origin).toBe(ORIGIN);
  return { who: await browser.who(), to: searchParams.get('error') ?? pathname };
}

test('a provider that is down stops only single sign-on, and only while it is down', async () => {
  const refused = await (await visitor(world).post('/sign-in/sso')).json();
  expect(refused.error.message).toContain('did not answer as an OpenID provider');
  await world.person('reviewer', 'Ada');
  provider.open(ORIGIN);
  expect(await signOn('ada', { next: '/audit' })).toEqual({ who: 'ada@example.com', to: '/audit' });
});

test("it keeps the invited role, voids the invitation, and stores none of the provider's tokens", async () => {
  const { email, link } = await world.person('viewer', 'Bo');
  expect(await signOn('bo', { next: '//elsewhere.example' })).toEqual({ who: email, to: '/' });
  expect((await world.api.users.list()).users).toContainEqual(
    expect.objectContaining({ email, role: 'viewer', sign_in: ['sso'], invited: false }),
  );
  const secret = new URL(link).hash.slice(1);
  expect((await visitor(world).post('/password-link', { secret })).status).toBe(404);
  const kept = 'SELECT DISTINCT concat("accessToken", "refreshToken", "idToken") FROM accounts';
  expect((await world.pool.query(kept)).rows).toEqual([{ concat: '' }]);
  const { entries } = await world.api.audit.list({ user: email });
  expect(entries.map(({ summary }) => summary)).toEqual(['Signed in with single sign-on']);
});

test('nobody else gets in', async () => {
  await world.api.users.remove({ email: 'bo@example.com' });
  const outcomes = {};
  for (const account of ['stranger', 'owner', 'bo', 'cy', 'namesake', 'unknown']) {
    const { who, to } = await signOn(account);
    outcomes[account] = who ?? to;
  }
  expect(outcomes).toEqual({
    stranger: 'signup_disabled',
    owner: 'signup_disabled',
    bo: 'signup_disabled',
    cy: 'account_not_linked',
    namesake: 'other_identity',
    unknown: 'access_denied',
  });
});

test('the way back works only in the browser that set out', async () => {
  const other = visitor(world);
  await other.send(await callbackFor(visitor(world), 'ada'));
  expect(await other.who()).toBeUndefined();
});

test('an address that the provider does not mark as verified can be trusted on request', async () => {
  const services = await startServices({
    ...provider.env,
    COPPICE_OIDC_TRUST_EMAIL: 'true',
    COPPICE_HOME: world.home,
    COPPICE_DATABASE_URL: world.databaseUrl,
    COPPICE_PUBLIC_URL: ORIGIN,
    COPPICE_AUTH_SECRET: randomUUID(),
  });
  onTestFinished(() => services.close());
  expect((await signOn('cy', { at: { services } })).who).toBe('cy@example.com');
});

test("what an ID token leaves out is taken from the provider's user info", async () => {
  await Promise.all([world.person('viewer', 'Di'), world.person('viewer', 'Ed')]);
  expect([(await signOn('okta')).who, (await signOn('bare')).who]).toEqual([
    'di@example.com',
    'ed@example.com',
  ]);
});

test("under sign-in.sso-only no password or link lets anyone in, but for the owner's link", async () => {
  const [person, invited] = [await world.person('admin'), await world.person('viewer')];
  const password = 'a long enough password';
  const browser = visitor(world);
  const setPassword = (at, { link }) =>
    at.post('/set-password', { secret: new URL(link).hash.slice(1), password });
  await setPassword(browser, person);
  expect(await browser.who()).toBe(person.email);

  await world.setForTest('sign-in.sso-only', true);
  expect(await browser.who()).toBeUndefined();
  expect([
    await browser.signIn(person.email, password),
    (await browser.post('/token', { email: person.email, password, name: 'cli' })).status,
    (await setPassword(browser, invited)).status,
  ]).toEqual([403, 403, 403]);
  await expect(person.api.signInLink()).rejects.toThrow('only by single sign-on');
  expect((await signOn('ada')).who).toBe('ada@example.com');
  await browser.send((await world.api.signInLink()).url);
  expect(await browser.who()).toBe('owner@coppice.invalid');
});

test('sign-in.sso-only is refused where there is no provider', async () => {
  const bare = await startWorld({ workers: 0 });
  onTestFinished(() => bare.stop());
  await expect(bare.set('sign-in.sso-only', 'yes')).rejects.toThrow('nobody could sign in');
  expect((await bare.api.settings.get({ key: 'sign-in.sso-only' })).value).toBe(false);
});
