import { expect, test, vi } from 'vitest';
import { addressOf } from '../src/resources/postgres/connection';

const of = (url: string) => {
  vi.stubEnv('SHOP_DB', url);
  return addressOf({ name: 'db', location: 'env:SHOP_DB' });
};

test.each([
  ['postgresql://me:p%23w@db.example:6432/shop?schema=public', 'db.example:6432'],
  ['postgres://me:p%23w@/shop?host=db.example&port=6432', 'db.example:6432'],
  ['postgresql://me:p%23w@[2001:db8::1]:5433/shop', '[2001:db8::1]:5433'],
])('the proxy and pg_dump are given the server that %s leads to', (url, server) => {
  expect(of(url)).toMatchObject({
    endpoint: `postgresql://${server}`,
    variables: { PGUSER: 'me', PGPASSWORD: 'p#w', PGDATABASE: 'shop' },
  });
});

test.each([
  'postgresql://me:se#cret@db/shop',
  'postgresql://me:se/cret@db/shop',
  'mysql://me:secret@db',
])('%s is refused, and not repeated', (url) => {
  expect(() => of(url)).toThrow(/^(?!.*cret).*not a postgresql:\/\/ URL/);
});
