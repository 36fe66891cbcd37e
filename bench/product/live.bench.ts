import { expect, test } from '../../e2e/browser/support/fixtures';
import { publishLatency } from '../figures';

const PAUSE_MS = 300;

test('a commit to a browser showing it', async ({ page, site }) => {
  const plan = await site.start('sample/rename', 'sample');
  await page.goto(plan.url);
  await expect(page.getByText('Budget', { exact: true })).toBeVisible();
  const samples = [];
  for (let calls = 1001; calls <= 1040; calls++) {
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate((text) => {
      window.shown = new Promise((resolve) => {
        const look = () =>
          document.body.textContent.includes(text)
            ? setTimeout(() => resolve(Date.now()))
            : requestAnimationFrame(look);
        look();
      });
    }, `${calls} model calls`);
    // The plan's own stamp is from the start of its transaction, so the figure errs on the long side.
    const { updated_at } = await site.api(`/plans/${plan.plan_id}/budget`, { model_calls: calls });
    samples.push((await page.evaluate(() => window.shown)) - Date.parse(updated_at));
  }
  publishLatency('A commit to a browser showing it', samples, 250);
});
