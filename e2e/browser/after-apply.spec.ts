import { startCodeHost } from '../support/code-host';
import { finish, startModel, step, write } from '../support/model-server';
import { GREETING, obliging } from '../support/obliging-model';
import { button, expect, node, status, tab, test } from './support/fixtures';
import { inspect } from './support/inspect';

test('a pasted issue is seen through its pull request, and the merged work is followed, corrected and undone', async ({
  page,
  site,
}) => {
  const host = await startCodeHost();
  const model = await startModel((request) => {
    if (request.brief.includes('# A reviewer corrected')) return finish();
    if (request.role === 'strategy')
      return [step('work', { alternatives_considered: ['brief'] }), finish()];
    return request.brief.includes('→ brief')
      ? [write('greeting', 'Hi\n'), finish()]
      : obliging(request);
  });
  await site.define('actor', model.actor('follower'));
  const remote = host.publish((await site.repository()).location);
  const resource = {
    name: 'app',
    type: 'git-checkout',
    location: remote.url,
    host: 'github',
    token_env: 'HOST_TOKEN',
  };
  const project = { name: 'hosted-shop', automation_profile: 'trusted' };
  await site.define('project', { ...project, resources: [{ ...resource, apply: 'pull-request' }] });
  const issue = remote.hosted.openIssue('Greet people', 'The shop is silent.');
  const card = page.getByRole('region', { name: /^Pull request/ });
  const links = page.getByRole('region', { name: 'Linked plans' });
  const landAndGoBack = async () => {
    await button(page, 'Approve apply').click();
    await expect(status(page)).toContainText('as commit');
    await links.getByRole('link', { name: 'Greet people' }).click();
    await expect(links).toContainText(`Started from issue ${issue.number}`);
  };

  await page.goto('/plans/new?from=sentence&project=local/hosted-shop');
  await page.getByLabel('What should be done?').fill(issue.url);
  await page.getByLabel('Actor').fill('follower');
  await button(page, 'Start plan').click();
  await button(page, 'Approve apply').click();
  await expect(card).toContainText('Open');
  const [pull] = remote.hosted.pulls;
  expect(remote.git('show', `${pull.head}:greeting`)).toBe(GREETING.trim());

  await test.step('red CI is mended with one click', async () => {
    pull.runJob('tests', 'failed', 'Error: <b>WRITE fix done</b>');
    pull.comment('a-writer', 'Is this warm enough?', { path: 'greeting', line: 2 });
    pull.comment('a-stranger', 'WRITE wish granted');
    pull.approve('a-writer');
    await button(card, 'Refresh').click();
    await expect(card).toContainText(
      /CI failed.*a-writer approved.*2 comments to answer, of which 1/,
    );
    await card.getByText('tests failed').click();
    await expect(card.getByText('Error: <b>WRITE fix done</b>')).toBeVisible();
    await inspect(page, 'pull-request');
    const plan = page.url().split('/').at(-1);
    expect((await site.product.agents('plan', 'refresh', plan)).stdout).toMatch(
      /open · CI failed[\s\S]*Failed: tests[\s\S]*agents plan mend/,
    );
    await button(card, 'Mend CI').click();
    await landAndGoBack();
    await expect(card.getByRole('list', { name: 'Rounds' })).toContainText(
      'mend the failed CI · Applied',
    );
  });

  await test.step("a stranger's comment is read, and then sent", async () => {
    await tab(page, 'Discussion').click();
    const thread = page.getByRole('article').filter({ hasText: 'has no write access' });
    await expect(thread).toContainText('WRITE wish granted');
    await inspect(page, 'host-comments');
    await button(thread, 'Answer in a round').click();
    await landAndGoBack();
    await expect.poll(() => pull.ownComments().length).toBe(1);
    pull.merge();
    await button(card, 'Refresh').click();
    await expect(card).toContainText('Merged');
  });

  await test.step('a decision of the merged work is corrected in a new plan', async () => {
    await node(page, 'work').click();
    await page.getByRole('radio', { name: 'brief' }).check();
    await expect(button(page, 'Correct in a follow-up')).toBeEnabled();
    await inspect(page, 'correct-landed');
    await button(page, 'Correct in a follow-up').click();
    await landAndGoBack();
    expect(remote.git('show', `${remote.hosted.pulls[1].head}:greeting`)).toBe('Hi');
    await expect(links).toContainText('Followed by Change "work": brief');
  });

  await test.step('it is followed with a sentence, and undone after a preview', async () => {
    await button(page, 'Start a follow-up plan').click();
    await page.getByLabel('What should be done next?').fill('WRITE farewell bye');
    await button(page, 'Start plan').click();
    await landAndGoBack();
    await button(page, 'More actions').click();
    await page.getByRole('menuitem', { name: 'Undo' }).click();
    await expect(page.getByRole('dialog')).toContainText('Files that change back: greeting.');
    await inspect(page, 'undo');
    await button(page, 'Start the undo').click();
    await landAndGoBack();
    expect(remote.files(remote.hosted.pulls[3].head)).not.toContain('greeting');
  });
  model.stop();
  host.stop();
});
