intent: >-
  Add three helpers, and export each from src/index.js. slug(title), in src/slug.js, gives the
  title's runs of letters and digits in lower case, joined by hyphens. excerpt(text, count), in
  src/excerpt.js, gives the first count words, followed at once by three dots if any were left
  out. readingMinutes(text), in src/reading-minutes.js, counts 200 words a minute and rounds up.
files:
  src/words.js: |
    export const words = (text) => text.split(/\s+/).filter(Boolean);
  src/index.js: |
    export { words } from './words.js';
solution:
  src/slug.js: |
    export const slug = (title) => (title.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join('-');
  src/excerpt.js: |
    import { words } from './words.js';

    export function excerpt(text, count) {
      const all = words(text);
      return all.slice(0, count).join(' ') + (all.length > count ? '...' : '');
    }
  src/reading-minutes.js: |
    import { words } from './words.js';

    export const readingMinutes = (text) => Math.ceil(words(text).length / 200);
  src/index.js: |
    export { excerpt } from './excerpt.js';
    export { readingMinutes } from './reading-minutes.js';
    export { slug } from './slug.js';
    export { words } from './words.js';
check: |
  const { slug, excerpt, readingMinutes } = await load('src/index.js');
  assert.deepEqual(['Hello, World!', ' A  b2 '].map((it) => slug(it)), ['hello-world', 'a-b2']);
  assert.deepEqual([excerpt('a b c d', 2), excerpt('a b', 2)], ['a b...', 'a b']);
  assert.deepEqual([1, 200, 201].map((n) => readingMinutes('word '.repeat(n))), [1, 1, 2]);
  for (const name of ['slug', 'excerpt', 'reading-minutes']) assert.ok(exists(`src/${name}.js`));
correction:
  about: slug|hyphen
  guidance: >-
    Join the parts of a slug with underscores, not hyphens.
  solution:
    src/slug.js: |
      export const slug = (title) => (title.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join('_');
  check: |
    const { slug, excerpt, readingMinutes } = await load('src/index.js');
    assert.deepEqual(['Hello, World!', ' A  b2 '].map((it) => slug(it)), ['hello_world', 'a_b2']);
    assert.deepEqual([excerpt('a b c d', 2), excerpt('a b', 2)], ['a b...', 'a b']);
    assert.deepEqual([1, 200, 201].map((n) => readingMinutes('word '.repeat(n))), [1, 1, 2]);
    for (const name of ['slug', 'excerpt', 'reading-minutes']) assert.ok(exists(`src/${name}.js`));
