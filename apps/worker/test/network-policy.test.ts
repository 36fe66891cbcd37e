import { expect, test } from 'vitest';
import { admit } from '../src/isolation/network/network-policy';

// Names resolve from this table, and nothing is connected to.
const ADDRESSES = {
  'registry.test': ['198.51.100.1'],
  'db.test': ['198.51.100.2'],
  'alias.test': ['198.51.100.2'],
  'sneaky.test': ['198.51.100.1', '127.0.0.1'],
  'mapped.test': ['::ffff:127.0.0.1'],
  'link.test': ['fe80::1'],
  localhost: ['127.0.0.1'],
};
const own = ['postgresql://db.test/coppice', 'http://localhost:4270'];

test.each([
  [true, [], 'registry.test', 443, true],
  [false, [], 'registry.test', 443, false],
  [false, ['*.test'], 'registry.test', 443, true],
  [false, ['registry.test:80'], 'registry.test', 443, false],
  [true, [], 'sneaky.test', 80, false],
  [true, [], 'mapped.test', 80, false],
  [true, [], 'link.test', 80, false],
  [false, ['localhost:8080'], 'localhost', 8080, true],
  [true, ['localhost'], 'localhost', 4270, false],
  [true, [], 'alias.test', 5432, false],
  [true, [], 'alias.test', 443, true],
])('open %s and listed %j: %s:%i is allowed: %s', async (open, listed, host, port, allowed) => {
  const admission = await admit({ open, listed, own }, host, port, {
    resolve: async (name) => ADDRESSES[name],
  });
  expect(admission.allowed).toBe(allowed);
});
