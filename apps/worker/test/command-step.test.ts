import { expect, test } from 'vitest';
import { commandRunner } from '../src/steps/command';
import { MemoryIo } from './support/memory-io';
import { MemoryWorkspace, type Shell } from './support/memory-workspace';

const LIMITS = { protected: ['src/keys'], writes: [['src']] };

async function runStep(shell: Shell, limits = LIMITS) {
  const workspace = new MemoryWorkspace({ files: { 'src/a': 'old' }, shell });
  const io = new MemoryIo(workspace);
  const setting = { key: 'a', actor: { kind: 'playbook' }, limits };
  const outcome = await commandRunner.run({ kind: 'command', command: 'make' }, setting, io);
  return { outcome, workspace, log: io.log };
}

const writing = (path: string) => (_, files) => {
  files.set(path, 'new');
  return { output: 'Made it.\n' };
};

test("a command's changes are handed back with the step's end, and not recorded before it", async () => {
  const { outcome, log } = await runStep(writing('src/a'));
  expect(outcome).toMatchObject({
    kind: 'done',
    ending: { summary: 'Changed src/a.', last: { edit: { changes: [{ path: 'src/a' }] } } },
  });
  expect(log.rows).toEqual([]);
});

test.each([
  ['outside its paths', 'README.md', { kind: 'needs_revision' }],
  ['to a protected path', 'src/keys', { kind: 'failed', error: { code: 'protected_path' } }],
])('a command that writes %s is undone', async (_, path, stop) => {
  const { outcome, workspace, log } = await runStep(writing(path));
  expect(outcome).toMatchObject(stop);
  expect([workspace.texts(), log.changes]).toEqual([{ 'src/a': 'old' }, []]);
});

test('a command that fails ends the step with its last lines, and no change is recorded', async () => {
  const { outcome, log } = await runStep((_, files) => {
    files.set('src/a', 'half');
    return { output: 'No rule.', status: 2 };
  });
  expect(outcome.error.message).toMatch(/exited with status 2.*\nNo rule\.$/);
  expect([log.rows.length, log.changes]).toEqual([1, []]);
});

test('in a read-only plan, what a command prints is the report', async () => {
  const { outcome, workspace } = await runStep(writing('src/a'), null);
  expect([outcome.ending.summary, workspace.get('src/a')]).toEqual(['Made it.', 'old']);
});
