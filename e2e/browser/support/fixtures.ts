import { rmSync } from 'node:fs';
import { type BrowserContext, test as base, expect } from '@playwright/test';
import { HOST_TOKEN } from '../../support/code-host';
import { discountModel } from '../../support/discount-plan';
import { startIdentityProvider } from '../../support/identity-provider';
import { startModel } from '../../support/model-server';
import { startProduct, temporaryFolder } from '../../support/product';
import { Site } from './site';

export { expect };

export const PHONE = { width: 390, height: 844 };

interface ForAllTests {
  site: Site;
  signedIn: { context: BrowserContext; session: object };
}

export const test = base.extend<{ expectedErrors: RegExp[] }, ForAllTests>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const home = temporaryFolder();
      const provider = await startIdentityProvider({
        ida: { email: 'ida@example.com', email_verified: true },
      });
      const site = new Site(
        await startProduct({
          home,
          env: { USER: 'owner', HOST_TOKEN, PGPASSWORD: 'for-projects', ...provider.env },
        }),
        await startModel(discountModel()),
      );
      provider.open(site.product.url);
      await site.addModel();
      await use(site);
      provider.stop();
      site.model.stop();
      await site.product.stop();
      rmSync(home, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  // A new context would fetch and compile the dashboard's scripts again, for a second or more.
  signedIn: [
    async ({ site, browser }, use, { project }) => {
      const { viewport, contextOptions } = project.use;
      const context = await browser.newContext({
        ...contextOptions,
        viewport,
        baseURL: site.product.url,
      });
      const page = await context.newPage();
      await site.signIn(page);
      const session = await context.storageState();
      // While this page is open, the process that has the compiled scripts lives on.
      await page.goto('/api/health');
      await use({ context, session });
      await context.close();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site.product.url),
  storageState: ({ signedIn }, use) => use(signedIn.session),

  /** Each test has its own pages, cookies and storage. */
  context: async ({ signedIn: { context }, storageState, actionTimeout }, use) => {
    const [keeper] = context.pages();
    context.setDefaultTimeout(actionTimeout);
    await context.clearCookies();
    await context.addCookies(storageState.cookies);
    await use(context);
    for (const event of ['weberror', 'console']) context.removeAllListeners(event);
    for (const page of context.pages()) if (page !== keeper) await page.close();
    await keeper.evaluate(() => localStorage.clear());
  },

  /** Every test fails on a console error or warning, unless it adds a pattern for it here. */
  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const seen: string[] = [];
      context.on('weberror', (error) => seen.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) seen.push(message.text());
      });
      await use(expected);
      expect(seen.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** The browser itself logs every refused request. */
export function refusal(status: number) {
  return new RegExp(`Failed to load resource.*status of ${status}`);
}

export function button(page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export function tab(page, name: string) {
  return page.getByRole('tab', { name });
}

/** A decision's node in the graph. */
export function node(page, key: string) {
  return page.locator(`.react-flow__node[data-id="${key}"]`);
}

export function status(page) {
  return page.getByRole('region', { name: 'Status' });
}
