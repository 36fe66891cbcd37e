import { button, expect, refusal, status, tab, test } from './support/fixtures';
import { inspect } from './support/inspect';

const SIGNED_OUT = { cookies: [], origins: [] };

test('a new plan keeps what was typed, follows the schema, and is started once', async ({
  page,
  site,
}) => {
  const { name: project } = await site.project();
  await site.define('actor', {
    name: 'greeter',
    kind: 'playbook',
    steps: [{ key: 'a', run: 'true' }],
  });
  const properties = {
    level: { enum: [1, 2, 3] },
    to: { type: 'string', format: 'email' },
    note: { type: 'string', default: 'Hello' },
  };
  await site.action('greeter', 'Greet someone', { inputs_schema: { properties } });
  await page.goto(`/plans/new?action=greeter&project=${project}`);
  await page.getByLabel('Level').selectOption('2');
  await page.getByLabel('To', { exact: true }).fill('ada');
  await page.getByLabel('Note', { exact: true }).clear();
  const folded = page.getByText('Profile, budget and invariants');
  await folded.click();
  await page.getByLabel('Invariants').fill('Be kind');

  await page.getByRole('radio', { name: 'sample/release' }).check();
  await expect(page.getByLabel('Invariants')).toHaveValue('Be kind');
  await page.getByRole('radio', { name: 'Greet someone' }).check();
  await expect(page).toHaveURL(/greeter/);
  await page.goto('/plans/new?action=greeter');
  await expect(page.getByLabel('Project')).toHaveValue(project);
  await button(page, 'Start plan').click();
  await expect(page.getByLabel('To', { exact: true })).toBeFocused();
  await page.getByLabel('To', { exact: true }).fill('ada@example.com');

  await page.getByLabel('Budget in dollars').fill('-1');
  await folded.click();
  await button(page, 'Start plan').click();
  await expect(page.getByLabel('Budget in dollars')).toBeFocused();
  await page.getByLabel('Budget in dollars').fill('1');

  await page.getByLabel('Invariants').focus();
  for (const _ of [1, 2]) await page.keyboard.press('ControlOrMeta+Enter');
  await expect(button(page, 'Approve execute')).toBeVisible();
  const { plans } = await site.api(`/plans?project=${project}`);
  expect(plans.map((plan) => plan.arguments)).toEqual([
    { level: 2, to: 'ada@example.com', note: '' },
  ]);
  await expect(page.getByRole('tab')).toHaveText(['Decisions', 'Activity', 'Discussion']);
});

test('an answer keeps its words beside an option, and an error has a button', async ({
  page,
  site,
}) => {
  const intent = 'Add codes for the autumn campaign';
  const asking = await site.settled(
    await site.api('/plans/do', { intent, actor: 'coder', project: 'sample' }),
  );
  await page.goto(asking.url);
  await page.getByLabel('Your answer').fill('Unless it is a gift card');
  await button(page, 'One code only').click();
  await inspect(page, 'answer');
  await button(page, 'Send answer').click();
  await expect(button(page, 'Approve execute')).toBeVisible();
  expect(JSON.stringify(site.model.requests.at(-1).body.messages)).toMatch(
    /One code only.*Unless it is a gift card/,
  );

  await tab(page, 'Discussion').click();
  await page.getByLabel('Comment on the plan').fill('Looks right');
  await button(page, 'Comment').dblclick();
  await expect(page.getByRole('article')).toHaveCount(1);
  expect((await site.api(`/plans/${asking.plan_id}/threads`)).threads).toHaveLength(1);

  const { name } = await site.project({ secrets: ['SHOP_LICENCE'] });
  await page.goto((await site.executed('sample/rename', name)).url);
  await expect(status(page)).toContainText('SHOP_LICENCE');
  await expect(page.getByRole('main')).not.toContainText('agents ');
  await inspect(page, 'missing-secret');
  await page.getByRole('link', { name: 'Open Secrets' }).click();
  await expect(page.getByRole('main')).toContainText('SHOP_LICENCE');
  await inspect(page, 'secrets');
});

test("drafts are their writer's alone, and a page clears when access ends", async ({
  site,
  browser,
  expectedErrors,
}) => {
  expectedErrors.push(refusal(403));
  const [ann, bob] = [await site.person('admin', 'Ann'), await site.person('admin', 'Bob')];
  const page = await browser.newPage({ storageState: SIGNED_OUT });
  await site.signInAs(page, ann, '/people');
  await button(page, 'Invite').click();
  await page.getByLabel('Email').fill('cy@example.com');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('plan.max-reversions').fill('7');
  await page.goBack();
  await button(page, 'Invite').click();
  await button(page, 'Make the link').dblclick();
  await expect(page.getByRole('dialog', { name: 'Send this link' })).toContainText(
    'cy@example.com',
  );
  await button(page, 'Done').click();

  await button(page, 'Token for CI').click();
  await page.getByLabel('Role').selectOption('admin');
  await expect(page.getByRole('dialog')).toContainText(
    'Only a token of your own that never expires',
  );
  await page.goto(`${site.product.url}/settings`);
  await expect(page.getByLabel('plan.max-reversions')).toHaveValue('7');

  await site.signOut(page);
  await site.signInAs(page, bob, '/settings');
  const saved = await site.api('/settings/plan.max-reversions');
  expect(saved.value).not.toBe(7);
  await expect(page.getByLabel('plan.max-reversions')).toHaveValue(`${saved.value}`);

  const url = 'http://127.0.0.1:9/private-address';
  await site.api('/webhooks', {
    name: 'private',
    url,
    events: ['plan.applied'],
    projects: ['sample'],
  });
  await page.getByRole('link', { name: 'Webhooks' }).click();
  await expect(page.getByRole('main')).toContainText('private');
  await button(page, 'New webhook').click();
  await site.api(`/users/${bob.email}`, { role: 'viewer' }, 'PATCH');
  await expect(page.getByText('You have no access to this')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/private|New webhook/);
  await page.close();
  await site.api('/webhooks/private', undefined, 'DELETE');
});

test("a draft does not replace a colleague's later edit unseen", async ({ page, site }) => {
  const { name: project } = await site.project();
  const rule = { project, name: 'prices' };
  await site.api('/invariants', { ...rule, text: 'Keep prices' });
  await page.goto('/invariants');
  const edit = button(page, 'Edit prices');
  await edit.click();
  await page.getByLabel('Rule').fill('Keep prices low');
  await page.keyboard.press('Escape');
  await site.api('/invariants', { ...rule, replace: 'prices', text: 'Keep prices in cents' });
  await expect(page.getByRole('main')).toContainText('in cents');

  await edit.click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Someone has changed this since you began');
  await inspect(page, 'outdated-draft');
  await button(page, 'Keep my edits').click();
  await button(page, 'Save invariant').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('main')).toContainText('Keep prices low');
});

test("a webhook's draft says that a colleague has edited it since", async ({ page, site }) => {
  const webhook = { name: 'chat', url: 'http://127.0.0.1:9/first', enabled: false };
  await site.api('/webhooks', webhook);
  await page.goto('/webhooks');
  const edit = async () => {
    await button(page, 'More for chat').click();
    await page.getByRole('menuitem', { name: 'Edit…' }).click();
  };
  await edit();
  await page.getByLabel('Address').fill('http://127.0.0.1:9/mine');
  await page.keyboard.press('Escape');
  await site.api('/webhooks/chat', { url: 'http://127.0.0.1:9/theirs', format: 'slack' }, 'PATCH');
  await expect(page.getByRole('main')).toContainText('Slack');

  await edit();
  await expect(page.getByRole('dialog')).toContainText('Someone has changed this since you began');
  await button(page, 'Discard my edits').click();
  await expect(page.getByLabel('Address')).toHaveValue(/theirs$/);
  await site.api('/webhooks/chat', undefined, 'DELETE');
});

test('Get started keeps its project when a colleague adds another', async ({ page, site }) => {
  const mine = await site.project();
  await page.goto('/setup?step=repository');
  const step = page.getByRole('region', { name: 'Add a repository' });
  await expect(step.getByRole('heading')).toContainText(`${mine.name}, at`);
  const theirs = await site.project();
  await expect(step).toContainText(theirs.name);
  await expect(step.getByRole('heading')).toContainText(`${mine.name}, at`);
});
