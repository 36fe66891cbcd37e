import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  changesTo,
  codeHostOf,
  findResourceTraits,
  parseDefinition,
  prefixOf,
  projectAt,
  remoteKey,
  resourceTraits,
  scriptPathOf,
} from '../src';

const read = (resources, more = {}) =>
  parseDefinition({ source: JSON.stringify({ name: 'shop', resources, ...more }) }).body;
const git = (location: string, more = {}) => ({
  name: 'app',
  type: 'git-checkout',
  location,
  ...more,
});
const db = (location: string, more = {}) => ({ name: 'db', type: 'postgres', location, ...more });
const URL = 'https://git.example.com/acme/shop.git';

test('a path merges and a URL gets a branch, unless the file says otherwise', () => {
  const modes = [
    git('~/shop'),
    git(URL),
    git('git@example.com:a/b'),
    git(URL, { apply: 'Merge' }),
    db('postgresql://h/d'),
  ];
  expect(modes.map((resource) => read([resource]).resources[0].apply)).toEqual([
    'merge',
    'branch',
    'branch',
    'merge',
    'merge',
  ]);
});

test.each([
  [[git('https://me:secret@example.com/a.git')], 'must hold no password'],
  [[git(`https://${'t'.repeat(40)}@example.com/a.git`)], 'must hold no password or token'],
  [[git('ftp://example.com/a.git')], 'must be a path, or an https'],
  [[git('/shop', { apply: 'pull-request' })], 'needs the URL'],
  [[git(URL, { apply: 'pull-request' })], 'needs token_env'],
  [[git(URL, { apply: 'pull-request', token_env: 'TOKEN' })], 'host: github'],
  [[git('/shop', { folder: '../other' })], 'inside the repository'],
  [[git('/shop', { name: 'a/b' })], 'names a folder'],
  [[git('/a'), git('/b')], '"app" is used twice'],
  [[db('postgresql://me:secret@h/d')], 'must hold no password'],
  [[db('postgresql://h/d?password=secret')], 'must hold no password'],
  [[db('$SHOP_DB')], 'env:NAME'],
  [[db('env:A', { branch: 'main' })], 'has no meaning for a postgres resource'],
  [[db('env:A', { apply: 'branch' })], 'must be merge or none'],
  [[db('env:A'), db('env:B', { name: 'other' })], 'expose_as of its own'],
  [[], 'at least one'],
])('%j is refused: %s', (resources, cause) => {
  expect(() => read(resources)).toThrow(cause);
  expect(() => read(resources)).not.toThrow('secret@');
});

test('what opens a real resource cannot also be a secret of commands', () => {
  expect(() => read([db('env:SHOP_DB')], { secrets: ['SHOP_DB'] })).toThrow(
    'opens a real resource',
  );
  expect(() => read([git(URL, { token_env: 'TOKEN' })], { secrets: 'TOKEN' })).toThrow(
    'opens a real resource',
  );
});

test('a code host is known by its name, or else by its token', () => {
  expect(
    codeHostOf({ location: 'git@gitlab.example.com:a/b.git', token_env: 'GITHUB_TOKEN' }),
  ).toBe('gitlab');
  expect(codeHostOf({ location: URL, token_env: 'GITHUB_TOKEN' })).toBe('github');
});

test('`agents do` prefers a path to a remote, and the deepest folder that it is in', () => {
  const projects = [
    git(URL),
    git('/mono'),
    git('/mono', { folder: 'api' }),
    { name: 'app', type: 'fs-directory', location: '/site' },
  ].map((it) => read([it]));
  const found = (where) => projects.indexOf(projectAt(projects, where));
  const remotes = ['git@git.example.com:Acme/shop'];
  expect(remoteKey(remotes[0])).toBe(remoteKey(URL));
  expect([
    found({ directory: '/clone', remotes }),
    found({ directory: '/mono', folder: 'api-docs', remotes }),
    found({ directory: '/mono', folder: 'api/src' }),
    found({ directory: '/site/css' }),
    found({ directory: '/site-2' }),
  ]).toEqual([0, 1, 2, 3, -1]);
});

test("every change goes to exactly its own resource, under that resource's own path", () => {
  const names = fc.uniqueArray(fc.constantFrom('a', 'ab', 'a.b', 'db', 'é'), { minLength: 1 });
  const paths = fc.uniqueArray(
    fc.constantFrom('a', 'a/a', 'ab/x', 'db/changes.sql', 'changes.sql'),
  );
  fc.assert(
    fc.property(names, fc.nat(), paths, (all, databases, files) => {
      const project = read(
        all.map((name, at) =>
          (databases >> at) & 1 ? db('env:X', { name, expose_as: `V${at}` }) : git('/x', { name }),
        ),
      );
      const own = (resource) => (resource.type === 'postgres' ? [scriptPathOf(resource)] : files);
      const changeset = project.resources.flatMap((resource) =>
        own(resource).map((path) => ({
          path: prefixOf(project, resource) + path,
          new: resource.name,
        })),
      );
      for (const resource of project.resources) {
        expect(changesTo(project, resource, changeset)).toEqual(
          own(resource).map((path) => ({ path, new: resource.name })),
        );
      }
    }),
    { seed: 8 },
  );
});

test('fs-mount has the traits of fs-directory, and a type that is not known has none', () => {
  expect(findResourceTraits('fs-mount')).toBe(resourceTraits({ type: 'fs-directory' }));
  for (const type of ['s3', 'constructor', undefined])
    expect(findResourceTraits(type)).toBeUndefined();
});
