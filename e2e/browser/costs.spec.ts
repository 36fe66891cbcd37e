import { readFileSync } from 'node:fs';
import { button, expect, test } from './support/fixtures';
import { inspect } from './support/inspect';

/** Copies of a plan over the last weeks, which ended in every way. A few are of a model with no price. */
const HISTORY = `
  INSERT INTO plans SELECT copy.* FROM plans source, generate_series(1, 60) n,
  json_populate_record(source, json_build_object(
    'plan_id', '00' || lpad(n::text, 24, '0'), 'root_plan_id', '00' || lpad(n::text, 24, '0'),
    'created_at', now() - (7 + n * n % 67) * interval '1 day',
    'state', (ARRAY['applied', 'applied', 'cancelled', 'applied', 'errored'])[n % 5 + 1],
    'actor', CASE WHEN n % 10 = 0 THEN 'local/own-model' ELSE 'local/coder' END,
    'unpriced', n % 10 = 0, 'cost_usd', n % 10 * 0.25)) copy
  WHERE source.plan_id = $1`;

test('costs are plotted, listed, narrowed and downloaded', async ({ page, site }) => {
  const { name } = await site.project();
  const steps = [
    { key: 'a', options: { one: 'echo 1 > a', two: 'echo 2 > a' }, choose: 'one' },
    { key: 'b', run: 'echo b > b', reads: ['README.md'], writes: ['b'] },
  ];
  const plan = await site.executed(await site.playbook('costly', 'Count', steps), name);
  await site.move(await site.correct(plan, 'a', { choose: 'two' }), 'cancel');
  await site.sql(HISTORY, [plan.plan_id]);
  try {
    await page.goto('/plans?q=Count');
    await page.getByRole('link', { name: 'Costs' }).click();
    await page.getByRole('region', { name: 'By project' }).getByRole('button', { name }).click();
    await expect(page.getByLabel('Project', { exact: true })).toHaveValue(name);
    await expect(page.getByRole('definition').first()).toHaveText('$67.50 or more');
    await expect(page.getByText('6 plans made calls that have no known price')).toBeVisible();
    await expect(page.getByRole('row', { name: 'own-model' })).toContainText('Unknown');
    await expect(page.getByRole('img', { name: 'A column for each week' })).toHaveCount(2);
    await expect(page.getByRole('figure', { name: 'What corrections reused' })).toContainText(
      /Kept 1.*Fresh 1.*1 correction/,
    );
    await inspect(page, 'costs');
    await page.getByRole('region', { name: 'By week' }).scrollIntoViewIfNeeded();
    await inspect(page, 'costs-tables');

    const download = page.waitForEvent('download');
    await button(page, 'Download CSV').click();
    const [header, ...rows] = readFileSync(await (await download).path(), 'utf8')
      .trim()
      .split('\r\n')
      .map((line) => JSON.parse(`[${line}]`));
    expect(rows.reduce((sum, row) => sum + Number(row[header.indexOf('cost_usd')]), 0)).toBe(67.5);
  } finally {
    await site.sql("DELETE FROM plans WHERE plan_id LIKE '00%'");
  }
});
