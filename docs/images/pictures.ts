import { fileURLToPath } from 'node:url';
import { PHONE, test } from '../../e2e/browser/support/fixtures';
import {
  correctionPreviewOf,
  screensOf,
  setTheme,
  show,
  stagePlans,
} from '../../e2e/browser/support/screens';

test.describe(() => {
  test.use({ deviceScaleFactor: 1.5 });

  test("the README's picture", async ({ page, site }) => {
    const plan = await site.executed('coder', 'sample');
    await show(page, [correctionPreviewOf(plan), 'Kept as they are']);
    await page.screenshot({
      path: fileURLToPath(new URL('correction-preview.png', import.meta.url)),
    });
  });
});

test('every screen', async ({ page, site }, info) => {
  const screens = Object.entries(screensOf(await stagePlans(site)));
  for (const [width, size] of Object.entries({ wide: page.viewportSize(), narrow: PHONE })) {
    await page.setViewportSize(size);
    for (const [name, screen] of screens) {
      await show(page, screen);
      for (const theme of ['light', 'dark']) {
        await setTheme(page, theme);
        await page.screenshot({ path: info.outputPath(`${width}-${theme}-${name}.png`) });
      }
    }
  }
});
