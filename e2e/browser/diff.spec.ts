import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, PHONE, test } from './support/fixtures';
import { inspect } from './support/inspect';

const file = (page, name: string) => page.getByRole('article', { name, exact: true });
const numbered = (length: number) => Array.from({ length }, (_, at) => `item ${at + 1}\n`).join('');

async function projectWith(site, files: Record<string, string | Buffer>) {
  const project = await site.project({ checks: [] });
  for (const [path, content] of Object.entries(files))
    writeFileSync(join(project.location, path), content);
  await project.git('add', '.');
  await project.git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-mAdd');
  return project;
}

const gif = (colour: string) =>
  Buffer.from(`47494638396140002000800000${colour}ffffff2c00000000010001000002024401003b`, 'hex');

test('every kind of change is shown for what it is, and leads to its decision', async ({
  page,
  site,
}) => {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="24"><script>localStorage.ran = 1</script><rect width="48" height="24" fill="teal"/></svg>`;
  const project = await projectWith(site, {
    'a-menu.txt': Buffer.from('caf\xe9\nthe end\n', 'latin1'),
    'b-long.txt': numbered(12_000),
    'c-before.txt': numbered(60),
    'd-logo.gif': gif('ff0000'),
    'e-shape.svg': `${drawing}\n`,
  });
  const run = [
    "printf 'caf\\350\\nthe end\\r\\n' > a-menu.txt",
    "sed -i 's/^item 11000$/first/' b-long.txt",
    "sed 's/^item 30$/edited/' c-before.txt > c-moved.txt && rm c-before.txt",
    `echo ${gif('0000ff').toString('base64')} | base64 -d > d-logo.gif`,
    'sed -i s/teal/plum/ e-shape.svg',
    "printf '<script>\\0' > f-page.html",
    'seq 5 > package-lock.json',
    'chmod +x scripts/bump.js',
    'seq 2000 > z-many.txt',
  ].join(' && ');
  const action = await site.playbook('oddities', 'Odd files', [
    { key: 'odd', question: 'What goes first?', run },
    {
      key: 'next',
      question: 'What goes next?',
      run: "sed -i -e 's/^item 11002$/second/' -e '$a last' b-long.txt",
    },
  ]);
  await page.setViewportSize({ width: 1280, height: 2600 });
  await page.goto(`${(await site.executed(action, project.name)).url}?tab=changes`);

  await expect(file(page, 'a-menu.txt')).toContainText(/-caf\\xe9.*\+caf\\xe8.*the end‹CR›/);
  await expect(file(page, 'c-moved.txt')).toContainText(/c-before.txt → c-moved.txt.*\+1 −1/);
  await expect(page.getByRole('link', { name: /^9 files/ })).toBeVisible();
  await expect(file(page, 'd-logo.gif')).toContainText(/Before35 B, 64 × 32.*After35 B, 64 × 32/);
  await expect(file(page, 'e-shape.svg')).toContainText(/Before.*48 × 24.*After.*48 × 24/);
  await expect(file(page, 'scripts/bump.js')).toContainText('is now executable');
  await expect(file(page, 'package-lock.json')).toContainText('This lockfile is folded');
  await inspect(page, 'kinds-of-change');

  const saving = page.waitForEvent('download');
  await file(page, 'f-page.html').getByRole('link', { name: 'Download' }).click();
  expect((await saving).suggestedFilename()).toBe('f-page.html');
  expect(await page.evaluate(() => localStorage.ran)).toBeUndefined();
  await button(page, 'Show 2000 changed lines').click();
  await expect(file(page, 'z-many.txt')).toContainText('1999');

  const long = file(page, 'b-long.txt');
  await page.setViewportSize(PHONE);
  await page.evaluate(() => scrollTo(0, 0));
  const removed = button(long, 'Comment on removed line 11000').locator('..');
  const number = removed.getByText('11000', { exact: true });
  await expect(number).toBeVisible();
  expect(await number.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

  await expect(long.getByRole('link', { name: 'behind line 11000' })).toHaveAccessibleName(/first/);
  await long.getByRole('link', { name: 'behind line 11002' }).click();
  await expect(page.getByRole('heading', { name: 'What goes next?' })).toBeVisible();
  await page.getByRole('link', { name: 'b-long.txt' }).click();
  await expect(page.getByRole('article')).toHaveText([/second.*last/]);
  await page.goto(page.url().replace('step=next', 'step=odd&filter=b-long'));
  await expect(long).toContainText('A hunk by other decisions is hidden');
  await expect(long).not.toContainText('last');
});

test('a review is made by keyboard alone, and is taken up where it was left', async ({
  page,
  site,
}) => {
  const project = await projectWith(site, { 'a.txt': numbered(100), 'b.txt': numbered(9) });
  const action = await site.playbook('keys', 'Edit three files', [
    { key: 'a', run: "sed -i -e 's/^item 50$/fifty/' -e 's/^item 90$/  &/' a.txt" },
    {
      key: 'b',
      choose: 'one',
      options: { one: 'sed -i 1s/item/one/ b.txt', two: 'sed -i 1s/item/two/ b.txt' },
    },
    { key: 'c', run: 'seq 3 > yarn.lock' },
  ]);
  const plan = await site.executed(action, project.name);
  const [a, b, lock] = ['a.txt', 'b.txt', 'yarn.lock'].map((name) => file(page, name));
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const comment = async (line: string, text: string) => {
    await expect(button(a, `Comment on ${line}`)).toBeFocused();
    await press('Enter');
    await expect(page.getByLabel('Your comment on line')).toBeFocused();
    await page.keyboard.type(text);
    await press('ControlOrMeta+Enter');
    await expect(button(a, `Comment on ${line}`)).toBeFocused();
    await expect(a.getByRole('paragraph').filter({ hasText: text })).toBeVisible();
  };
  await page.goto(`${plan.url}?tab=changes`);

  await test.step('lines are expanded, and take comments', async () => {
    await expect(a).toContainText('46 unchanged lines');
    await press('n');
    await expect(button(a, 'Comment on removed line 50')).toBeFocused();
    await press('ArrowDown');
    await comment('line 50', 'Why fifty?');
    await press(...Array(6).fill('ArrowUp'));
    await expect(button(a, 'Show lines 27 to 46')).toBeFocused();
    await press('Enter');
    await expect(a).toContainText('26 unchanged lines');
    await press('ArrowDown', 'ArrowDown');
    await comment('line 27', 'And this one?');
    await inspect(page, 'expanded');

    await button(a, /^26 unchanged lines/).press('Enter');
    await expect(a).toContainText('item 26');
    // The button has removed itself, and the keys go on from the card, not from around it.
    await expect(page.locator('article:focus, [data-stop]:focus')).toHaveCount(1);
  });

  await test.step('whitespace is hidden, and the whole file is opened', async () => {
    await press('h');
    await expect(a).toContainText('A hunk that changes only whitespace is hidden');
    await expect(a).not.toContainText('item 90');
    await inspect(page, 'whitespace');
    await press('e');
    await expect(a).toContainText('item 100');
    await expect(a).toContainText('Changes of whitespace are hidden in 1 line');
    await button(a, 'Comment on line 90').focus();
    await comment('line 90', 'Why indent?');
    await press('e');
    await expect(a).not.toContainText('item 100');
    for (const text of ['Why fifty?', 'And this one?', 'Why indent?'])
      await expect(a).toContainText(text);
  });

  await test.step('marks follow the person, and lapse only for what changed', async () => {
    await press('v', 'j', 'v', 'j', 'x');
    await expect(button(lock, 'Comment on line 3')).toBeVisible();
    await press('k');
    await expect(b).toBeFocused();
    await expect(page.getByText('2 of 3 viewed')).toBeVisible();
    await expect
      .poll(async () => (await site.api(`/plans/${plan.plan_id}/marks`)).viewed)
      .toHaveLength(2);

    await page.evaluate(() => localStorage.clear());
    await page.goto('/api/health');
    await site.correct(plan, 'b', { choose: 'two' });
    await page.goto(`${plan.url}?tab=changes`);
    await expect(a.getByLabel('Viewed')).toBeChecked();
    await expect(b).toContainText('Changed since you viewed it');
    await inspect(page, 'come-back');
    await page.getByRole('link', { name: 'See what differs in 1 file' }).press('Enter');
    await expect(page.getByRole('article')).toHaveText([/-one 1.*\+two 1/]);
    await press('v');
    await expect(page.getByText('since your last review')).toBeHidden();
    await page.getByLabel('Version').selectOption('Current version');
    await expect(page.getByText('2 of 3 viewed')).toBeVisible();
  });
});
