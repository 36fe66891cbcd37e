import { expect, test } from 'vitest';
import { inert, sign, signerOf } from '../src/resources/hosts/description';

test('inline code stays code on a host, unless it holds a mention, a reference or markup', () => {
  expect(inert('Use `encode_all(/a)` *here*')).toBe('Use `encode_all(/a)` \\*here\\*');
  expect(inert('`@everyone` `fixes #1` `<img>` `https://example.com`')).not.toMatch(
    /@e|#1|[^\\]<|:\/\//,
  );
  expect(inert('`a`\n/merge')).toBe('`a`\n\\/merge');
});

test("a comment is Coppice's own only if it ends in its signature, so a person may quote one", () => {
  const own = sign('Pushed it.', '01PLAN');
  expect([signerOf(`${own}\r\n`), signerOf(`${own.replace(/^/gm, '> ')}\n\nNot enough.`)]).toEqual([
    '01PLAN',
    undefined,
  ]);
});
