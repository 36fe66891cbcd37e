import tests from '../../e2e/playwright.config';

export default { ...tests, testDir: '.', testMatch: 'pictures.ts', timeout: 600_000 };
