import { button, expect, tab, test } from './support/fixtures';

test('a person who is signed out is told how to sign in', async ({ page, context, site }) => {
  await context.clearCookies();
  await page.goto('/plans');
  await expect(page.getByText('agents open --owner', { exact: true })).toBeVisible();

  const { url } = await site.api('/sign-in-links', {});
  await page.goto(url);
  await button(page, /^Account/).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();

  await page.goto(url);
  await expect(page.getByText('already used')).toBeVisible();
});

test('search, filters and paging are in the URL', async ({ page, site }) => {
  const { name } = await site.project();
  for (const action of ['sample/release', ...Array(25).fill('sample/rename')]) {
    const { plan_id } = await site.api('/plans', { action, project: name });
    await site.api(`/plans/${plan_id}/cancel`, {});
  }
  const rows = page.getByRole('main').getByRole('listitem');

  await page.goto('/plans');
  await page.getByLabel('Project').selectOption(name);
  await page.getByRole('radio', { name: 'Finished' }).click();
  await expect(rows.filter({ hasText: name })).toHaveCount(25);
  await button(page, 'Older').click();
  await expect(page).toHaveURL(/cursor=/);
  await page.reload();
  await expect(rows).toHaveText([/Prepare a minor release/]);

  await page.getByLabel('Search plans').fill('no such title');
  await expect(page).toHaveURL(/q=no/);
  await page.reload();
  await expect(page.getByText('No plan matches')).toBeVisible();
});

test('the keyboard reaches pages, plans, tabs and files', async ({ page, site }) => {
  const plan = await site.executed('sample/rename', 'sample');
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Inbox' })).toBeVisible();
  await page.keyboard.type('gs');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await page.keyboard.press('Shift+?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search plans' }).fill(plan.plan_id.slice(-8));
  await expect(page.getByRole('option', { name: plan.title, selected: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(tab(page, 'Decisions')).toBeVisible();
  await page.keyboard.press('2');
  await expect(page.getByText('0 of 4 viewed')).toBeVisible();
  await page.keyboard.press('v');
  await expect(page.getByText('1 of 4 viewed')).toBeVisible();
  await page.keyboard.press('j');
  await expect(page).toHaveURL(/file=src(\/|%2F)cart.js/);
  await page.keyboard.press('/');
  await expect(page.getByLabel('Filter files')).toBeFocused();
});

test('markup in a plan stays text, and loads nothing', async ({ page, site }) => {
  const picture = `${site.product.url}/picture.png`;
  const markup = `<img src="${picture}"> ![chart](${picture}) [link](javascript:void(0)) **bold**`;
  const action = await site.playbook('markup', '<b>Title</b>', [
    { key: 'quote', question: '<i>Question</i>', rationale: markup, run: 'true' },
  ]);
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const response = await page.goto(`${(await site.start(action, 'sample')).url}?decision=quote`);

  await expect(page.getByRole('heading', { name: '<b>Title</b>' })).toBeVisible();
  await expect(page.getByRole('heading', { name: '<i>Question</i>' })).toBeVisible();
  const details = page.getByRole('complementary', { name: 'Details' });
  await expect(details).toContainText(`<img src="${picture}"> [image: chart] link bold`);
  await expect(details.locator('strong')).toHaveText('bold');
  await expect(details.getByRole('link', { name: 'link' })).toHaveCount(0);
  expect(requested).not.toContain(picture);
  expect(response.headers()['content-security-policy']).toMatch(/^default-src 'none'/);
  expect(response.headers()['content-security-policy']).not.toContain('unsafe');
});

test('a page is drawn from the answers that were fetched while its scripts loaded', async ({
  page,
  site,
}) => {
  const { url } = await site.executed('sample/rename', 'sample');
  // With no notices nothing is read a second time.
  await page.route('**/events', () => {});
  await page.goto(`${url}?tab=changes`);
  await expect(page.locator('[data-hunk]').first()).toBeVisible();

  const askedBy = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => /\/plans\/\w+(\/tree|\/diff\?.*)?$/.test(name))
      .map(({ initiatorType }) => initiatorType),
  );
  expect(askedBy).toEqual(['link', 'link', 'link']);
});
