import fc from 'fast-check';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { expandGlob, findWriteViolation, isWithin, matching } from '../src';

const SEEDED = { seed: 14, numRuns: 300 };
const NAMES = [
  ...['(shop)', '(.)photo', '[id]', '[...slug]', '[[...all]]', '{a}', '{a,b}', '@x', '@(x)'],
  ...['+page', '!', '!x', '$id', 'c++', 'a|b', 'a (1)', '(', ']', 'shop', 'a', 'i', 'é'],
];
const name = fc.constantFrom(...NAMES);
const folders = fc.array(name, { minLength: 1, maxLength: 4 });

test('a real name matches as itself, whichever other parts of the glob are wildcards', () => {
  const parts = fc.array(fc.tuple(name, fc.constantFrom('', '', '*', '**')), {
    minLength: 1,
    maxLength: 4,
  });
  const ending = fc.constantFrom(
    '',
    '/',
    '/**',
    '/*',
    '/*.{ts,tsx}',
    '/**/[a-c]art.tsx',
    '/@(cart|x).*',
  );
  const property = fc.property(parts, ending, (parts, ending) => {
    const path = `${parts.map(([name]) => name).join('/')}/cart.tsx`;
    const glob = parts.map(([name, wildcard]) => wildcard || name).join('/') + ending;
    expect(findWriteViolation({ protected: [glob], writes: [] }, [path])?.kind).toBe('protected');
    expect(findWriteViolation({ protected: [], writes: [[glob]] }, [path])).toBeUndefined();
    expect(expandGlob(glob, [path])).not.toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test('a glob of real names matches nothing in a folder of another name', () => {
  const property = fc.property(folders, fc.nat(), (names, at) => {
    const other = names.with(at % names.length, 'other').join('/');
    // A bar outside any group has always split the whole glob in two.
    fc.pre(!names.includes('a|b'));
    expect(matching([`${names.join('/')}/**`])(`${other}/cart.tsx`)).toBe(false);
  });
  fc.assert(property, SEEDED);
});

test('a glob still matches all that it matched in the first release', () => {
  const part = fc.oneof(
    name,
    fc.constantFrom('*', '**', '?', '[a-i]', '!(a)', '{a/i,shop}', '**a', '*.*'),
  );
  const glob = fc.array(part, { minLength: 1, maxLength: 3 }).map((it) => it.join('/'));
  const names = [...NAMES, '.hidden', 'x', 'b'];
  const paths = [...names, ...names.flatMap((it) => [`a/${it}`, `${it}/i`, `shop/${it}/a`])];
  const property = fc.property(glob, (glob) => {
    const released = picomatch([glob, `${glob}/**`], { dot: true, nonegate: true, flags: 's' });
    const matched = paths.filter((path) => isWithin(path, glob) || released(path));
    expect(matched.filter(matching([glob]))).toEqual(matched);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['app/{(shop),(auth)}/**', 'app/(auth)/page.tsx', 'app/(admin)/page.tsx'],
  ['pages/[id].{ts,tsx}', 'pages/[id].tsx', 'pages/[id].css'],
  ['app/(shop)/*.ts', 'app/(shop)/a.ts', 'app/(shop)/deep/a.ts'],
  ['app/\\(shop\\)/[...slug]/*', 'app/(shop)/[...slug]/a', 'app/shop/[...slug]/a'],
  [`${'*a'.repeat(30)}b`, `${'a'.repeat(200)}b`, 'a'.repeat(200)],
])('%s tells its files from others', (glob, inside, outside) => {
  expect([inside, outside].filter(matching([glob]))).toEqual([inside]);
});

test('for_each passes over hidden names unless the glob spells them', () => {
  const files = ['(a)/.cache/x', '(a)/lib/x'];
  expect(['(a)/*', '(a)/**/x', '(a)/.*'].map((glob) => expandGlob(glob, files))).toEqual([
    ['(a)/lib'],
    ['(a)/lib/x'],
    ['(a)/.cache'],
  ]);
});
