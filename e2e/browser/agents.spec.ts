import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { buildAgent, directAgent, say } from '../support/agent-director';
import { finish, read, run, startModel, step } from '../support/model-server';
import { startProduct, temporaryFolder } from '../support/product';
import { button, tab } from './support/fixtures';
import { Site } from './support/site';

test('an agent that the first screen offers is added, tried, and followed in Activity', async ({
  page,
}) => {
  const folder = temporaryFolder();
  const programs = join(folder, 'programs');
  mkdirSync(programs);
  const program = await buildAgent(programs);
  symlinkSync(program, join(programs, 'opencode'));
  const agent = await directAgent(program, {
    strategy: (prompt) => (prompt.includes('# Goal') ? [step('note'), finish()] : [say('OK')]),
    steps: {
      note: [
        say('I will read the **cart** first.'),
        read('src/cart.js'),
        run('echo Hi > NOTE'),
        finish(),
      ],
    },
  });
  const provider = await startModel();
  const PATH = programs + delimiter + process.env.PATH;
  const env = { PATH, OPENAI_API_KEY: 'key-of-the-test', OPENAI_BASE_URL: provider.url };
  const site = new Site(await startProduct({ env }), null);
  try {
    await site.signIn(page);
    const offers = page.getByRole('region', { name: 'Found on your workers' });
    await button(offers, 'List the models of openai').click();
    await offers.getByLabel('Default model of openai').selectOption('scripted');
    await expect(offers.getByText('Default', { exact: true })).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await button(offers, 'Add opencode').click();

    const { network, variables } = agent.actor('unused');
    await page.getByLabel('Paths that it may read').fill('');
    await page.getByLabel('Network').fill(`["${network}"]`);
    await page.getByLabel('Fixed variables').fill('MY_API_KEY: pasted');
    await button(page, 'Save actor').click();
    await expect(page.getByRole('alert').first()).toContainText('looks like a credential');
    await page.getByLabel('Fixed variables').fill(`DIRECTOR: ${variables.DIRECTOR}`);
    await button(page, 'Save actor').click();
    await button(page, 'Test connection').click();
    await expect(page.getByRole('dialog', { name: 'It works' })).toBeVisible();

    await site.action('opencode', 'Leave a note');
    await page.goto((await site.executed('opencode', 'sample')).url);
    await tab(page, 'Activity').click();
    const activity = page.getByRole('tabpanel');
    await expect(activity).toContainText(
      'The agent wrote · local/opencodenoteI will read the cart first.',
    );
    await expect(activity).toContainText('read src/cart.js');
    await expect(activity).toContainText('$ echo Hi > NOTE');

    await page.goto(`${site.product.url}/actors/new`);
    await page.getByLabel('Name', { exact: true }).fill('informed');
    await page.getByLabel('Provider', { exact: true }).selectOption('openai');
    await button(page, 'List the models of openai').click();
    await page.getByLabel('On offer').selectOption('scripted');
    await page.getByLabel('Reasoning effort').selectOption('high');
    await button(page, 'Add MCP server').click();
    await page.getByLabel('Server name').fill('tracker');
    await page.getByLabel(/^URL/).fill(variables.DIRECTOR);
    await page.getByLabel('Read-only tools').fill('get_issue\nsearch');
    await button(page, 'Create actor').click();
    await page.waitForURL(/informed/);
    expect(await site.product.json('actor', 'show', 'informed')).toMatchObject({
      model: 'scripted',
      reasoning_effort: 'high',
      mcp_servers: [{ name: 'tracker', read_only_tools: ['get_issue', 'search'] }],
    });
  } finally {
    agent.stop();
    provider.stop();
    await site.product.stop();
    rmSync(folder, { recursive: true });
  }
});
