import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { printed } from '../support/product';
import { git, playbookProject, productForFile } from './fixtures';

const { product, scratch } = productForFile({ sample: false });

async function planOf(name, steps, ...options) {
  const folder = await playbookProject(product, scratch, name, steps);
  const plan = await product.json('plan', 'use', name, name, '--wait', ...options);
  return { folder, plan, id: plan.plan_id.slice(-8) };
}

test('a failed step shows its output, the resume summary and what to do next', async () => {
  const steps = [
    { key: 'one', run: 'echo 1 > one.txt' },
    { key: 'two', run: 'echo "the disk is on" fire; exit 7' },
  ];
  const { plan, id } = await planOf('failing', steps);
  const failed = await product.agents('plan', 'execute', id, '--wait');
  expect(failed.exitCode).toBe(1);
  expect(failed.stdout).toContain(`agents plan resume ${id}`);
  expect((await product.agents('plan', 'log', id)).stdout).toContain('the disk is on fire');

  const errored = await product.json('plan', 'status', id);
  expect((await product.agents('plan', 'resume', id, '--dry-run')).stdout.split('\n')).toEqual([
    'Resume Summary',
    `  Plan ID: ${plan.plan_id}`,
    '  Phase: execute',
    '  State: errored',
    '  Next Step: 2 / 2',
    `  Decision ID: ${errored.steps[1].decision_id}`,
    `  Checkpoint: ${errored.last_checkpoint_id}`,
    '',
    'No state changes made (dry-run mode).',
  ]);
  const resumed = await product.agents('plan', 'resume', id, '--wait');
  expect(resumed.stdout).toContain('Plan resumed. Execution will continue from step 2.');
  expect(resumed.exitCode).toBe(1);

  expect((await product.agents('plan', 'cancel', id)).exitCode).toBe(0);
  expect(await product.agents('plan', 'resume', id)).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: `PlanError: Plan ${plan.plan_id} is in terminal state 'cancelled' and cannot be resumed.`,
  });
});

test('Apply stops at uncommitted work, and resume lands it once that is gone', async () => {
  const steps = [{ key: 'note', run: 'echo second >> notes.txt' }];
  const { folder, id } = await planOf('dirty', steps, '--profile', 'trusted');
  expect((await product.agents('plan', 'execute', id)).exitCode).toBe(1);
  writeFileSync(join(folder, 'notes.txt'), 'mine\n');

  const stopped = await product.agents('plan', 'apply', id, '--wait');
  expect(stopped.stdout).toMatch(/notes\.txt has uncommitted changes/);
  expect(stopped.exitCode).toBe(1);
  git(folder, 'restore', 'notes.txt');
  expect((await product.agents('plan', 'resume', id, '--wait')).exitCode).toBe(0);
  expect(git(folder, 'show', 'HEAD:notes.txt')).toBe('first\nsecond');
});

test('a rollback names what it undoes, then waits for resume', async () => {
  const steps = ['a', 'b'].map((key) => ({ key, run: `echo ${key} > ${key}.txt` }));
  const { id } = await planOf('undone', steps, '--profile', 'trusted');
  const { checkpoints } = await product.json('plan', 'checkpoints', id);
  const afterA = checkpoints.findLast(({ step }) => step === 'a').checkpoint_id;

  const preview = await product.agents('plan', 'rollback', id, afterA, '--dry-run');
  expect(preview.stdout).toMatch(/Steps undone\n {2}b\n\nFiles changed\n {2}b\.txt\n/);
  expect((await product.json('plan', 'diff', id)).files).toHaveLength(2);
  const rolledBack = await product.agents('plan', 'rollback', id, afterA, '--wait');
  expect(rolledBack.stdout).toContain('waiting for resume');
  expect(rolledBack.exitCode).toBe(3);
  expect((await product.json('plan', 'diff', id)).files).toMatchObject([{ path: 'a.txt' }]);
});

test('a wait that runs out exits 4, and a key finds the same plan again', async () => {
  await playbookProject(product, scratch, 'endless', [{ key: 'hang', run: 'tail -f /dev/null' }]);
  const use = ['plan', 'use', 'endless', 'endless', '--profile', 'trusted', '--key', 'nightly'];
  const timedOut = await product.agents(...use, '--timeout', '0.2', '--json');
  expect(timedOut.exitCode).toBe(4);
  const { plan_id } = JSON.parse(timedOut.stdout);
  expect((await product.json(...use)).plan_id).toBe(plan_id);

  const watching = product.agents('plan', 'watch', plan_id);
  await printed(watching, /hang Step started/);
  await product.json('plan', 'cancel', plan_id);
  expect((await watching).stderr).toContain('Cancelled');
  expect((await watching).exitCode).toBe(1);
});

test('text from definitions, commands and files cannot drive the terminal', async () => {
  const hostile = String.raw`\033]0;title\007\033[2J\302\233`;
  const run = `printf '${hostile}' | tee "$(printf 'odd\\033[1m.txt')"`;
  const steps = [{ key: 'odd', run, question: 'Clear\u001b[2J\rthe screen?' }];
  const { id } = await planOf('hostile', steps, '--profile', 'trusted');
  const views = [
    ['tree', id],
    ['diff', id],
    ['log', id, '--full'],
    ['status', id],
    ['diff', id, '--json'],
    ['explain', `${id}/odd`],
  ];
  for (const { stdout } of await Promise.all(
    views.map((view) => product.agents('plan', ...view)),
  )) {
    expect(stdout).toContain('\\u001b');
    expect(stdout).not.toMatch(/[^\P{Cc}\n\t]/u);
  }
  expect((await product.json('plan', 'diff', id)).patch).toContain('\u001b]0;title\u0007');
  expect((await product.agents('plan', 'diff', id, '--patch')).stdout).toContain(
    '\u001b]0;title\u0007',
  );
});
