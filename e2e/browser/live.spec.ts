import { startProduct } from '../support/product';
import { button, expect, node, refusal, status, test } from './support/fixtures';

const EVENTS = '**/api/v1/events*';

test('an approval in one browser is seen in another', async ({ page, browser, site }) => {
  const plan = await site.start('sample/rename', 'sample');
  const other = await (await browser.newContext({ storageState: undefined })).newPage();
  await site.signIn(other);
  const row = other.locator(`a[href$="${plan.plan_id}"]`);
  await expect(row).toContainText('Needs execute approval');

  await page.goto(plan.url);
  await button(page, 'Approve execute').click();
  await expect(row).toContainText('Needs apply approval');

  await row.click();
  await button(other, 'More actions').click();
  await other.getByRole('menuitem', { name: 'Cancel plan' }).click();
  await button(other, 'Cancel plan').click();
  await expect(status(page)).toContainText('cancelled');
  await other.context().close();
});

test('a page outlasts a restart, and misses nothing', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/, refusal(503));
  const plan = await site.start('sample/rename', 'sample');
  await page.goto(plan.url);
  await expect(node(page, 'name')).toContainText('Pending');

  const { home, url, env } = site.product;
  await site.product.stop();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await expect(node(page, 'name')).toBeVisible();

  // Held back until the plan has moved, so that the page hears no notice of that.
  await page.route(EVENTS, (route) => route.abort());
  site.product = await startProduct({ home, env, args: ['--port', new URL(url).port] });
  await site.move(plan, 'approve');
  await page.unroute(EVENTS);

  await expect(node(page, 'name')).toContainText('Done');
  await expect(page.getByText('Reconnecting')).toBeHidden();
});

test('a stale approval lands nothing, and the page says what changed', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_FAILED/, refusal(409));
  const project = await site.project();
  const head = await project.git('rev-parse', 'HEAD');
  const plan = await site.executed('sample/rename', project.name);
  await page.route(EVENTS, (route) => route.abort());
  await page.goto(`${plan.url}?tab=changes`);
  await expect(page.getByRole('article', { name: 'src/cart.js' })).toContainText('cartTotal');

  await site.correct(plan, 'name', { choose: 'totalOf' });
  await button(page, 'Approve apply').click();
  await expect(page.getByRole('dialog', { name: 'Nothing was approved' })).toBeVisible();
  await button(page, 'Review again').click();
  await expect(page.getByText('Run afresh: name.')).toBeVisible();
  expect(await project.git('rev-parse', 'HEAD')).toBe(head);

  await page.getByRole('link', { name: 'See what differs in 3 files' }).click();
  await expect(page.getByRole('article', { name: 'src/cart.js' })).toContainText(
    /cartTotal.*totalOf/,
  );
  await button(page, 'Approve apply').click();
  await expect(status(page)).toContainText('Landed');
  expect(await project.git('show', 'HEAD:src/cart.js')).toContain('totalOf');
});
