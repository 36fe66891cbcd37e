import { button, expect, node, tab, test } from './support/fixtures';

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
  await expect(node(page, 'rounding')).toContainText('Redo');
  await expect(node(page, 'price-list')).toContainText('Redo');
  await expect(node(page, 'germany')).toContainText('Keep');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('2 redo');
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
  await tab(page, 'Changes').click();
  await expect(page.getByRole('article').getByRole('heading')).toHaveText([
    'PRICES.md',
    'src/rounding.js',
  ]);

  await page.getByLabel('Version').selectOption('Current version');
  await expect(viewed('CHANGELOG.md')).toBeChecked();
  await expect(viewed('PRICES.md')).not.toBeChecked();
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
