import { expect, node, test } from '../../e2e/browser/support/fixtures';
import { planWithDecisions, planWithFiles } from '../../e2e/browser/support/large-plans';
import { median, ms, publish, publishLatency } from '../figures';

const ROUNDS = 7;
const WINDOW_START_MS = 1500;
const TARGET_MS = 1500;

function publishOpening(subject: string, samples: number[]) {
  const result = `median ${ms(median(samples))}, worst ${ms(Math.max(...samples))} (n = ${samples.length})`;
  publish({
    measure: `Opening ${subject}`,
    result,
    target: 'Median under 1.5 s',
    met: median(samples) < TARGET_MS,
  });
}

/** From the start of navigation to the frame after `selector` is in the page, with an empty cache. */
async function timeOpening(browser, url: string, selector: string) {
  const samples: number[] = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const context = await browser.newContext();
    await context.addInitScript((wanted) => {
      window.opened = new Promise((resolve) => {
        const look = () =>
          document.querySelector(wanted)
            ? setTimeout(() => resolve(performance.now()))
            : requestAnimationFrame(look);
        look();
      });
    }, selector);
    const page = await context.newPage();
    // A new profile opens a new window, whose start-up would share the cores with the page.
    await page.waitForTimeout(WINDOW_START_MS);
    await page.goto(url, { waitUntil: 'commit' });
    samples.push(await page.evaluate(() => window.opened));
    await context.close();
  }
  return samples;
}

/** The time of each frame while the wheel turns by 100 px in every one. */
function timeScrolling(page, pane?: string) {
  return page.evaluate(async (selector) => {
    const frames: number[] = [];
    for (let last = performance.now(); frames.length < 200; ) {
      const wheel = new WheelEvent('wheel', { deltaY: 100, bubbles: true, view: window });
      if (selector) document.querySelector(selector).dispatchEvent(wheel);
      else window.scrollBy(0, 100);
      await new Promise(requestAnimationFrame);
      frames.push(performance.now() - last);
      last = performance.now();
    }
    return frames;
  }, pane);
}

/** From each press of J to the frame after the selection in the page has changed. */
async function timeSelecting(page, selected: string) {
  const samples: number[] = [];
  for (let press = 0; press < 20; press += 1) {
    await page.evaluate((selector) => {
      const before = document.querySelector(selector);
      window.selected = new Promise((resolve) => {
        const look = (since) =>
          [null, before].includes(document.querySelector(selector))
            ? requestAnimationFrame(() => look(since))
            : setTimeout(() => resolve(performance.now() - since));
        addEventListener('keydown', (event) => look(event.timeStamp), {
          once: true,
          capture: true,
        });
      });
    }, selected);
    await page.keyboard.press('j');
    samples.push(await page.evaluate(() => window.selected));
  }
  return samples;
}

test('a plan of 5,000 decisions', async ({ browser, page, site }) => {
  const { url } = await planWithDecisions(site, 5000);
  publishOpening('a plan of 5,000 decisions', await timeOpening(browser, url, '.react-flow__node'));

  await page.goto(url);
  await expect(node(page, 'prompt')).toBeVisible();
  publishLatency('A frame while panning it', await timeScrolling(page, '.react-flow__pane'), 50);
  await expect(node(page, 'prompt')).not.toBeInViewport();
  publishLatency(
    'Selecting its next decision',
    await timeSelecting(page, '.react-flow [aria-pressed=true]'),
    200,
  );
  await page.getByLabel('Find a decision').fill('module-4990');
  await expect(node(page, 'module-4990')).toBeInViewport();
});

test('a diff of 500 files', async ({ browser, page, site }) => {
  const url = `${(await planWithFiles(site, 500)).url}?tab=changes`;
  publishOpening('a diff of 500 files', await timeOpening(browser, url, '[data-hunk]'));

  await page.goto(url);
  await expect(page.getByText('0 of 500 viewed')).toBeVisible();
  publishLatency('A frame while scrolling it', await timeScrolling(page), 50);
  publishLatency('Going to its next file', await timeSelecting(page, 'article.border-info'), 200);
  await page.getByRole('navigation', { name: 'Changed files' }).hover();
  await page.mouse.wheel(0, 20_000);
  await page.getByRole('button', { name: 'module-84.js' }).click();
  await expect(page.getByRole('article', { name: 'module-84.js' })).toBeInViewport();
});
