import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const folders = (process.env.PATH ?? '').split(delimiter);
const executablePath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))).find(
  existsSync,
);

export const LAUNCH = {
  executablePath,
  args: [
    '--disable-gpu',
    // Pages of one context then share their compiled scripts.
    '--process-per-site',
  ],
};

/** No page of a test lives long enough to repay an optimising compiler, and the next needs the same bytecode. */
const SHORT_LIVED =
  '--js-flags=--no-maglev --no-turbofan --no-flush-bytecode --no-flush-baseline-code';

export default defineConfig({
  testDir: 'browser',
  // Each worker runs a whole product, and one of those keeps two cores busy.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    // With no graphics card, every frame of a spinner is drawn by the CPU.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { ...LAUNCH, args: [...LAUNCH.args, SHORT_LIVED] },
  },
});
