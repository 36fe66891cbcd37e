import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  amendSource,
  applyRename,
  joinMerge,
  mergeLines,
  parseDefinition,
  rewriteSource,
  withField,
} from '../src';

const SEEDED = { seed: 19, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) };

const FILE = `# The shop
name:   shop     # aligned

resources:
    # The code
    - name: app
      type: git-checkout
      location: 'https://example.com/shop.git'   # moved in May
      watch: { ci: true, max_rounds: 3 }
    - name: docs   # second
      location: "~/docs"
setup: |   # cached
    npm ci
    npm run build
# What must pass
protected: [a, b]  # never
description:
limits:
    cpus: 2  # enough
# The end
`;

function leavesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

const commentsOf = (source: string) => FILE.match(/# .*/g).filter((it) => source.includes(it));
const awkward = fc.constantFrom(
  'true',
  '1',
  '- a',
  'a: b',
  'a, b',
  '#',
  "it's",
  '"',
  ' a ',
  '*a',
  'é😀',
  '',
);
const word = fc.oneof(awkward, fc.string(), fc.integer(), fc.boolean());
const anyValue = fc.oneof(word, fc.constantFrom('a\nb', 'a\n', ' a\n\n', ['x'], { k: [1] }, {}));
const leaf = fc.constantFrom(...leavesOf(parse(FILE)));

test('setting a value changes its line alone, and keeps every comment', () => {
  const oneLine = leaf.filter(([key]) => key !== 'setup');
  fc.assert(
    fc.property(oneLine, word, (path, value) => {
      const edited = amendSource(FILE, path, value);
      expect(parse(edited)).toEqual(withField(parse(FILE), path, value));
      const [before, after] = [FILE.split('\n'), edited.split('\n')];
      expect(after).toHaveLength(before.length);
      expect(after.filter((line, at) => line !== before[at]).length).toBeLessThanOrEqual(1);
      expect(commentsOf(edited)).toEqual(commentsOf(FILE));
    }),
    SEEDED,
  );
});

test('any edits are written exactly, and keep the comments', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(leaf, anyValue), { maxLength: 4 }), (edits) => {
      const wanted = edits.reduce((it, [path, value]) => withField(it, path, value), parse(FILE));
      const edited = rewriteSource(FILE, wanted);
      expect(parse(edited)).toEqual(wanted);
      expect(commentsOf(edited)).toEqual(commentsOf(FILE));
    }),
    SEEDED,
  );
});

test('keys and items are added and removed in the layout of the file', () => {
  const values = parse(FILE);
  expect(amendSource(FILE, ['limits', 'disk'], '1GB')).toBe(
    FILE.replace('# enough\n', '# enough\n    disk: 1GB\n'),
  );
  expect(rewriteSource(FILE, { ...values, protected: undefined })).toBe(
    FILE.replace('protected: [a, b]  # never\n', ''),
  );
  const second = rewriteSource(FILE, { ...values, resources: [values.resources[1]] });
  expect(second).toMatch(/- name: docs +# second/);
  expect(second).not.toContain('moved in May');
});

test.each([
  ['an anchor', 'a: &x 1\nb: *x\n', { a: 2, b: 1 }],
  ['a removed anchor', 'a: &x [1]\nb: *x\n', { b: [1] }],
  ['a merged key', 'a: &x {k: 1, l: 2}\nb: {<<: *x}\n', { a: { k: 1, l: 2 }, b: { k: 3 } }],
  ['an empty file', '', { a: 1 }],
  ['a list', '- 1\n', { a: 1 }],
])('%s is rewritten to say what is wanted', (_, source, wanted) => {
  expect(parse(rewriteSource(source, wanted), { merge: true })).toEqual(wanted);
});

test('JSON stays JSON, and Windows line ends stay', () => {
  expect(amendSource('{"name":"a","n":1}', ['name'], 'local/b')).toBe('{"name":"local/b","n":1}');
  expect(amendSource('a: 1\r\n', ['b'], 2)).toBe('a: 1\r\nb: 2\r\n');
});

test('a rename leaves a file that defines the renamed body', () => {
  const source =
    'name: a\ndefinition_of_done: m\nstrategy_actor: &who m # m\nexecution_actor: *who\n';
  const rename = { kind: 'actor', from: 'local/m', to: 'team/n' } as const;
  const renamed = applyRename({ ...parseDefinition({ source }), source }, rename);
  expect(renamed.body).toMatchObject({ definition_of_done: 'm', execution_actor: 'team/n' });
  expect(parseDefinition(renamed).body).toEqual(renamed.body);
  expect(renamed.source).toContain('team/n # m');
});

test('a merge keeps each side whole, and both where they changed different lines', () => {
  const text = fc.array(fc.constantFrom(...'abcd'), { maxLength: 8 }).map((it) => it.join('\n'));
  const unasked = () => expect.unreachable('There is no conflict');
  fc.assert(
    fc.property(text, text, (base, edited) => {
      for (const [mine, theirs] of [
        [edited, base],
        [base, edited],
        [edited, edited],
      ])
        expect(joinMerge(mergeLines(base, mine, theirs), unasked)).toBe(edited);
    }),
    SEEDED,
  );
  const parts = mergeLines('a\nb\nc', 'A\nb\nmine', 'a\nB\ntheirs');
  expect(['mine', 'theirs', 'both'].map((choice) => joinMerge(parts, () => choice))).toEqual([
    'A\nB\nmine',
    'A\nB\ntheirs',
    'A\nB\ntheirs\nmine',
  ]);
});
