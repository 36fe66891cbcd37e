import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  between,
  blame,
  changedReads,
  combine,
  diffChanges,
  expandGlob,
  judgeRun,
  matching,
} from '../src';

const SEEDED = { seed: 7 };
const text = fc
  .tuple(
    fc.array(fc.constantFrom('a\n', 'b\n', 'c\r\n', '\n', '-- d\n', 'é\n'), { maxLength: 12 }),
    fc.constantFrom('', 'end'),
  )
  .map(([lines, last]) => lines.join('') + last);
const files = fc.dictionary(fc.constantFrom('one', 'two words', 'quo"te', 'né'), text);

// The text stands in for its own hash.
const version = (content) => (content === undefined ? null : { mode: '100644', hash: content });
const changesFrom = (a, b) =>
  combine(
    Object.keys({ ...a, ...b }).map((path) => ({
      path,
      old: version(a[path]),
      new: version(b[path]),
    })),
  );

test('changes made one after another combine to the change from first to last', () => {
  const property = fc.property(files, files, files, (a, b, c) => {
    expect(combine([...changesFrom(a, b), ...changesFrom(b, c)])).toEqual(changesFrom(a, c));
    expect(between(changesFrom(a, b), changesFrom(a, c))).toEqual(changesFrom(b, c));
  });
  fc.assert(property, SEEDED);
});

test('git applies every patch, and gets the new content', () => {
  const property = fc.property(files, files, (before, after) => {
    const patch = diffChanges(changesFrom(before, after), ({ hash }) => ({ text: hash }))
      .map((file) => file.patch)
      .join('');
    fc.pre(patch !== '');
    const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
    try {
      for (const [path, content] of Object.entries(before))
        writeFileSync(join(folder, path), content);
      execFileSync('git', ['apply', '--whitespace=nowarn'], {
        cwd: folder,
        input: patch,
        stdio: 'pipe',
      });
      for (const path of Object.keys({ ...before, ...after })) {
        expect(
          existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : undefined,
        ).toBe(after[path]);
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('blame gives each surviving line to the edit that added it', () => {
  const edits = fc.array(fc.record({ at: fc.nat(10), remove: fc.nat(2), add: fc.nat(3) }), {
    minLength: 1,
    maxLength: 6,
  });
  const property = fc.property(edits, (sequence) => {
    const original = ['0', '1', '2', '3'].map((n) => `base ${n}\n`);
    const lines = [...original];
    const versions = sequence.map(({ at, remove, add }, author) => {
      lines.splice(at, remove, ...Array.from({ length: add }, (_, n) => `${author} ${n}\n`));
      return { text: lines.join(''), author: String(author) };
    });
    const ranges = blame(original.join(''), versions);
    const authorOf = (side, index) =>
      ranges.find((it) => it.side === side && it.start <= index + 1 && index < it.end)?.author;
    expect(lines.map((_, index) => authorOf('new', index) ?? 'base')).toEqual(
      lines.map((line) => line.split(' ')[0]),
    );
    expect(original.filter((_, index) => !authorOf('old', index))).toEqual(
      lines.filter((line) => line.startsWith('base')),
    );
  });
  fc.assert(property, SEEDED);
});

test.each([
  [{ kind: 'file', path: 'src/a.ts' }, ['src/a.ts']],
  [{ kind: 'file', path: 'docs' }, ['docs/new.md']],
  [{ kind: 'listing', glob: '**' }, ['docs/new.md']],
  [{ kind: 'command', text: 'Error at /coppice/work/src/a.ts:3' }, ['src/a.ts']],
  [{ kind: 'command', text: 'cat src/a.tsx' }, []],
  [{ kind: 'reads', globs: [] }, []],
  [{ kind: 'reads', globs: null }, ['docs/new.md', 'src/a.ts']],
])('an edit and a new file change the input %j at %j', (seen, paths) => {
  const differences = [
    { path: 'src/a.ts', listed: false },
    { path: 'docs/new.md', listed: true },
  ];
  expect(changedReads(judgeRun({ reads: [seen] }, { differences, strict: false }))).toEqual(paths);
});

test('globs cover dot files, folders, and names that look like globs', () => {
  const paths = [
    '.github/.x/ci.yml',
    'src/a.ts',
    'srcs/b.ts',
    'app/[id]/page.tsx',
    'libs/x/a',
    'libs/y/b/c',
  ];
  expect(paths.filter(matching(['.github/**', './src/', 'app/[id]']))).toEqual([
    paths[0],
    paths[1],
    paths[3],
  ]);
  expect(expandGlob('libs/*', paths)).toEqual(['libs/x', 'libs/y']);
});
