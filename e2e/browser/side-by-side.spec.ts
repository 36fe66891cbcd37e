import {
  call,
  decide,
  finish,
  run,
  script,
  startModel,
  step,
  write,
} from '../support/model-server';
import { button, expect, node, status, tab, test } from './support/fixtures';
import { inspect } from './support/inspect';

const region = (page, name: string) => page.getByRole('region', { name, exact: true });
const item = (page, name: string | RegExp) => page.getByRole('listitem', { name });

const own = (key: string, more = {}) => step(key, { writes: [`${key}.txt`], ...more });
const GREETING = {
  question: 'How should the shop greet people?',
  chosen_option: 'Hello',
  alternatives_considered: ['Hi', 'Hey'],
  confidence_score: 0.6,
};

test('steps run at once and are answered meanwhile, and a decision is tried, compared and picked', async ({
  page,
  site,
}) => {
  let endStock = (_reply: object) => {};
  const stockEnd = new Promise((resolve) => {
    endStock = resolve;
  });
  let isBroken = true;
  const model = await startModel(
    script({
      strategy: ({ brief }) =>
        brief.includes('# A reviewer corrected')
          ? []
          : [
              [
                own('licence'),
                own('hours'),
                own('currency'),
                own('greeting', GREETING),
                own('stock'),
                finish(),
              ],
            ],
      steps: {
        licence: [() => (isBroken ? { status: 401 } : [write('licence.txt', 'MIT\n'), finish()])],
        hours: [
          call('ask_user', { question: 'When does the shop open?' }),
          ({ results }) => [write('hours.txt', results[0]), finish()],
        ],
        currency: [decide('euros', { type: 'implementation_choice', confidence_score: 0.1 })],
        greeting: ({ brief }) => [
          [write('greeting.txt', `${/→ (Hi|Howdy)/.exec(brief)?.[1] ?? 'Hello'}\n`), finish()],
        ],
        stock: [run('echo Counting'), () => stockEnd],
      },
    }),
  );
  const prices = { usd_per_million_tokens: { input: 15, output: 75 } };
  await site.define('actor', model.actor('opener', prices));
  const action = await site.action('opener', 'Open the shop');
  const project = await site.project({
    checks: [{ name: 'greets', run: 'grep -qv Howdy greeting.txt' }],
  });
  await site.define('profile', {
    name: 'half-sure',
    extends: 'supervised',
    gates: { decisions: 0.5 },
  });
  const plan = await site.start(action, project.name, { profile: 'half-sure' });
  await page.goto(plan.url);

  await test.step('each step that has stopped is dealt with while another works', async () => {
    await button(page, 'Approve execute').click();

    await expect(status(page)).toContainText(/licence has failed.*Now: stock\. Ready: greeting\./s);
    await expect(item(page, 'hours')).toContainText('When does the shop open?');
    const states = {
      licence: 'Failed',
      hours: 'Waiting',
      currency: 'Waiting',
      greeting: 'Ready',
      stock: 'Running',
    };

    for (const [key, state] of Object.entries(states))
      await expect(node(page, key)).toContainText(state);
    await expect(page.getByRole('log', { name: 'Output of stock' })).toContainText(
      'The model is answering',
    );
    await inspect(page, 'steps-at-once');
    await page.locator('.react-flow').scrollIntoViewIfNeeded();
    for (const key of Object.keys(states))
      await expect(node(page, key)).toBeInViewport({ ratio: 0.9 });

    // The second request is replied to first, and takes nothing from what is typed for the first.
    await page.getByLabel('Your answer').fill('At nine');
    await button(item(page, 'currency'), 'Approve decision').click();
    await expect(item(page, 'currency')).toBeHidden();
    await button(page, 'Send answer').click();
    await expect(item(page, 'hours')).toBeHidden();
    isBroken = false;
    await button(page, 'Resume').click();
    await button(page, 'Resume plan').click();
    await expect(status(page)).toContainText('4 of 5 steps done. Now: stock.');
    endStock([
      write('stock.txt', 'Full\n'),
      call('finish', { summary: 'Counted', incomplete: 'The cellar is locked' }),
    ]);
    await expect(button(page, 'Approve apply')).toBeVisible();
    expect(model.hangUps).toBe(0);
  });

  await test.step('the timeline has each step, check and wait, and what they cost', async () => {
    await page.getByRole('link', { name: 'Where the time and money went' }).click();
    const row = (name: string) => region(page, 'Timeline').getByRole('row', { name });
    await expect(row('stock')).toContainText('$0.04');
    await expect(row('Check: greets')).toBeVisible();
    await expect(row('Waiting for approval: execute')).toBeVisible();
    const { usage } = await site.settled(plan);
    await expect(region(page, 'Timeline')).toContainText(`in ${usage.model_calls} model calls`);
    await inspect(page, 'timeline');
  });

  await test.step('a doubtful decision is tried, and the variants are compared as they run', async () => {
    await tab(page, 'Decisions').click();
    await button(page.getByRole('complementary'), /How should the shop greet/).click();
    await button(page, 'Try the alternatives').click();
    await page.getByRole('checkbox', { name: 'Hi' }).check();
    await button(page, 'Another option').click();
    await expect(page.getByRole('textbox', { name: 'Option' })).toBeFocused();
    await page.keyboard.type('Howdy');
    await inspect(page, 'try');
    await button(page, 'Try 2 variants').click();

    await expect(button(page, 'Approve execute…')).toHaveCount(2);
    await inspect(page, 'compare-at-gates');
    await expect(page.getByText('Nothing to compare yet')).toBeVisible();
    for (const name of ['B: Hi', 'C: Howdy']) {
      await button(item(page, name), 'Approve execute…').click();
      const dialog = page.getByRole('dialog');
      await expect(dialog.getByRole('listitem').filter({ hasText: 'greeting' })).toContainText(
        name.slice(3),
      );
      if (name === 'B: Hi') await inspect(page, 'compare-execute');
      await button(dialog, 'Approve execute').click();
      await expect(dialog).toBeHidden();
    }
    await expect(item(page, 'A: Hello')).toContainText('Incomplete: stock.');
    await expect(item(page, 'A: Hello')).toContainText(/Original.*Needs apply approval.*1 passed/);
    await expect(item(page, 'B: Hi')).toContainText(/Needs apply approval.*1 passed.*4 reused/);
    await expect(item(page, 'C: Howdy')).toContainText(/Errored.*Failed: greets/);
    await expect(page.getByRole('article')).toHaveText([/greeting.txt.*Hello.*Hi/]);
    await inspect(page, 'compare');
    await page.getByLabel('From').selectOption('C');
    await expect(page.getByRole('article')).toHaveText([/greeting.txt.*Howdy.*Hi/]);
  });

  await test.step('the group is listed once, and the one that is picked lands', async () => {
    await page.getByRole('link', { name: 'Inbox' }).click();
    const row = page.getByRole('link', { name: /^Open the shop.*3 variants/ });
    await row.click();
    await expect(region(page, 'Variants')).toContainText('One of 3 variants');
    await page.getByRole('link', { name: 'Compare them' }).click();
    await button(item(page, 'B: Hi'), 'Pick…').click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
      'A: Hello',
      'C: Howdy',
    ]);
    await button(page, 'Pick this variant').click();
    await expect(item(page, 'A: Hello')).toContainText('Cancelled');
    await item(page, 'B: Hi').getByRole('link').first().click();
    await node(page, 'hours').getByRole('button').first().click();
    await button(page, 'Correct this decision…').click();
    await page.getByLabel('Guidance').fill('Open at ten');
    await page.getByRole('link', { name: 'Compare them' }).click();
    await button(page, 'Approve apply…').click();
    await expect(page.getByRole('dialog')).toContainText('You have begun to correct hours');
    await button(page, 'Approve apply').click();
    await expect(page.getByText('B has landed.')).toBeVisible();
    expect(await project.git('show', 'HEAD:greeting.txt')).toBe('Hi');
    expect(await project.git('show', 'HEAD:hours.txt')).toContain('At nine');
  });
  model.stop();
});
