import { readFileSync } from 'node:fs';
import { button, expect, refusal, test } from './support/fixtures';

const SIGNED_OUT = { cookies: [], origins: [] };

test('an invited person joins, is held to their role, and loses access while they watch', async ({
  page,
  site,
  browser,
}) => {
  const project = await site.project();
  const plan = await site.executed('sample/rename', project.name);
  await page.goto('/people');
  await button(page, 'Invite').click();
  await page.getByLabel('Email').fill('grace@example.com');
  await page.getByLabel('Role').selectOption('viewer');
  await button(page, 'Make the link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Done').click();

  const grace = await browser.newPage({ storageState: SIGNED_OUT });
  await grace.goto(link);
  await grace.getByLabel('Name').fill('Grace');
  await grace.getByLabel('Password').fill('correct horse');
  await button(grace, 'Set password and sign in').click();
  await grace.getByRole('link', { name: plan.title }).first().waitFor();
  await expect(grace.getByRole('link', { name: /^(New plan|People)$/ })).toHaveCount(0);
  await grace.goto(plan.url);
  await expect(grace.getByRole('heading', { name: plan.title })).toBeVisible();
  await expect(button(grace, /^Approve/)).toHaveCount(0);

  const manage = async (command: string) => {
    await button(page, 'Manage Grace').click();
    await page.getByRole('menuitem', { name: command }).click();
  };
  await manage('Change role');
  await page.getByLabel('Role').selectOption('reviewer');
  await button(page, 'Save').click();
  await expect(button(grace, /^Approve/)).toBeVisible();

  await page.goto(`/projects/${project.name}`);
  await button(page, 'Seen by everyone').click();
  await button(page, 'Limit to members…').click();
  await button(page, 'Limit to members').click();
  await expect(grace.getByRole('heading', { name: 'Not found' })).toBeVisible();
  await page.getByLabel('Person to add').selectOption('grace@example.com');
  await button(page, 'Add member').click();
  await expect(grace.getByRole('heading', { name: plan.title })).toBeVisible();

  await page.goto('/people');
  await manage('Remove');
  await page.getByLabel('Reason').fill('=Left the team');
  await button(page, 'Remove').click();
  await expect(grace.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await grace.close();

  await page.goto('/audit');
  await page.getByLabel('Search the audit trail').fill('grace@');
  await page.getByLabel('Event').selectOption('Users');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(4);
  await page.getByText('Made grace@example.com a reviewer').click();
  await expect(page.getByText('+ role: reviewer')).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  const rows = readFileSync(await (await download).path(), 'utf8').split('\r\n');
  expect(rows).toHaveLength(6);
  expect(rows[4]).toContain(`"'=Left the team"`);
});

test.describe('signed out', () => {
  test.use({ storageState: SIGNED_OUT });

  test('a password leads back to the page that was asked for', async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(refusal(401));
    const { email, password } = await site.person('author', 'Hedy');
    await page.goto(`/terminal?challenge=${'ab12'.repeat(16)}`);
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill('a guess');
    await button(page, 'Sign in').click();
    await expect(page.getByText('the password is wrong')).toBeVisible();
    await page.getByLabel('Password').fill(password);
    await button(page, 'Sign in').click();
    await expect(page.getByText('AB12-AB12')).toBeVisible();
    await button(page, 'Approve').click();
    await expect(page.getByText('go back to the terminal')).toBeVisible();
  });

  test('single sign-on lets in an invited person, who makes and revokes a token', async ({
    page,
    site,
  }) => {
    const signOn = async (account: string) => {
      await site.signOut(page);
      await page.goto('/account');
      await button(page, 'Continue with Example ID').click();
      await page.getByLabel('Account').fill(account);
      await button(page, 'Continue').click();
    };
    await signOn('ida');
    await expect(page.getByText('has no account here')).toBeVisible();
    await site.api('/users', { email: 'ida@example.com', role: 'reviewer' });
    await signOn('ida');
    await expect(page.getByText('ida@example.com · You are a reviewer')).toBeVisible();

    await button(page, 'New token').click();
    await page.getByLabel('Name').fill('Laptop');
    await button(page, 'Make the token').click();
    const token = await page.getByRole('textbox', { name: 'Token' }).inputValue();
    const headers = { authorization: `Bearer ${token}` };
    const status = async () =>
      (await fetch(`${site.product.url}/api/v1/plans`, { headers })).status;
    expect(await status()).toBe(200);
    await button(page, 'Done').click();
    await button(page, 'Revoke Laptop').click();
    await button(page, 'Revoke token').click();
    await expect(page.getByText('No tokens yet')).toBeVisible();
    expect(await status()).toBe(401);
  });
});

test('an edit of a setting or an invariant that someone else has changed is a conflict', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(refusal(409));
  await page.goto('/settings');
  const field = page.getByLabel('plan.max-tree-size');
  await field.fill('400');
  await site.api('/settings/plan.max-tree-size', { value: 300 }, 'PUT');
  await expect(page.getByText('Someone changed this to 300')).toBeVisible();
  const refused = page.waitForResponse((response) => response.status() === 409);
  await button(page, 'Save').click();
  await refused;
  await expect(field).toHaveValue('400');
  await button(page, 'Discard my edit').click();
  await expect(field).toHaveValue('300');

  await site.api('/invariants', { name: 'tone', text: 'Be kind' });
  await page.goto('/invariants');
  await button(page, 'Edit tone').click();
  await page.getByLabel('Rule').fill('Be brief');
  await site.api('/invariants/remove', { name: 'tone' });
  await button(page, 'Save invariant').click();
  await expect(page.getByText('removed since you opened it')).toBeVisible();
  await expect(page.getByLabel('Rule')).toHaveValue('Be brief');
});
