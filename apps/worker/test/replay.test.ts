import { expect, test } from 'vitest';
import { stepDraft } from '../../../packages/core/test/simulation';
import { maskResult } from '../src/reuse/same-result';
import { replaceText } from '../src/tools/replace-text';
import { MemoryPlan } from './support/memory-plan';

test.each([
  ['12 passed in 0.31s', '12 passed in 1.07s', true],
  ['real 0m1.204s', 'real 0m0.9s', true],
  ['Start at 10:27:18', 'Start at 11:02:59', true],
  ['2026-12-27T10:27:34.634Z built', '2026-12-28T01:00:00.001Z built', true],
  ['wrote /tmp/tmp.Ab3/x', 'wrote /tmp/tmp.Zz9/x', true],
  ['a.js:3:hit', 'a.js:4:hit', true],
  ['12 passed in 0.31s', '13 passed in 0.31s', false],
  ['[The command succeeded.]', '[The command exited with status 1.]', false],
])('the outputs %j and %j are the same: %s', (then, now, isSame) => {
  const mask = (output: string) => maskResult({ name: 'run_command' }, output);
  expect(mask(then) === mask(now)).toBe(isSame);
});

test('replace_all replaces each occurrence once', () => {
  expect(replaceText(Buffer.from('aaa b aa'), 'aa', 'aaa', { all: true }).toString()).toBe(
    'aaaa b aaa',
  );
});

/** "first" writes `file` with one text, and after a correction with the other. "second" makes the calls. */
async function correctUnder(
  texts: [string, string],
  calls: [string, object][],
  { hasTargetMoved = false, shell = undefined } = {},
) {
  let told = '';
  const plan = new MemoryPlan(
    [stepDraft('first'), stepDraft('second')],
    async ({ inputs, amendment, call }) => {
      if (inputs.step.key === 'first')
        await call('write_file', { path: 'file', content: texts[amendment ? 1 : 0] });
      else if (amendment) told = amendment.differences.join('\n');
      else for (const [name, input] of calls) await call(name, input);
      return 'Done';
    },
    { shell },
  );
  await plan.start();
  plan.hasTargetMoved = hasTargetMoved;
  await plan.correct('first', { choose: 'other' });
  return { reuse: plan.steps[1].reuse, ...plan.workspace.texts(), told };
}

const READ = ['read_file', { path: 'file' }];
const MARK = ['write_file', { path: 'mark', content: '' }];

test('lines that were read and have only moved are nothing new', async () => {
  const part = ['read_file', { path: 'file', offset: 2, limit: 1 }];
  expect((await correctUnder(['a\nb\nc\n', 'z\na\nb\nc\n'], [part, MARK])).reuse).toBe('replayed');
  expect((await correctUnder(['a\nb\nc\n', 'a\nB\nc\n'], [part, MARK])).reuse).toBe('amended');
});

const RUN = ['run_command', { command: 'work' }];
const cat = (_, workspace) => ({ output: workspace.get('file') });

test("after the last write only a command's status counts, and a read counts whole", async () => {
  expect((await correctUnder(['a', 'b'], [MARK, RUN], { shell: cat })).reuse).toBe('replayed');
  expect((await correctUnder(['a', 'b'], [RUN], { shell: cat })).reuse).toBe('amended');
  expect((await correctUnder(['a', 'b'], [MARK, READ])).reuse).toBe('amended');
});

test('a duration that a command quotes from a changed file is no noise', async () => {
  const { told } = await correctUnder(['wait: 30s', 'wait: 60s'], [RUN, MARK], { shell: cat });
  expect(told).toContain('+wait: 60s');
});

test("a command that writes a whole file again does not undo a colleague's change to it", async () => {
  const shell = (_, workspace) => workspace.set('file', 'a\nb\nc\nmine\n');
  const texts = ['a\nb\nc\nd\n', 'A\nb\nc\nd\n'];
  expect(await correctUnder(texts, [RUN], { shell, hasTargetMoved: true })).toMatchObject({
    reuse: 'merged',
    file: 'A\nb\nc\nmine\n',
  });
});

test('a command that no longer finds what it changed has its step amended', async () => {
  const shell = (_, workspace) =>
    workspace.set('file', workspace.get('file').replace('old', 'mine'));
  const { reuse, told } = await correctUnder(['old', 'new'], [RUN], {
    shell,
    hasTargetMoved: true,
  });
  expect([reuse, told]).toEqual(['amended', expect.stringContaining('no longer changes file')]);
});

test('what a command downloaded is kept when it is refused the network in a replay', async () => {
  let isOnline = true;
  const shell = (_, workspace) => {
    workspace.set('data', isOnline ? 'downloaded' : '');
    const output = isOnline ? '' : '[Network refused: example.com:443]';
    isOnline = false;
    return { output };
  };
  expect(await correctUnder(['a', 'b'], [RUN], { shell })).toMatchObject({
    reuse: 'replayed',
    data: 'downloaded',
  });
});

test('a file that was read and written back whole keeps what has changed under it', async () => {
  const write = ['write_file', { path: 'file', content: 'a\nb\nc\nmine\n' }];
  expect(await correctUnder(['a\nb\nc\nd\n', 'A\nb\nc\nd\n'], [READ, write])).toMatchObject({
    reuse: 'amended',
    file: 'A\nb\nc\nmine\n',
    told: expect.stringContaining('-a\n+A'),
  });
});

test('an actor is warned when its change lands beside new lines', async () => {
  const append = ['edit_file', { path: 'file', old_text: 'end\n', new_text: 'end\nmine\n' }];
  const { told } = await correctUnder(['end\n', 'end\nmore\n'], [READ, append]);
  expect(told).toContain('still stands in the right place');
});

test('an edit whose text is gone is shown with the lines of all three sides', async () => {
  const edit = ['edit_file', { path: 'file', old_text: 'old', new_text: 'old, mine' }];
  const { file, told } = await correctUnder(['old\n', 'new\n'], [edit]);
  expect(file).toBe('new\n');
  expect(told).toMatch(/has now\nnew\n.*had then\nold\n.*\nold, mine\n/);
});
