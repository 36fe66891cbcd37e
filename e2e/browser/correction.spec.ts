import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { IN_ENVIRONMENT } from '../support/discount-plan';
import { button, expect, node, status, tab, test } from './support/fixtures';

const runsOf = ({ steps }) => Object.fromEntries(steps.map(({ key, runs }) => [key, runs]));

test('a correction is previewed on the graph, and redoes only that part', async ({
  page,
  site,
}) => {
  const plan = await site.executed('sample/expand', 'sample');
  await page.goto(`${plan.url}?tab=changes`);
  const viewed = (name: string) => page.getByRole('article', { name }).getByLabel('Viewed');
  await viewed('CHANGELOG.md').check();
  await viewed('PRICES.md').check();

  await page.getByRole('link', { name: 'low confidence' }).click();
  await page.getByRole('radio', { name: 'ninety-nine' }).click();
  await expect(node(page, 'rounding')).toContainText('Rerun');
  await expect(node(page, 'price-list')).toContainText('Rerun');
  await expect(node(page, 'germany')).toContainText('Keep');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('2 rerun');
  expect(await site.settled(plan)).toMatchObject({ attempt: 1, waiting: plan.waiting });

  const place = (key: string) => node(page, key).evaluate((element) => element.style.transform);
  const before = [await place('rounding'), await place('price-list')];
  await button(page, 'Confirm correction').click();
  await expect(page.getByText('The changes are not what you first saw')).toBeVisible();
  await expect(node(page, 'rounding')).toContainText('ninety-nine');
  await expect(node(page, 'germany')).toContainText('Kept');
  expect([await place('rounding'), await place('price-list')]).toEqual(before);
  expect(runsOf(await site.settled(plan))).toEqual({
    ...runsOf(plan),
    rounding: 2,
    'price-list': 2,
  });

  await page.getByLabel('Version').selectOption('Since my last review');
  const superseded = page.locator('.react-flow__node', { hasText: 'Superseded' });
  await expect(superseded.filter({ hasText: 'nearest-cent' })).toBeVisible();
  await expect(node(page, 'germany')).toContainText('Kept');
  await tab(page, 'Changes').click();
  await expect(page.getByRole('article').getByRole('heading')).toHaveText([
    'PRICES.md',
    'src/rounding.js',
  ]);

  await page.getByLabel('Version').selectOption('Current version');
  await expect(viewed('CHANGELOG.md')).toBeChecked();
  await expect(viewed('PRICES.md')).not.toBeChecked();
});

test('after a correction, a reviewer sees what became of each step and reads only its lines', async ({
  page,
  site,
}) => {
  const plan = await site.move(await site.start('coder', 'sample'), 'approve');
  const preview = page.getByRole('region', { name: 'Preview' });
  await page.goto(`${plan.url}?decision=storage&correct=true&choose=1`);
  await expect(preview).toContainText('“1” is a new option. Those recorded are: A JSON file');

  await page.getByRole('radio', { name: IN_ENVIRONMENT }).click();
  await expect(preview).toContainText(/2 amend.*1 may amend.*1 replay.*2 keep/);
  await expect(preview).not.toContainText('new option');
  await button(page, 'Confirm correction').click();
  await expect(status(page)).toContainText(
    'Steps: 2 expected to change, 4 to keep if the earlier work still holds.',
  );
  await expect(node(page, 'cart')).toContainText('To update');
  await expect(node(page, 'guide')).toContainText('Done before');

  await button(page, 'Approve execute').click();
  const summary = page.getByRole('region', { name: 'Last correction' });
  await expect(summary).toContainText(/2 kept.*1 replayed.*3 amended/);
  await expect(summary).toContainText(
    'It took $0.09 in 4 model calls. The first run took $0.34 in 15 model calls.',
  );
  await expect(node(page, 'storage')).toContainText('Amended');
  await expect(node(page, 'changelog')).toContainText('Replayed');

  const files = page.getByRole('article').getByRole('heading');
  await summary.getByRole('link', { name: 'Read only what it changed (3 files)' }).click();
  await expect(files).toHaveText([
    'data/discounts.json',
    'src/discounts.js',
    'test/discounts.test.js',
  ]);
  await summary.getByRole('link', { name: 'Show all changes' }).click();
  await expect(files.filter({ hasText: 'CHANGELOG.md' })).toBeVisible();
});

test('the apply gate says whose commit made an approval void', async ({ page, site }) => {
  const project = await site.project();
  const plan = await site.executed('coder', project.name);
  const cart = join(project.location, 'src/cart.js');
  writeFileSync(cart, `// Totals are in cents.\n${readFileSync(cart, 'utf8')}`);
  const identity = ['-c', 'user.name=Grace', '-c', 'user.email=grace@example.com'];
  await project.git(...identity, 'commit', '--all', '--no-gpg-sign', '--message=Name the unit');

  await page.goto(plan.url);
  await button(page, 'Approve apply').click();
  await expect(status(page)).toContainText(/The earlier approval is void.*Grace/);
  await expect(node(page, 'cart')).toContainText('Merged');
});

test('the outline opens a child plan in place from the keyboard, and the URL keeps it', async ({
  page,
  site,
}) => {
  const plan = await site.executed('sample/expand', 'sample');
  await page.goto(`${plan.url}?view=outline`);
  const items = page.getByRole('treeitem');
  await page.getByLabel('Find a decision').fill('germany');
  await expect(page.getByRole('treeitem', { selected: true })).toHaveAttribute('aria-level', '3');

  await page.getByRole('tree').press('ArrowRight');
  await expect(items.and(page.locator('[aria-level="4"]'))).toHaveCount(1);
  await page.getByRole('tree').press('ArrowDown');
  await page.getByRole('tree').press('Enter');
  await expect(page).toHaveURL(/decision=\w+(\/|%2F)prompt/);

  await page.reload();
  await expect(page.getByRole('treeitem', { selected: true })).toHaveAttribute('aria-level', '4');
  await button(page, 'Collapse all').click();
  await expect(items.and(page.locator('[aria-level="3"]'))).toHaveCount(0);
  await tab(page, 'Children').click();
  await expect(page.getByRole('tabpanel').getByRole('link')).toHaveCount(3);
});
