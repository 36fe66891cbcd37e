import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { discountModel, IN_ENVIRONMENT } from '../support/discount-plan';
import { startModel } from '../support/model-server';
import { actionFile, productForFile, writeFiles } from './fixtures';

const { product, scratch } = productForFile();
const model = await startModel(discountModel());
afterAll(() => model.stop());

beforeAll(async () => {
  const definitions = writeFiles(join(scratch, 'definitions'), {
    'actor.yaml': model.actor('coder'),
    'action.yaml': actionFile('discounts', 'coder'),
  });
  await product.json('sync', definitions);
});

async function executedPlan() {
  const { plan_id } = await product.json('plan', 'use', 'discounts', 'sample', '--wait');
  await product.json('plan', 'execute', plan_id, '--wait');
  return plan_id.slice(-8);
}

test('a correction says what it expects, what happened, and where its lines are', async () => {
  const id = await executedPlan();
  const correct = ['plan', 'correct', `${id}/storage`, '--choose', IN_ENVIRONMENT];

  const preview = (await product.agents(...correct, '--dry-run')).stdout;
  expect(preview).toMatch(/redo +storage +amended +It is the corrected decision/);
  expect(preview).toMatch(/recheck +tests +amended +It saw src\/discounts.js/);
  expect(preview).toMatch(/keep +changelog +replayed/);
  expect(preview).toContain('Estimated cost: about 7 model calls.');
  expect(preview).not.toContain('new option');

  const gated = await product.agents(...correct, '--wait');
  expect(gated.exitCode).toBe(3);
  expect(gated.stdout).toMatch(/cart +to update[\s\S]*guide +done before/);
  expect(gated.stdout).toContain('2 expected to change, 4 to keep if the earlier work still holds');

  const { stdout } = await product.agents('plan', 'execute', id, '--wait');
  expect(stdout).toMatch(/storage +amended[\s\S]*guide +kept[\s\S]*changelog +replayed/);
  expect(stdout).toContain('Steps: 2 kept, 1 replayed, 3 amended.');
  expect(stdout).toContain('Cost: 4 model calls. The first run took 15 model calls.');

  const [offered] = /plan diff \w+ --since \w+/.exec(stdout);
  const { files } = await product.json(...offered.split(' '));
  expect(files.map(({ path }) => path)).toEqual([
    'data/discounts.json',
    'src/discounts.js',
    'test/discounts.test.js',
  ]);
});

test('--fresh drops the earlier work, and a choice that was never recorded is pointed out', async () => {
  const id = await executedPlan();
  const correct = ['plan', 'correct', `${id}/receipt`, '--choose', '1', '--fresh'];
  const warning = /"1" is a new option.*\n +The reduced total only\n +A line for the discount/;

  const preview = (await product.agents(...correct, '--dry-run')).stdout;
  expect(preview).toMatch(/redo +receipt +fresh/);
  expect(preview).toMatch(warning);
  expect(preview).toContain('--choose 1 --fresh --wait');
  expect((await product.agents(...correct, '--mode', 'append')).exitCode).toBe(2);

  const corrected = await product.agents(...correct, '--wait', '--json');
  expect(corrected.stderr).toMatch(warning);
  expect(JSON.parse(corrected.stdout).attempt).toBe(2);
  const { steps } = await product.json('plan', 'execute', id, '--wait');
  expect(steps.find(({ key }) => key === 'receipt')).toMatchObject({ reuse: 'fresh', runs: 2 });
});
