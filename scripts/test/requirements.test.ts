import { readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'oxc-parser';
import { expect, test } from 'vitest';

const PAGE = new URL('../../docs/requirements.md', import.meta.url);
const CITATION = /\]\((\.\.\/[^)]+)\) “([^”]+)”/g;

/** The titles of a file's tests and groups. One that is skipped, or only quoted, is not among them. */
function titlesIn(source: string): string[] {
  const titles = [];
  const visitor = new Visitor({
    CallExpression({ callee, arguments: [title, body] }) {
      const name = source.slice(callee.start, callee.end);
      if (body && /^(test|describe)($|\.each\()/.test(name)) titles.push(title.value);
    },
  });
  visitor.visit(parseSync('test.ts', source).program);
  return titles;
}

const rows = readFileSync(PAGE, 'utf8').match(/^\| (?!Requirement |-).*/gm);
const statusOf = (row: string): string => row.split('|')[2].trim();

test('every requirement is done, ruled or not done', () => {
  const known = /^(Done|Not done|\[Ruled\]\(rulings\.md#[a-z-]+\))$/;
  expect(rows.filter((row) => !known.test(statusOf(row)))).toEqual([]);
});

test('every requirement that is met names a test, and every test that is named exists', () => {
  expect(rows.filter((row) => statusOf(row) !== 'Not done' && !row.match(CITATION))).toEqual([]);

  const cited = [...rows.join('\n').matchAll(CITATION)];
  const paths = new Set(cited.map(([, path]) => path));
  const titles = new Map(
    [...paths].map((path) => [path, titlesIn(readFileSync(new URL(path, PAGE), 'utf8'))]),
  );
  const missing = cited.filter(([, path, title]) => !titles.get(path).includes(title));
  expect(missing.map(([, path, title]) => `${path}: ${title}`)).toEqual([]);
  expect(cited).toHaveLength(rows.join().split('“').length - 1);
});

test('a skipped test, a comment and a string are no titles', () => {
  const source = `test('a', f); test.each([])('b %s', f); test.skip('c', f); log('d', 1); // test('e', f)`;
  expect(titlesIn(source)).toEqual(['a', 'b %s']);
});
