import tests, { LAUNCH } from '../../e2e/playwright.config';

export default {
  ...tests,
  testDir: '.',
  testMatch: '*.bench.ts',
  timeout: 1_200_000,
  // Scripts are compiled as in a user's browser.
  use: { ...tests.use, launchOptions: LAUNCH },
};
