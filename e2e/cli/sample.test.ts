import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { environment } from '../support/product';
import { git, productForFile } from './fixtures';

const { product } = productForFile();
const sample = (path = '') => join(product.home, 'sample', path);

/** Runs the first offered command that has these words, in a shell that knows no COPPICE_HOME. */
function paste(output, words) {
  const line = new RegExp(`COPPICE_HOME=.* ${words}.*`).exec(output)[0];
  const env = environment(undefined);
  return execa('sh', ['-c', line], { env, extendEnv: false, cwd: '/', reject: false });
}

test('pasting the offered commands takes the sample from use to a commit', async () => {
  const before = git(sample(), 'rev-parse', 'HEAD');
  const started = await product.agents('plan', 'use', 'sample/rename', 'sample', '--wait');
  expect(started.stdout).toContain('waiting for execute approval');
  expect(started.exitCode).toBe(3);
  const tree = await paste(started.stdout, 'plan tree');
  expect(tree.stdout).toMatch(/What should calc\(\) be called\?\n.*→ cartTotal.*\n.*not: totalOf/);

  const executed = await paste(started.stdout, 'plan execute');
  expect(executed.stdout).toMatch(/✓ tests +passed/);
  expect(executed.exitCode).toBe(3);
  const diff = await paste(executed.stdout, 'plan diff');
  expect(diff.stdout).toContain('+export function cartTotal(');
  await execa('git', ['apply', '--check'], { cwd: sample(), input: `${diff.stdout}\n` });
  expect(git(sample(), 'rev-parse', 'HEAD')).toBe(before);

  const applied = await paste(executed.stdout, 'plan apply');
  expect(applied.exitCode).toBe(0);
  expect(applied.stdout).toContain(git(sample(), 'rev-parse', '--short=12', 'HEAD'));
  expect(git(sample(), 'rev-parse', 'HEAD~')).toBe(before);
  expect(git(sample(), 'status', '--porcelain')).toBe('');
  expect(readFileSync(sample('src/cart.js'), 'utf8')).toContain('cartTotal');
});

test('correcting the rounding redoes the price list and keeps the countries', async () => {
  const started = await paste(product.welcome, 'plan use');
  expect(started.stdout).toContain('waiting for apply approval');
  expect(started.exitCode).toBe(3);
  const plan_id = /plans\/(\w+)/.exec(started.stdout)[1];
  const first = await product.json('plan', 'status', plan_id);
  expect(first.children).toHaveLength(3);
  const correction = ['plan', 'correct', `${plan_id.slice(-8)}/rounding`, '--choose'];

  const preview = await product.json(...correction, 'ninety-nine', '--dry-run');
  expect(preview.redo).toEqual(['rounding', 'price-list']);
  expect(preview.keep).toEqual(expect.arrayContaining(['germany', 'changelog']));
  expect(await product.json('plan', 'status', plan_id)).toEqual(first);

  const corrected = await product.agents(...correction, 'ninety-nine', '--wait');
  expect(corrected.stdout).toMatch(/redo +price-list +fresh[\s\S]*keep +changelog +kept/);
  const second = await product.json('plan', 'status', plan_id);
  const redone = second.steps.filter(({ runs }) => runs > 1).map(({ key }) => key);
  expect(redone).toEqual(['rounding', 'price-list']);

  const { checkpoints } = await product.json('plan', 'checkpoints', plan_id);
  const at = checkpoints.find(({ trigger }) => trigger === 'before_correction').checkpoint_id;
  const [oldTree, oldDiff, explained, blamed, stale] = await Promise.all([
    product.agents('plan', 'tree', plan_id, '--at', at),
    product.agents('plan', 'diff', plan_id, '--at', at.slice(-8)),
    product.agents('plan', 'explain', `${plan_id}/rounding`),
    product.agents('plan', 'blame', plan_id, 'PRICES.md'),
    product.agents('plan', 'apply', plan_id, '--expect', first.waiting.hash.slice(0, 12), '--json'),
  ]);
  expect(oldTree.stdout).toContain('→ nearest-cent');
  expect(oldDiff.stdout).toContain('£9.88');
  expect(explained.stdout).toMatch(/Chosen\n +ninety-nine[\s\S]*Changed\n +src\/rounding.js/);
  expect(blamed.stdout).toMatch(/5-7 +written +price-list/);
  expect(JSON.parse(stale.stdout).error.code).toBe('stale_approval');

  expect((await product.agents('plan', 'approve', plan_id, '--wait')).exitCode).toBe(0);
  expect(git(sample(), 'show', 'HEAD:PRICES.md')).toContain('£9.99');
});

test('arguments reach commands as values, never as shell text', async () => {
  const note = 'Costs $(echo nothing) = "less"';
  const args = ['--arg', 'bump=major', '--arg', `note=${note}`, '--profile', 'full-auto'];
  const plan = await product.json('plan', 'use', 'sample/release', 'sample', ...args, '--wait');
  expect(plan.state).toBe('applied');
  expect(git(sample(), 'show', 'HEAD:CHANGELOG.md')).toContain(`## 2.0.0\n\n- ${note}`);
});

test('a read-only action reports and commits nothing', async () => {
  const before = git(sample(), 'rev-parse', 'HEAD');
  const use = ['plan', 'use', 'sample/audit', 'sample', '--profile', 'full-auto', '--wait'];
  const { stdout, exitCode } = await product.agents(...use);
  expect(stdout).toMatch(/Report\n[\s\S]*named in no test: formatPrice, roundPrice/);
  expect(exitCode).toBe(0);
  expect(git(sample(), 'rev-parse', 'HEAD')).toBe(before);
});
