import { expect, test } from 'vitest';
import { hostRefusal } from '../src/server/access/request-guards';

const origin = 'https://coppice.example.com';

test.each([
  ['Coppice.example.com', '127.0.0.1', true],
  ['[::1]:4270', '127.0.0.1', true],
  ['build-box:4270', 'build-box', true],
  ['192.0.2.7:4270', '0.0.0.0', true],
  ['[2001:db8::7]:4270', '::', true],
  ['192.0.2.7:4270', '127.0.0.1', false],
  ['other.example.com', '0.0.0.0', false],
  ['coppice.example.com.other.example', '0.0.0.0', false],
  ['', undefined, false],
])('the host "%s", on a server that listens on %s, is ours: %s', (host, listenHost, isOurs) => {
  const request = new Request(origin, { headers: { host } });
  expect(hostRefusal(request, { origin, listenHost }) === null).toBe(isOurs);
});
