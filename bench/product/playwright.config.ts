import tests from '../../e2e/playwright.config';

export default { ...tests, testDir: '.', testMatch: '*.bench.ts', timeout: 1_200_000 };
