import { expect, test } from 'vitest';
import { call, read, write } from '../../../e2e/support/model-server';
import { link } from './support/memory-workspace';
import { workWith } from './support/model-run';

const edit = (path, old_text, new_text) => call('edit_file', { path, old_text, new_text });
const move = (from, to) => call('move_file', { from, to });

const FILES = {
  'src/twice.txt': 'x x',
  'src/keys': 'Guarded',
  'src/binary': 'a\0b',
  'README.md': 'one\ntwo\nthree\n',
  alias: link('src'),
  escape: link('/elsewhere/file'),
  circle: link('circle'),
};
const LIMITS = { protected: ['src/keys'], writes: [['src']] };
const CUT_OFF = {
  calls: call('write_file', '{"path": "src/twice.txt", "content": "cut of'),
  reason: 'length',
};

test.each([
  ['an edit of text that is there twice', edit('src/twice.txt', 'x', 'y'), 'in the file 2 times'],
  ['an edit of text that is not there', edit('src/twice.txt', 'z', 'y'), 'not in the file'],
  ['a write that was cut off', CUT_OFF, 'cut off'],
  ['a write above the root', write('../up', 'x'), 'outside the repository'],
  ['a write inside .git', write('src/.GIT/hooks/x', 'x'), 'inside .git'],
  ['a write below a file', write('src/twice.txt/below', 'x'), 'is a file'],
  ["a write outside the step's paths", write('README.md', 'x'), 'call request_paths'],
  ['a write to a protected path through a link', write('alias/keys', 'x'), 'protected'],
  ['a move of a protected file', move('src/keys', 'src/free'), 'protected'],
  ['a move onto a file', move('src/twice.txt', 'src/binary'), 'already exists'],
  ['a deletion of a protected file', call('delete_file', { path: 'src/keys' }), 'protected'],
  ['a read through a link that leads out', read('escape'), 'outside the repository'],
  ['a read through a circle of links', read('circle'), 'too many links'],
  ['a read of a folder', read('src'), 'is a folder'],
  ['a read of a binary file', read('src/binary'), 'binary file of 3 bytes'],
])('%s fails with advice, and changes nothing', async (_, turn, advice) => {
  const { io, workspace } = await workWith([turn], { files: FILES, limits: LIMITS });
  expect(io.log.results).toMatchObject([{ failed: true, output: expect.stringContaining(advice) }]);
  expect([workspace.paths().length, workspace.get('src/twice.txt')]).toEqual([7, 'x x']);
  expect(io.log.changes).toEqual([]);
});

test('files are written through a link, edited, moved and deleted', async () => {
  const { io, workspace, failures } = await workWith(
    [
      write('alias/new', 'a b'),
      edit('/work/src/new', 'b', '$&'),
      move('src/new', 'src/moved'),
      call('delete_file', { path: 'src/binary' }),
    ],
    { files: FILES, limits: LIMITS },
  );
  expect(failures()).toEqual([false, false, false, false]);
  expect(workspace.get('src/moved')).toBe('a $&');
  expect(io.log.changedPaths().sort()).toEqual(['src/binary', 'src/moved', 'src/new']);
});

test('what a call saw is recorded with it, even that a file is missing', async () => {
  const { io, outputs } = await workWith(
    [
      call('read_file', { path: 'README.md', offset: 2, limit: 1 }),
      read('absent'),
      call('list_files', { glob: '*.md' }),
      call('search', { pattern: 't.o' }),
    ],
    { files: FILES },
  );
  expect(outputs()).toEqual([
    'two\n\n[Lines 2-2 of 3. Continue with offset 3.]',
    expect.stringContaining('does not exist'),
    'README.md',
    'README.md:2: two',
  ]);
  expect(io.log.rows.flatMap(({ observed = [] }) => observed)).toEqual([
    { kind: 'listing', glob: '**/{AGENTS.md,CLAUDE.md}' },
    { kind: 'file', path: 'README.md', hash: expect.any(String) },
    { kind: 'file', path: 'absent', hash: null },
    { kind: 'listing', glob: '*.md' },
    { kind: 'search', pattern: 't.o', glob: '**', hits: [['README.md', expect.any(String)]] },
  ]);
});
