import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, node, PHONE, refusal, status, tab, test } from './support/fixtures';

test('a plan goes from the form to a commit', async ({ page, site }) => {
  const project = await site.project();
  await page.goto('/');
  await page.getByRole('main').getByRole('link', { name: 'New plan' }).click();
  await page.getByRole('radio', { name: 'sample/release' }).check();
  await page.getByLabel('Bump').selectOption('major');
  await page.getByLabel('Note').fill('Green tea is back.');
  await page.getByLabel('Project', { exact: true }).selectOption(project.name);
  await button(page, 'Start plan').click();

  await expect(page.getByRole('heading', { name: 'Prepare a major release' })).toBeVisible();
  await expect(node(page, 'prompt')).toBeVisible();
  await button(page, 'Approve execute').press('Enter');
  await expect(button(page, 'Approve apply')).toBeVisible();
  // The button has gone. The focus has neither left the page's content nor moved to the next approval.
  await expect(page.locator('main :focus:not(button)')).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').press('Escape');
  await expect(page.locator('main :focus:not(button)')).toHaveCount(1);
  expect(await project.git('status', '--porcelain')).toBe('');

  await tab(page, 'Changes').click();
  await expect(page.getByRole('article', { name: 'CHANGELOG.md' })).toContainText('Green tea');
  await tab(page, 'Checks').click();
  await expect(page.getByRole('tabpanel')).toContainText('a cart costs the sum of its items');

  await button(page, 'Approve apply').click();
  await expect(status(page)).toContainText('Landed');
  await expect(status(page)).toContainText((await project.git('rev-parse', 'HEAD')).slice(0, 10));
  expect(await project.git('show', 'HEAD:CHANGELOG.md')).toContain('Green tea is back.');
});

test('a plan is read and approved on a phone', async ({ page, site }) => {
  const project = await site.project();
  const plan = await site.executed('sample/rename', project.name);
  await page.setViewportSize(PHONE);
  await page.goto(plan.url);

  await page.getByRole('treeitem', { name: 'What should calc() be called?' }).click();
  await expect(page.getByRole('dialog')).toContainText('It says what is added up');
  await button(page, 'Close the decision').click();
  await expect(button(page, 'Approve apply')).toBeInViewport({ ratio: 1 });
  await button(page, 'Approve apply').click();

  await expect(status(page)).toContainText('Landed');
  expect(await project.git('show', 'HEAD:src/cart.js')).toContain('cartTotal');
});

test('a rollback names what goes, and the plan then waits to be resumed', async ({
  page,
  site,
}) => {
  await page.goto(`${(await site.executed('sample/rename', 'sample')).url}?tab=activity`);
  await button(page, 'Roll back…').first().click();
  await expect(page.getByRole('dialog')).toContainText('CHANGELOG.md');
  await button(page, 'Roll back').click();
  await expect(status(page)).toContainText('rolled back');

  await button(page, 'Resume').click();
  await button(page, 'Resume plan').click();
  await expect(button(page, 'Approve apply')).toBeVisible();
});

test('an Apply that errors says why, and resumes once that is put right', async ({
  page,
  site,
}) => {
  const project = await site.project();
  await page.goto((await site.executed('sample/rename', project.name)).url);
  writeFileSync(join(project.location, 'src/cart.js'), 'unsaved work');
  await button(page, 'Approve apply').click();
  await expect(status(page)).toContainText('src/cart.js');

  await project.git('checkout', 'src/cart.js');
  await button(page, 'Resume').click();
  await button(page, 'Resume plan').click();
  await expect(status(page)).toContainText('Landed');
});

test('a plan is reverted, then cancelled from the command palette', async ({ page, site }) => {
  const plan = await site.move(await site.start('sample/rename', 'sample'), 'approve');
  await page.goto(plan.url);
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Revert to Strategize' }).click();
  await button(page, 'Revert').click();
  await expect(page.getByText('attempt 2')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search plans' }).fill('cancel plan');
  await page.keyboard.press('Enter');
  await button(page, 'Cancel plan').click();
  await expect(status(page)).toContainText('cancelled');
});

test('a plan that does not exist says so', async ({ page, expectedErrors }) => {
  expectedErrors.push(refusal(404));
  await page.goto('/plans/NOSUCHPLAN');
  await expect(page.getByRole('heading', { name: 'Not found' })).toBeVisible();
});
