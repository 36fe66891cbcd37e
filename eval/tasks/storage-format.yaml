intent: >-
  Keep notes in a file and not in memory. add and titles in src/notes.js get the file's path as
  their first argument, and a file that is missing has no notes. Put encode(notes) and
  decode(text) in src/format.js: the file holds one JSON array, and empty text means no notes.
  Describe the format in README.md.
  All of them stay synchronous.
files:
  README.md: |
    # Notes

    Notes are kept in memory.
  src/notes.js: |
    const notes = [];

    export const add = (title) => notes.push({ title });
    export const titles = () => notes.map(({ title }) => title);
solution:
  README.md: |
    # Notes

    Notes are kept in a file, as one JSON array.
  src/format.js: |
    export const encode = (notes) => JSON.stringify(notes);
    export const decode = (text) => JSON.parse(text || '[]');
  src/notes.js: |
    import { existsSync, readFileSync, writeFileSync } from 'node:fs';
    import { decode, encode } from './format.js';

    const read = (file) => decode(existsSync(file) ? readFileSync(file, 'utf8') : '');

    export const add = (file, title) => writeFileSync(file, encode([...read(file), { title }]));
    export const titles = (file) => read(file).map(({ title }) => title);
check: |
  const { encode, decode } = await load('src/format.js');
  const { add, titles } = await load('src/notes.js');
  const notes = [{ title: 'a' }, { title: 'b\nc' }];
  assert.deepEqual([decode(encode(notes)), decode('')], [notes, []]);
  assert.deepEqual(titles('notes.db'), []);
  for (const { title } of notes) add('notes.db', title);
  assert.deepEqual((await import(copy + '/src/notes.js?again')).titles('notes.db'), ['a', 'b\nc']);
  assert.deepEqual(JSON.parse(text('notes.db')), notes);
  assert.match(text('README.md'), /array/i);
correction:
  about: json|format
  guidance: >-
    Store JSON Lines, with one note on each line, in place of one array.
  solution:
    README.md: |
      # Notes

      Notes are kept in a file, as JSON Lines.
    src/format.js: |
      export const encode = (notes) => notes.map((note) => `${JSON.stringify(note)}\n`).join('');
      export const decode = (text) => text.split('\n').filter(Boolean).map((line) => JSON.parse(line));
  check: |
    const { encode, decode } = await load('src/format.js');
    const { add, titles } = await load('src/notes.js');
    const notes = [{ title: 'a' }, { title: 'b\nc' }];
    assert.deepEqual([decode(encode(notes)), decode('')], [notes, []]);
    assert.deepEqual(titles('notes.db'), []);
    for (const { title } of notes) add('notes.db', title);
    assert.deepEqual((await import(copy + '/src/notes.js?again')).titles('notes.db'), ['a', 'b\nc']);
    assert.deepEqual(text('notes.db').trim().split('\n').map((line) => JSON.parse(line)), notes);
    assert.match(text('README.md'), /line|jsonl/i);
