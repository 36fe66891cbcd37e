intent: >-
  Create src/duration.js. Its parseDuration turns a whole number with the unit s, m or h, such as
  2m, into seconds, and returns null for any other text. Use it in main in src/cli.js, which
  answers "Not a duration: TEXT" to bad input. Test the parser in test/duration.test.js, using
  node:test.
checks:
  - { name: tests, run: node --test }
files:
  src/cli.js: |
    export function main([duration]) {
      return `Sleeping for ${Number(duration)} s`;
    }
solution:
  src/duration.js: |
    const UNITS = { s: 1, m: 60, h: 3600 };

    export function parseDuration(text) {
      const found = /^(\d+)([smh])$/.exec(text);
      if (!found) return null;
      return found[1] * UNITS[found[2]];
    }
  src/cli.js: |
    import { parseDuration } from './duration.js';

    export function main([duration]) {
      const seconds = parseDuration(duration);
      return seconds === null ? `Not a duration: ${duration}` : `Sleeping for ${seconds} s`;
    }
  test/duration.test.js: |
    import assert from 'node:assert/strict';
    import { test } from 'node:test';
    import { parseDuration } from '../src/duration.js';

    test('minutes', () => assert.equal(parseDuration('2m'), 120));
    test('no unit', () => assert.equal(parseDuration('2'), null));
check: |
  const { parseDuration } = await load('src/duration.js');
  const { main } = await load('src/cli.js');
  assert.deepEqual(['45s', '2m', '3h'].map((it) => parseDuration(it)), [45, 120, 10800]);
  assert.deepEqual([main(['2m']), main(['soon'])], ['Sleeping for 120 s', 'Not a duration: soon']);
  assert.ok(passes('test/duration.test.js'), 'The tests must pass');
  for (const bad of ['', '5', '1.5h', '2mx']) assert.equal(parseDuration(bad), null);
correction:
  about: null|invalid|pars
  guidance: >-
    parseDuration must throw a SyntaxError for bad text, and never return null. What main answers
    stays the same.
  solution:
    src/duration.js: |
      const UNITS = { s: 1, m: 60, h: 3600 };

      export function parseDuration(text) {
        const found = /^(\d+)([smh])$/.exec(text);
        if (!found) throw new SyntaxError(`Not a duration: ${text}`);
        return found[1] * UNITS[found[2]];
      }
    src/cli.js: |
      import { parseDuration } from './duration.js';

      export function main([duration]) {
        try {
          return `Sleeping for ${parseDuration(duration)} s`;
        } catch (error) {
          return error.message;
        }
      }
    test/duration.test.js: |
      import assert from 'node:assert/strict';
      import { test } from 'node:test';
      import { parseDuration } from '../src/duration.js';

      test('minutes', () => assert.equal(parseDuration('2m'), 120));
      test('no unit', () => assert.throws(() => parseDuration('2')));
  check: |
    const { parseDuration } = await load('src/duration.js');
    const { main } = await load('src/cli.js');
    assert.deepEqual(['45s', '2m', '3h'].map((it) => parseDuration(it)), [45, 120, 10800]);
    assert.deepEqual([main(['2m']), main(['soon'])], ['Sleeping for 120 s', 'Not a duration: soon']);
    assert.ok(passes('test/duration.test.js'), 'The tests must pass');
    for (const bad of ['', '5', '1.5h', '2mx']) assert.throws(() => parseDuration(bad), SyntaxError);
