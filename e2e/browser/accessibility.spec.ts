import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test } from './support/fixtures';
import { screensOf, setTheme, show, stagePlans } from './support/screens';

async function violations(axe: AxeBuilder) {
  // One run in the page itself: the default opens a second page to merge frames, and there are none.
  const { violations: found } = await axe.setLegacyMode().analyze();
  return found
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

test('every screen passes axe in both themes, and fits a phone', async ({ page, site }) => {
  test.setTimeout(400_000);
  const desktop = page.viewportSize();
  for (const [name, screen] of Object.entries(screensOf(await stagePlans(site)))) {
    await page.setViewportSize(desktop);
    await show(page, screen);
    await setTheme(page, 'light');
    expect.soft(await violations(new AxeBuilder({ page })), `${name}, light`).toEqual([]);

    // A theme changes only colours.
    await setTheme(page, 'dark');
    const colours = new AxeBuilder({ page }).withRules(['color-contrast', 'link-in-text-block']);
    expect.soft(await violations(colours), `${name}, dark`).toEqual([]);

    await page.setViewportSize(PHONE);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `${name} on a phone`)
      .toBeLessThanOrEqual(PHONE.width);
  }
});
