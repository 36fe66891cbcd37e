import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  changedLines,
  csvCell,
  localPath,
  may,
  PERMISSIONS,
  ROLES,
  refusalOf,
  singleSignOnFrom,
} from '../src';

const seeded = { seed: 6, numRuns: 1000 };
const textOf = (...parts: string[]) => fc.string({ unit: fc.constantFrom(...parts) });

test('a higher role may do all that a lower one may, and no role reaches a hidden project', () => {
  for (const permission of Object.keys(PERMISSIONS)) {
    const subjects = ROLES.map((role) => ({ role, projects: ['local/seen'], token: null }));
    const answers = subjects.map((subject) => may(subject, permission, 'local/seen'));
    expect(answers, permission).toEqual(answers.toSorted());
    expect(answers.at(-1)).toBe(true);
    expect(subjects.map((it) => refusalOf(it, permission, 'local/hidden').code)).toEqual(
      answers.map((isAllowed) => (isAllowed ? 'not_found' : 'forbidden')),
    );
  }
});

test('a CSV cell is one cell, keeps its text, and never starts a formula', () => {
  const texts = textOf(...'=+-@＝ \t\r\n\u200b",;a1');
  const holds = (text: string) => {
    const [, inside] = /^"((?:[^"]|"")*)"$/.exec(csvCell(text));
    const read = inside.replaceAll('""', '"');
    expect([text, `'${text}`]).toContain(read);
    expect(read.replace(/^[\s\u200b]+/, '')).not.toMatch(/^[=+@＝-]/);
  };
  fc.assert(fc.property(texts, holds), seeded);
  expect([null, 'a-b', { n: 1 }].map(csvCell)).toEqual(['""', '"a-b"', '"{""n"":1}"']);
});

test('the way back after signing in never leaves the site', () => {
  const site = 'https://coppice.example';
  const asked = textOf('/', '/', '\\', '\t', '\n', '.', ':', '@', 'https:', 'other.example');
  const stays = (path: string) => new URL(localPath(path), site).origin === site;
  fc.assert(fc.property(asked, stays), seeded);
  expect(localPath('/plans/1?tab=changes')).toBe('/plans/1?tab=changes');
});

test('a change is shown as the lines that differ, also when there are too many to compare', () => {
  const shown = (before, after) => changedLines({ before, after }).map(({ text }) => text);
  expect(shown({ name: 'a', role: 'viewer' }, { name: 'a', role: 'admin' })).toEqual([
    '  name: a',
    '- role: viewer',
    '+ role: admin',
  ]);
  expect(shown(null, null)).toEqual([]);
  expect(shown('a\n'.repeat(1500), 'b\n'.repeat(1500))).toHaveLength(3000);
});

test('single sign-on is set up in full, over https, or not at all', () => {
  const from = (issuer: string, id = 'coppice') =>
    singleSignOnFrom({ COPPICE_OIDC_ISSUER: issuer, COPPICE_OIDC_CLIENT_ID: id });
  expect(from('', '')).toBeUndefined();
  expect(from('https://id.example/realm/').issuer).toBe('https://id.example/realm');
  expect(() => from('https://id.example', '')).toThrow('COPPICE_OIDC_CLIENT_ID');
  expect(() => from('http://localhost.example')).toThrow('https');
});
