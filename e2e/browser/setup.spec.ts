import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';
import { makeRepository } from '../scenarios/support/repository';
import { HOST_TOKEN, startCodeHost } from '../support/code-host';
import { script, startModel, step, write } from '../support/model-server';
import { startProduct, temporaryFolder } from '../support/product';
import { anthropic } from '../support/providers/anthropic';
import { button, node } from './support/fixtures';
import { inspect } from './support/inspect';
import { Site } from './support/site';

const KEY = 'the-key-of-the-test';
const MANIFEST = {
  scripts: {
    lint: 'echo Two problems; exit 1',
    test: 'node --test --watch',
    'test:ci': 'echo All 3 pass; cat installed',
  },
};

/** It lists its model, and has it say a word, for whoever has the key. */
async function startAnthropic() {
  const server = createServer(async (request, response) => {
    if (!anthropic.hasKey(request.headers, KEY)) return response.writeHead(401).end();
    if (request.method === 'GET')
      return response.end(JSON.stringify(anthropic.listing([anthropic.model])));
    const events = anthropic.events({ text: 'OK', calls: [] }, await json(request));
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

test('from an empty home to a started plan, in the browser alone', async ({ page }) => {
  const folder = temporaryFolder();
  const work = script({
    strategy: [step('greet')],
    steps: { greet: [write('hello.txt', 'hi\n')] },
  });
  const model = await startModel((request, { authorization }) => {
    if (authorization !== `Bearer ${KEY}`) return { status: 401, message: 'Incorrect API key' };
    return request.role === 'probe' ? 'OK' : work(request);
  });
  const host = await startCodeHost();
  const files = {
    '.gitignore': 'installed\n',
    'package.json': `\uFEFF${JSON.stringify(MANIFEST)}\r\n`,
  };
  const remote = host.publish(makeRepository(folder, files).path, 'acme/shop');
  const hosted = await startAnthropic();
  const env = { ANTHROPIC_BASE_URL: `http://127.0.0.1:${hosted.address().port}/v1` };
  const site = new Site(await startProduct({ env }), model);
  const stepCalled = (name: string) => page.getByRole('region', { name });
  const heading = (name: string) => stepCalled(name).getByRole('heading');
  const alert = page.getByRole('main').getByRole('alert');
  try {
    await site.signIn(page);
    await expect(button(page, 'Run the sample')).toBeVisible();
    await inspect(page, 'setup-inbox');

    await test.step('a hosted model', async () => {
      await page.getByRole('link', { name: 'Set it up' }).click();
      await expect(page.getByLabel('API key')).toBeVisible();
      await inspect(page, 'setup-empty');
      await page.getByLabel('API key').fill('mistyped');
      await button(page, 'List the models').click();
      await expect(alert).toContainText('the API key was refused');
      await button(page, "Type a model's name").press('Enter');
      await expect(page.getByLabel('Model', { exact: true })).toBeFocused();
      await page.getByLabel('API key').fill(KEY);
      await button(page, 'List again').click();
      await page.getByRole('combobox', { name: 'Model' }).selectOption(anthropic.model);
      await button(page, 'Test and use it').click();
      await expect(heading('Connect a model')).toContainText(`anthropic/${anthropic.model}Done`);
    });

    await test.step('a local model in its place', async () => {
      await heading('Connect a model').click();
      await page.getByLabel('Provider').selectOption('openai-compatible');
      await page.getByLabel('Base URL').fill(`${model.url}/`);
      await button(page, 'List the models').click();
      await page.getByLabel('Model', { exact: true }).selectOption('scripted');
      await button(page, 'Test and use it').click();
      await expect(alert).toContainText('refused the API key');
      await expect(alert).not.toContainText(/agents |api_key_env|plan/);
      await inspect(page, 'setup-model');

      await page.getByLabel('API key').fill(` ${KEY}\n`);
      await heading('Start a plan').click();
      await expect(page).toHaveURL(/step=plan/);
      await page.goBack();
      expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(KEY);
      await button(page, 'Test and use it').click();
      await expect(heading('Connect a model')).toContainText('local/scriptedDone');
    });

    await test.step('a private repository', async () => {
      await page.getByLabel('Path or URL').fill(remote.url);
      await button(page, 'Add repository').click();
      await expect(alert).toContainText('it wants credentials. Give it an access token');
      await inspect(page, 'setup-repository');
      await page.reload();
      await page.getByLabel('Access token').fill(HOST_TOKEN);
      await button(page, 'Add repository').click();
      await expect(heading('Add a repository')).toContainText('local/shop');
    });

    await test.step('its checks', async () => {
      const checks = stepCalled('Run its setup and checks');
      await expect(checks).toContainText(/Proposed from package.json.*"test" is left out/);
      await page.getByLabel('Setup', { exact: true }).fill('echo By setup > installed');
      await inspect(page, 'setup-proposal');
      await page.reload();
      await button(page, 'Save and run').click();
      await expect(checks.getByRole('status')).toContainText('The base does not pass');
      await expect(checks.getByText('Two problems').last()).toBeVisible();
      await inspect(page, 'setup-failed');

      await checks.getByRole('group', { name: 'Check 1' }).getByLabel('Required').uncheck();
      await button(page, 'Save and run').click();
      const results = checks.getByRole('listitem');
      await expect(results).toContainText([
        /Reused/,
        /not required/,
        /Passed.*All 3 pass\sBy setup/s,
      ]);
      await expect(heading('Run its setup and checks')).toContainText(
        '1 of 2 checks passed on the baseDone',
      );
      await inspect(page, 'setup-passed');
      await button(page, 'Go on').click();
    });

    await test.step('a token for a project that has none', async () => {
      const { source } = await site.api('/projects/shop');
      await site.api('/projects', { source: source.replace(/ *token_env.*\n/, '') }, 'PUT');
      await heading('Add a repository').click();
      await page.getByLabel('Path or URL').fill(remote.url);
      await page.getByLabel('Access token').fill(HOST_TOKEN);
      await button(page, 'Add repository').click();
      await expect(page.getByText('It now uses this token').first()).toBeVisible();
      expect((await site.api('/projects/shop')).source).toContain('token_env');
      await heading('Start a plan').click();
    });

    await test.step('one sentence', async () => {
      await page.getByLabel('What should be done?').fill('Add a greeting');
      await inspect(page, 'setup-sentence');
      await button(page, 'Start plan').dblclick();
      await expect(button(page, 'Approve execute')).toBeVisible();
      const { plans } = await site.api('/plans');
      expect(plans).toHaveLength(1);
      expect(await site.move(plans[0], 'approve')).toMatchObject({
        waiting: { gate: 'apply' },
        checks: [
          { name: 'lint', fails_at_base: true },
          { name: 'test', passed: true },
        ],
      });
    });

    await test.step("an author sees what is done, and the Inbox's first offer shows a correction", async () => {
      await site.api('/members/restrict', { project: 'shop', restricted: true });
      await site.signOut(page);
      await site.signInAs(page, await site.person('author', 'Ann'), '/setup');
      await expect(heading('Connect a model')).toContainText('Done');
      await expect(stepCalled('Add a repository')).toContainText('Only an admin may');
      await inspect(page, 'setup-author');

      await page.goto(site.product.url);
      await stepCalled('Start your first plan').getByRole('button').first().click();
      await page.waitForURL(/plans\/\w+/);
      const plan = { plan_id: /plans\/(\w+)/.exec(page.url())[1] };
      expect(await site.settled(plan)).toMatchObject({ waiting: { gate: 'apply' } });
      await inspect(page, 'setup-sample');
      await page.getByRole('radio', { name: 'ninety-nine' }).click();
      await button(page, 'Confirm correction').click();
      await expect(node(page, 'germany')).toContainText('Kept');
    });
  } finally {
    model.stop();
    host.stop();
    hosted.close();
    await site.product.stop();
    rmSync(folder, { recursive: true });
  }
});
