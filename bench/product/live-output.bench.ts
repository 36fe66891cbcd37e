import { expect, test } from '../../e2e/browser/support/fixtures';
import { median, ms, publish, publishLatency, quantile, times } from '../figures';

const LINES = 60;
const SMALL_PLANS = 7;
const FLOOD_MB = 100;
const FLOOD_SECONDS = 10;

/** Its pauses are uneven, so that they do not fall into step with the worker's or the server's batches. */
const CLOCK = `node -e '
  let line = 0;
  const print = () => {
    console.log("printed at " + Date.now() + ";");
    if (++line < ${LINES}) setTimeout(print, 50 + ((line * 137) % 400));
  };
  setTimeout(print, 3000)'; sleep 600`;

/** Short lines, spread over long enough to measure beside. */
const FLOOD = `yes "a line of output from a very chatty build tool" | head -c ${FLOOD_MB / FLOOD_SECONDS}000000 > /tmp/part
  for second in $(seq ${FLOOD_SECONDS}); do cat /tmp/part; sleep 1; done; echo flooded; sleep 600`;

async function watch(page, site, name: string, run: string) {
  const action = await site.playbook(name, name, [{ key: 'print', run }]);
  const project = await site.project({ checks: [] });
  const plan = await site.start(action, project.name);
  await page.goto(plan.url);
  await expect(page.getByText('Budget', { exact: true })).toBeVisible();
  return { plan, begin: () => site.api(`/plans/${plan.plan_id}/approve`, {}) };
}

test('a command printing a line to a browser showing it', async ({ page, site }) => {
  const { plan, begin } = await watch(page, site, 'clock', CLOCK);
  await page.evaluate(() => {
    window.delays = new Map();
    const look = () => {
      const text = document.querySelector('[role=log]')?.textContent ?? '';
      for (const [, at] of text.matchAll(/printed at (\d+);/g))
        if (!window.delays.has(at)) window.delays.set(at, Date.now() - Number(at));
      requestAnimationFrame(look);
    };
    look();
  });
  await begin();
  await page.waitForFunction((lines) => window.delays.size === lines, LINES, {
    timeout: 120_000,
    polling: 500,
  });
  const samples = await page.evaluate(() => [...window.delays.values()]);
  await site.api(`/plans/${plan.plan_id}/cancel`, {});
  publishLatency('A command printing a line to a browser showing it', samples, 300);
});

test('a flood of output, beside the page and other plans', async ({ page, site }) => {
  const small = await site.playbook('small', 'Small', [{ key: 'a', run: 'touch NOTE' }]);
  const { name } = await site.project({ checks: [] });
  const runSmall = async () => {
    const { created_at, updated_at } = await site.executed(small, name);
    return Date.parse(updated_at) - Date.parse(created_at);
  };
  const repeat = async (measure: () => Promise<number>, goesOn: (done: number) => unknown) => {
    const samples = [];
    while (await goesOn(samples.length)) samples.push(await measure());
    return samples;
  };
  const { plan, begin } = await watch(page, site, 'flood', FLOOD);
  await runSmall();
  const alone = await repeat(runSmall, (done) => done < SMALL_PLANS);

  const log = page.getByRole('log');
  await begin();
  await expect(log.locator('pre')).toContainText('chatty');
  await page.evaluate(() => {
    window.gaps = [];
    let last = performance.now();
    const frame = (now: number) => {
      window.gaps.push(now - last);
      last = now;
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
  const isFlooding = async () =>
    !(await site.api(`/plans/${plan.plan_id}/live`)).outputs.some(({ text }) =>
      text.endsWith('flooded\n'),
    );
  const beside = await repeat(runSmall, isFlooding);
  const gaps = await page.evaluate(() => window.gaps);
  await site.api(`/plans/${plan.plan_id}/cancel`, {});

  const ratio = median(beside) / median(alone);
  publish({
    measure: `A small plan while another prints ${FLOOD_MB} MB in ${FLOOD_SECONDS} s`,
    result: `median ${ms(median(beside))} (n = ${beside.length}), ${times(ratio)} its ${ms(median(alone))} alone`,
    target: 'under 1.5×',
    met: ratio < 1.5,
  });
  const p95 = quantile(gaps, 0.95);
  publish({
    measure: 'Time between frames of the page that shows that flood',
    result: `p95 ${ms(p95)}, longest ${ms(Math.max(...gaps))} (n = ${gaps.length})`,
    target: 'p95 under 50 ms',
    met: p95 < 50,
  });
});

test('a flood of output as fast as it can be printed', async ({ page, site }) => {
  const run = `yes "a line of output from a very chatty build tool" | head -c ${FLOOD_MB}000000; echo; echo flooded; sleep 600`;
  const { plan, begin } = await watch(page, site, 'burst', `echo ready; sleep 3; ${run}`);
  const text = page.getByRole('log').locator('pre');
  await begin();
  await expect(text).toContainText('ready');
  await page.waitForTimeout(2000);
  const reads: string[] = [];
  page.on('request', (request) => reads.push(new URL(request.url()).pathname));
  await expect(text).toContainText('flooded', { timeout: 120_000 });
  // A running plan is also read on a timer.
  const others = reads.filter((path) => !path.endsWith('/live') && !path.endsWith(plan.plan_id));
  await site.api(`/plans/${plan.plan_id}/cancel`, {});
  publish({
    measure: `Other reads that the page makes while ${FLOOD_MB} MB are printed at once`,
    result: `${others.length}`,
    target: 'none',
    met: others.length === 0,
  });
});
