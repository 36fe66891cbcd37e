import { cpus, loadavg } from 'node:os';
import { expect, node, test } from '../e2e/browser/support/fixtures';
import { planWithDecisions, planWithFiles } from '../e2e/browser/support/large-plans';

const ROUNDS = 7;
const WINDOW_START_MS = 1500;
const TARGET_MS = 1500;

function report(name: string, samples: number[]) {
  const sorted = samples.toSorted((a, b) => a - b).map(Math.round);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))];
  console.log(
    `${name.padEnd(28)} median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms (n=${sorted.length})`,
  );
  return at(0.5);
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

test.afterEach(() => {
  console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
});

test('a plan of 5,000 decisions', async ({ browser, page, site }) => {
  const { url } = await planWithDecisions(site, 5000);
  const opening = report('Open', await timeOpening(browser, url, '.react-flow__node'));

  await page.goto(url);
  await expect(node(page, 'prompt')).toBeVisible();
  report('Frame while panning', await timeScrolling(page, '.react-flow__pane'));
  await expect(node(page, 'prompt')).not.toBeInViewport();
  report('Select the next', await timeSelecting(page, '.react-flow [aria-pressed=true]'));
  await page.getByLabel('Find a decision').fill('module-4990');
  await expect(node(page, 'module-4990')).toBeInViewport();
  expect(opening).toBeLessThan(TARGET_MS);
});

test('a diff of 500 files', async ({ browser, page, site }) => {
  const url = `${(await planWithFiles(site, 500)).url}?tab=changes`;
  const opening = report('Open', await timeOpening(browser, url, '[data-hunk]'));

  await page.goto(url);
  await expect(page.getByText('0 of 500 viewed')).toBeVisible();
  report('Frame while scrolling', await timeScrolling(page));
  report('Go to the next file', await timeSelecting(page, 'article.border-info'));
  await page.getByRole('button', { name: 'module-499.js' }).click();
  await expect(page.getByRole('article', { name: 'module-499.js' })).toBeInViewport();
  expect(opening).toBeLessThan(TARGET_MS);
});
