import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import {
  combine,
  decodeText,
  diffChanges,
  escapeBytes,
  excerptAt,
  generatedKind,
  hashPatch,
  textsFrom,
  unescapeBytes,
} from '../src';

type Files = Record<string, string>;

/** Each character of a file stands for one byte. */
function compare(before: Files, after: Files) {
  const contents = new Map();
  const version = (text?: string) => {
    if (text === undefined) return null;
    const bytes = Buffer.from(text, 'latin1');
    contents.set(bytes.toString('hex'), bytes);
    return { mode: '100644', hash: bytes.toString('hex') };
  };
  const paths = Object.keys({ ...before, ...after });
  const changes = combine(
    paths.map((path) => ({ path, old: version(before[path]), new: version(after[path]) })),
  );
  const read = textsFrom(contents);
  return { files: diffChanges(changes, read), hash: hashPatch(changes, read) };
}

const numbered = (name: string, length = 60) =>
  Array.from({ length }, (_, at) => `${name} ${at}\n`).join('');

test('any bytes come back from their escaped text, which is well formed', () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom('\\', 'x', 'e9', 'é', '😀', '\ufeff', '\ufffd').map((it) => Buffer.from(it)),
    fc
      .constantFrom('eda080', 'c080', 'e08080', 'f4908080', 'f09f98')
      .map((it) => Buffer.from(it, 'hex')),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const bytes = Buffer.concat(pieces);
    const escaped = escapeBytes(decodeText(bytes));
    expect(escaped.isWellFormed()).toBe(true);
    expect(Buffer.from(unescapeBytes(escaped))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a change of one byte that is not UTF-8 is a changed line, and another change than the next', () => {
  const { files, hash } = compare({ menu: 'caf\xe9\n' }, { menu: 'caf\xe8\n' });
  expect(files).toMatchObject([{ additions: 1, deletions: 1, escaped: true }]);
  expect(files[0].patch).toContain('-caf\\xe9\n+caf\\xe8\n');
  expect(hash).not.toBe(compare({ menu: 'caf\xe9\n' }, { menu: 'caf\xe7\n' }).hash);
  expect(excerptAt(decodeText(Buffer.from('caf\xe9', 'latin1')), 1)).toEqual(['caf\\xe9']);

  const [spelt] = compare({ menu: 'caf\xe9\n' }, { menu: 'caf\\xe9\n' }).files;
  expect(spelt.patch).toContain('-caf\\xe9\n+caf\\x5cxe9\n');
  const [source] = compare({}, { code: '"\\xe9"\n' }).files;
  expect([source.escaped, source.patch]).toEqual([false, expect.stringContaining('+"\\xe9"')]);
});

test('a moved file is paired with the one that it is most like, and git applies that', () => {
  const [text, other] = [numbered('line'), numbered('other')];
  const before = { a: text.replace('line 1\n', ''), b: text, gone: other, same: 'same\n' };
  const after = { c: text.replace('line 30', 'edited'), fresh: numbered('fresh'), twin: 'same\n' };
  const { files } = compare(before, after);
  expect(files.map((it) => [it.status, it.old_path, it.path, it.additions, it.deletions])).toEqual([
    ['deleted', undefined, 'a', 0, 59],
    ['renamed', 'b', 'c', 1, 1],
    ['added', undefined, 'fresh', 60, 0],
    ['deleted', undefined, 'gone', 0, 60],
    ['renamed', 'same', 'twin', 0, 0],
  ]);

  const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(before)) writeFileSync(join(folder, path), content);
  execFileSync('git', ['apply'], { cwd: folder, input: files.map((it) => it.patch).join('') });
  const found = readdirSync(folder).map((path) => [path, readFileSync(join(folder, path), 'utf8')]);
  expect(Object.fromEntries(found)).toEqual(after);
});

test('files that share less than half are not a move', () => {
  const { files } = compare({ a: numbered('line') }, { b: numbered('line', 20) + numbered('new') });
  expect(files.map(({ status }) => status)).toEqual(['deleted', 'added']);
});

test('each of a thousand moved and edited files finds its own source', () => {
  const folder = (name: string, edit: string) =>
    Object.fromEntries(
      Array.from({ length: 1000 }, (_, at) => [
        `${name}/${at}`,
        `// Licence\n${edit}\n${numbered(`file ${at}`, 5)}`,
      ]),
    );
  const { files } = compare(folder('old', 'a'), folder('new', 'b'));
  expect(files.map((it) => it.old_path?.replace('old', 'new'))).toEqual(files.map((it) => it.path));
});

test.each([
  ['web/pnpm-lock.yaml', 'lockfile'],
  ['dist/app.min.js', 'generated'],
  ['src/__generated__/query.ts', 'generated'],
  ['src/yarn.lock.ts', null],
  ['src/admin.js', null],
])('%s is taken for %s', (path, kind) => {
  expect(generatedKind(path)).toBe(kind);
});
