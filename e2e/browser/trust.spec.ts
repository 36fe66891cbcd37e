import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, node, status, tab, test } from './support/fixtures';
import { inspect } from './support/inspect';

test("an approval warns of a correction that is not confirmed, and of a colleague's line", async ({
  page,
  site,
}) => {
  const project = await site.project({ checks: [] });
  const retitle = (title) => `sed -i '1s/.*/# ${title}/' README.md`;
  const options = { shop: retitle('The shop'), store: retitle('The store') };
  const action = await site.playbook('retitle', 'Retitle', [
    { key: 'title', options, choose: 'shop' },
  ]);
  const plan = await site.executed(action, project.name);
  await page.goto(`${plan.url}?decision=title`);
  await page.getByRole('radio', { name: 'store' }).check();
  await page.getByLabel('Reason').fill('It sounds larger');
  await node(page, 'prompt').click();
  await button(page, 'Review 1 changed file').click();
  for (const [line, text] of [
    ['line 1', 'Which shop?'],
    ['line 3', 'Still true?'],
  ]) {
    await button(page, `Comment on ${line}`).click();
    await expect(page.getByLabel(`Your comment on ${line}`)).toHaveValue('');
    await page.keyboard.type(text);
    await page.keyboard.press('Escape');
  }
  await button(page, 'Approve apply').click();
  await inspect(page, 'unconfirmed');
  await button(page, 'Back to the correction').click();
  await expect(page.getByRole('radio', { name: 'store' })).toBeChecked();
  await expect(page.getByLabel('Reason')).toHaveValue('It sounds larger');
  await button(page, 'Discard').click();

  const readme = join(project.location, 'README.md');
  writeFileSync(readme, readFileSync(readme, 'utf8').replace(/.*/, '# Our shop\nBy Grace'));
  const identity = ['-c', 'user.name=Grace', '-c', 'user.email=grace@example.com'];
  await project.git(...identity, 'commit', '--all', '--no-gpg-sign', '--message=Say whose it is');
  await button(page, 'Approve apply').click();
  const warning =
    /Nothing has landed.*replaces what others wrote there, at README.md:1.*Grace changed README.md/;
  await expect(status(page)).toContainText(warning);
  await page.reload();
  await expect(status(page)).toContainText(warning);
  await inspect(page, 'replaces-a-line');

  await site.correct(plan, 'title', { choose: 'store' });
  await expect(status(page)).toContainText(/The target has moved.*at README.md:1.*Grace changed/);
  await tab(page, 'Changes').click();
  await expect(page.getByLabel('Your comment on line 4')).toHaveValue('Still true?');
  await expect(page.getByLabel('Your comment on what was line 1')).toHaveValue('Which shop?');
  await inspect(page, 'moved-drafts');
});

test('a failure leads to its check or its child, and an earlier version is shown whole', async ({
  page,
  site,
}) => {
  const checks = [
    { name: 'style', run: 'false', required: false },
    {
      name: 'tests',
      run: 'seq 300; grep -q good word || { echo "not ok 7 - the word"; seq 300; false; }',
    },
  ];
  const { name } = await site.project({ checks });
  const options = { good: 'echo good > word', bad: 'echo bad > word; touch more', broken: 'false' };
  const inner = await site.playbook('word', 'Choose a word', [
    { key: 'word', options, choose: 'good' },
  ]);
  const outer = await site.playbook('words', 'Choose words', [
    { key: 'inner', child: { action: inner } },
  ]);
  const plan = await site.executed(outer, name);
  const child = { plan_id: plan.children[0] };
  await site.correct(child, 'word', { choose: 'bad' });
  await page.setViewportSize({ width: 1280, height: 800 });

  await page.goto(plan.url);
  await page.getByRole('link', { name: 'Read its output' }).click();
  await expect(page.locator('mark').first()).toHaveText('not ok 7 - the word');
  await expect(page.locator('mark').first()).toBeInViewport();
  await inspect(page, 'failed-check');

  await tab(page, 'Decisions').click();
  await page.getByLabel('Version').selectOption({ label: 'Version 1, before a correction' });
  await button(page, 'Show the child plan of inner').click();
  await expect(node(page, `${child.plan_id}/word`)).toContainText('good');
  await expect(tab(page, 'Changes')).toHaveText('Changes1');
  await inspect(page, 'earlier-version');
  await page.getByLabel('Version').selectOption({ index: 1 });
  await expect(node(page, 'inner')).toContainText('Changed inside');
  await expect(node(page, `${child.plan_id}/word`)).toContainText(/New.*bad/);

  await site.correct(child, 'word', { choose: 'broken' });
  await page.goto(`${plan.url}?open=${child.plan_id}`);
  await expect(status(page).getByRole('link', { name: 'Choose a word' })).toBeVisible();
  await expect(status(page)).not.toContainText(child.plan_id);
  await expect(node(page, `${child.plan_id}/word`)).toBeInViewport({ ratio: 0.99 });
  const [card, panel] = [
    node(page, `${child.plan_id}/word`),
    page.getByRole('complementary', { name: 'Details' }),
  ];
  const { x, width } = await card.boundingBox();
  expect(x + width).toBeLessThan((await panel.boundingBox()).x);
  await inspect(page, 'failed-child');
});
