import { QUESTION } from '../support/discount-plan';
import { button, expect, node, status, tab, test } from './support/fixtures';

test('a plan from a sentence asks, runs out of budget and is sent back', async ({ page, site }) => {
  const heard = () => JSON.stringify(site.model.requests.at(-1).body.messages);
  await page.goto('/plans/new?from=sentence&project=local/sample');
  await page.getByLabel('What should be done?').fill('Add codes for the spring campaign');
  await page.getByLabel('Actor').fill('coder');
  await page.getByText('Profile, budget and invariants').click();
  await page.getByLabel('Budget in dollars').fill('0.03');
  await button(page, 'Start plan').click();

  await expect(status(page)).toContainText(QUESTION);
  await page.getByLabel('Your answer').fill('Never more than one');
  await button(page, 'Send answer').click();

  await button(page, 'Raise budget').click();
  expect(heard()).toContain('Never more than one');
  await page.getByLabel('Dollars').fill('5');
  await button(page, 'Set budget').click();
  await expect(button(page, 'Approve execute')).toBeVisible();
  await expect(node(page, 'storage')).toContainText('0.62');

  await button(page, 'Request changes').click();
  await page.getByLabel('What should change?').fill('Leave the receipt alone');
  await button(page, 'Send back').click();
  await expect.poll(heard).toContain('Leave the receipt alone');
  await tab(page, 'Activity').click();
  await expect(page.getByRole('tabpanel')).toContainText('Leave the receipt alone');
});

test('guidance is previewed, then given to the model', async ({ page, site }) => {
  await page.goto(`${(await site.executed('coder', 'sample')).url}?decision=storage`);
  await button(page, 'Correct this decision…').click();
  await expect(button(page, 'Confirm correction')).toBeDisabled();
  await page.getByLabel('Guidance').fill('Keep them out of the repository');

  await expect(node(page, 'cart')).toContainText('Amend');
  await expect(node(page, 'tests')).toContainText('May amend');
  await expect(node(page, 'guide')).toContainText('Keep');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    'Estimated cost: about $0.14 in 6 model calls',
  );

  await page.getByText('How to correct').click();
  await page.getByLabel('Start afresh').check();
  await expect(node(page, 'storage')).toContainText('Rerun');

  await button(page, 'Confirm correction').click();
  await expect
    .poll(() => site.model.requests.map(({ brief }) => brief).join())
    .toContain('Keep them out of the repository');
  await expect(node(page, 'storage')).toContainText('Fresh');
});

test("an actor's connection is tested", async ({ page, site }) => {
  await site.define('actor', site.model.actor('keyless', { api_key_env: 'UNSET_MODEL_KEY' }));
  await page.goto('/actors/local/keyless');
  await button(page, 'Test connection').click();
  await expect(page.getByRole('dialog', { name: 'It did not work' })).toContainText(
    'UNSET_MODEL_KEY',
  );

  await page.goto('/actors/local/coder');
  await button(page, 'Test connection').click();
  await expect(page.getByRole('dialog', { name: 'It works' })).toBeVisible();
});
