import { script, startModel, step, write } from '../support/model-server';
import { startReceiver } from '../support/receiver';
import { button, expect, status, tab, test } from './support/fixtures';

const offer = (days: number) => `# Returns\n\nSend it back within ${days} days.\n`;

const clerk = script({
  strategy: ({ brief }) =>
    brief.includes('# A reviewer corrected') ? [] : [[step('policy'), step('index')]],
  steps: {
    policy: [({ brief }) => write('RETURNS.md', offer(/The law says (\d+)/.exec(brief)?.[1] ?? 7))],
    index: [write('INDEX.md', 'See RETURNS.md.\n')],
  },
});

const review = (page) => page.getByRole('region', { name: 'Review' });

test('three people start, discuss, correct and approve a plan, and the audit shows it all', async ({
  browser,
  site,
}) => {
  const model = await startModel(clerk);
  await site.define('actor', model.actor('clerk'));
  const action = await site.action('clerk', 'Write the returns policy');
  const project = await site.project({ approvals: { required: 2 }, automation_profile: 'trusted' });
  const errors: string[] = [];
  const arrive = async (role: string, name: string, path: string) => {
    const page = await (await browser.newContext({ storageState: undefined })).newPage();
    page.on('pageerror', (error) => errors.push(String(error)));
    await site.signInAs(page, await site.person(role, name), path);
    return page;
  };
  const nora = await arrive(
    'author',
    'Nora',
    `/plans/new?action=${action}&project=${project.name}`,
  );
  const omar = await arrive('reviewer', 'Omar', '/');
  const pia = await arrive('reviewer', 'Pia', '/');

  await test.step('Nora starts a plan, and asks Omar for a review', async () => {
    await button(nora, 'Start plan').click();
    await expect(status(nora)).toContainText('0 of 2 required approvals');
    await expect(button(nora, 'Approve apply')).toBeHidden();
    await button(nora, 'Ask for a review').click();
    await nora.getByLabel('Omar (@omar)').check();
    await button(nora, 'Ask').click();
  });

  await test.step('Omar follows the request in his inbox, and approves', async () => {
    await omar.getByRole('link', { name: /Nora asked for your review/ }).click();
    await button(omar, 'Approve apply').click();
    await expect(review(nora)).toContainText('1 of 2 approvals');
    await expect(review(nora)).not.toContainText('Waiting for Omar');
    await expect(button(omar, 'Approve apply')).toBeHidden();
  });

  await test.step('Pia comments on a line, and sends it to the agent', async () => {
    await pia.goto(`${omar.url()}?tab=changes`);
    const file = pia.getByRole('article', { name: 'RETURNS.md', exact: true });
    await button(file, 'Comment on line 3').click();
    await pia.keyboard.type('The law says 14 days. <img src=x onerror=alert(1)> **Agreed**, @no');
    await expect(pia.getByRole('option', { name: 'Nora' })).toBeVisible();
    await pia.keyboard.press('Enter');
    await pia.keyboard.press('ControlOrMeta+Enter');
    await expect(file.locator('strong')).toHaveText(['Agreed', '@nora']);
    await expect(file.locator('img')).toHaveCount(0);
    await expect(nora.getByRole('link', { name: /^Inbox 1 unread/ })).toBeVisible();

    await button(file, 'Send to the agent…').click();
    await pia.getByRole('radio', { name: 'Amend their steps' }).click();
    await expect(pia.getByRole('region', { name: 'Preview' })).toContainText(/1 amend.*1 keep/);
    await button(pia, 'Send and correct').click();
    await expect(file).toContainText('within 14 days');
  });

  await test.step("Omar's approval is void and the thread outdated", async () => {
    await expect(review(omar)).toContainText("Omar's approval is void");
    await expect(review(omar)).toContainText('0 of 2 approvals');
    await tab(nora, 'Discussion').click();
    const thread = nora.getByRole('article', { name: 'Thread: RETURNS.md:3' });
    await expect(thread).toContainText(/Outdated.*Sent to the agent.*within 7 days/);
    await button(thread, 'Resolve').click();
    await expect(thread).toContainText('Resolved');
  });

  await test.step('two approve, and it lands', async () => {
    await button(omar, 'Approve apply').click();
    await expect(review(pia)).toContainText(/Omar approved\s*\(omar@example.com\)/);
    expect(await project.git('ls-files', 'RETURNS.md')).toBe('');
    await button(pia, 'Approve apply').click();
    await expect(status(nora)).toContainText('Landed in shop');
    expect(await project.git('show', 'HEAD:RETURNS.md')).toBe(offer(14).trimEnd());
    expect(await project.git('log', '-1')).toMatch(/Approved-by: Omar\s+Approved-by: Pia/);
  });

  await button(nora, 'More actions').click();
  await nora.getByRole('menuitem', { name: 'Audit trail' }).click();
  const deeds = [
    ['', 'Applied'],
    ['Pia', 'Approved apply'],
    ['Omar', 'Approved apply'],
    ['Nora', 'Resolved the thread'],
    ['Pia', 'Sent comments to the agent'],
    ['Pia', 'Corrected "policy"'],
    ['Pia', 'Commented on RETURNS.md:3'],
    ['Omar', 'Approved apply'],
    ['Nora', 'Asked Omar for a review'],
    ['Nora', 'Started'],
  ];
  await expect(nora.getByRole('main').getByRole('listitem')).toHaveText(
    deeds.map(([who, what]) => new RegExp(`^(?=.*${who}).*${what}`, 's')),
  );
  expect(errors).toEqual([]);
  await Promise.all([nora, omar, pia].map((page) => page.context().close()));
  model.stop();
});

test('a request for changes and a freeze each hold a plan, and a webhook hears of it', async ({
  page,
  site,
}) => {
  const receiver = await startReceiver();
  await page.goto('/webhooks');
  await button(page, 'New webhook').click();
  await page.getByLabel('Name').fill('releases');
  await page.getByLabel('Address').fill(receiver.url);
  await page.getByLabel('plan.applied').check();
  await button(page, 'Add webhook').click();
  await expect(page.getByRole('textbox', { name: 'Signing secret' })).toHaveValue(/^whsec_/);
  await button(page, 'Done').click();

  const { name } = await site.project({ approvals: { required: 1 } });
  const action = await site.playbook('note', 'Leave a note', [{ key: 'a', run: 'touch NOTE' }]);
  const plan = await site.executed(action, name);
  try {
    await page.goto('/settings');
    await button(page, 'Freeze applies…').click();
    await page.getByLabel('Reason').fill('Stocktaking');
    await button(page, 'Freeze').click();
    await expect(page.getByText('Applies are frozen.')).toBeVisible();

    await page.goto(plan.url);
    await button(page, 'Request changes').click();
    await page.getByLabel('What should change?').fill('Wait for the count');
    await button(page, 'Block Apply').click();
    await expect(review(page)).toContainText('Wait for the count');
    await button(page, 'Withdraw').click();
    await expect(review(page)).not.toContainText('Wait for the count');
    await button(page, 'Approve apply').click();
    await expect(status(page)).toContainText('froze all applies: Stocktaking');

    await page.goto('/');
    await button(page, 'Lift…').click();
    await button(page, 'Lift freeze').click();
    await expect(page.getByText('Applies are frozen.')).toBeHidden();
    await page.goto('/webhooks');
    await button(page, 'Show the deliveries').click();
    await expect(page.locator('summary')).toContainText(/Delivered.*plan.applied.*Leave a note/);
    await page.locator('summary').click();
    await button(page, 'Redeliver').click();
    await expect(page.getByText('2 attempts')).toBeVisible();
    expect(receiver.requests).toHaveLength(2);
  } finally {
    await site.api('/freeze', undefined, 'DELETE');
    await site.api('/webhooks/releases', undefined, 'DELETE');
    receiver.stop();
  }
});
