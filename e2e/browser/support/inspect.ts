import { violations } from './axe';
import { expect, PHONE } from './fixtures';
import { setTheme } from './screens';

/** For a state that only one test reaches. With SCREENSHOTS set, it is saved there in each look. */
export async function inspect(page, name: string) {
  expect.soft(await violations(page), name).toEqual([]);
  const folder = process.env.SCREENSHOTS;
  const desktop = page.viewportSize();
  if (folder) {
    await page.screenshot({ path: `${folder}/${name}.png` });
    await setTheme(page, 'dark');
    await page.screenshot({ path: `${folder}/${name}-dark.png` });
    await setTheme(page, 'light');
  }
  await page.setViewportSize(PHONE);
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `${name} on a phone`)
    .toBeLessThanOrEqual(PHONE.width);
  if (folder) await page.screenshot({ path: `${folder}/${name}-phone.png` });
  await page.setViewportSize(desktop);
}
