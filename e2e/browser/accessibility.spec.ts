import { violations } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { screensOf, setTheme, show, stagePlans } from './support/screens';

test('axe can tell a faint colour in this theme', async ({ page }) => {
  await page.goto('/settings');
  await page.getByRole('heading', { name: 'Settings' }).evaluate((heading) => {
    heading.style.color = 'var(--color-line)';
  });
  expect(await violations(page, ['color-contrast'])).toEqual([expect.stringContaining('Settings')]);
});

test('every screen passes axe in both themes, and fits a phone', async ({ page, site }) => {
  // Only a backstop: each of the many screens has its own limits.
  test.setTimeout(1_200_000);
  const desktop = page.viewportSize();
  for (const [name, screen] of Object.entries(screensOf(await stagePlans(site)))) {
    await page.setViewportSize(desktop);
    await show(page, screen);
    await setTheme(page, 'light');
    expect.soft(await violations(page), `${name}, light`).toEqual([]);

    // A theme changes only colours.
    await setTheme(page, 'dark');
    const colours = ['color-contrast', 'link-in-text-block'];
    expect.soft(await violations(page, colours), `${name}, dark`).toEqual([]);

    await page.setViewportSize(PHONE);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `${name} on a phone`)
      .toBeLessThanOrEqual(PHONE.width);
    // Only a plan's page has parts that a phone alone shows.
    if (page.url().includes('decision='))
      expect.soft(await violations(page), `${name}, phone`).toEqual([]);
  }
});
