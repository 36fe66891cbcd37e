import { expect, onTestFinished, test } from 'vitest';
import { passThrough } from '../src/actors/credentials';
import { mirrorServing } from '../src/isolation/network/mirrors';
import { admit } from '../src/isolation/network/network-policy';
import { offerStoredSecrets } from '../src/process/variables';

test("a mirror's password goes only to its own part of a server", () => {
  const mirrors = ['npm/', 'pypi/simple', 'npm/private'].map((path) => ({
    url: new URL(`https://mirror.test/${path}`),
    authorization: path,
  }));
  const paths = ['npm/a', 'npm/private/a', 'pypi/packages/a.whl', 'npm-auth', 'npm/../admin'];
  expect(
    paths.map(
      (path) => mirrorServing(mirrors, new URL(`https://mirror.test/${path}`))?.authorization,
    ),
  ).toEqual(['npm/', 'npm/private', 'pypi/simple', undefined, undefined]);
});

test("Coppice's own server is refused by its name, where only a proxy knows the address", async () => {
  const policy = { open: true, listed: [], own: ['https://coppice.test'] };
  const how = { resolve: async () => [], isProxied: true };
  const allowed = async (host) => (await admit(policy, host, 443, how)).allowed;
  expect([await allowed('coppice.test'), await allowed('other.test')]).toEqual([false, true]);
});

test('a stored secret that an agent gets is kept out of records, whatever its name', () => {
  offerStoredSecrets(new Map([['HOST_PAT', () => 'a-stored-value']]));
  onTestFinished(() => offerStoredSecrets(new Map()));
  expect(passThrough(['HOST_PAT']).secrets.redact('is a-stored-value')).not.toContain('stored');
});
