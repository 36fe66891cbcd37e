import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, finish, run, script, startModel, step, write } from '../support/model-server';
import { button, expect, node, status, tab, test } from './support/fixtures';
import { inspect } from './support/inspect';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const region = (page, name: string) => page.getByRole('region', { name, exact: true });
const file = (page, name: string) => page.getByRole('article', { name, exact: true });
const dialog = (page) => page.getByRole('dialog');

/** Pastes or drops a file, as the browser would report it. */
function hand(target, how: 'paste' | 'drop', name: string, type: string, base64: string) {
  return target.evaluate(
    (element, [how, name, type, base64]) => {
      const data = new DataTransfer();
      data.items.add(
        new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name, { type }),
      );
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      element.dispatchEvent(
        how === 'paste' ? new ClipboardEvent(how, init) : new DragEvent(how, init),
      );
    },
    [how, name, type, base64],
  );
}

test('a plan is watched, interrupted, asked, and told more through its threads', async ({
  page,
  site,
}) => {
  let answer = (_reply: object) => {};
  const answered = new Promise((resolve) => {
    answer = resolve;
  });
  const model = await startModel(
    script({
      strategy: [[step('policy', { reads: ['README.md'], writes: ['RETURNS.md'] })]],
      steps: {
        policy: [
          write('RETURNS.md', '# Returns\n\nWithin 7 days.\n'),
          run('seq -f "checked order %g" 40; sleep 600'),
          call('request_paths', { paths: ['INDEX.md'], reason: 'The index must name the policy' }),
          write('INDEX.md', 'See RETURNS.md.\n'),
        ],
        'message-2': [
          write('RETURNS.md', '# Returns\n\nWithin 14 days.\n'),
          finish('Made it 14 days.'),
        ],
        'message-3': [write('INDEX.md', 'Read RETURNS.md.\n')],
      },
      answer: [() => answered],
    }),
  );
  await site.define('actor', model.actor('writer', { images: true }));
  await site.define('profile', {
    name: 'guarded',
    extends: 'trusted',
    gates: { revert_from_execute: 'ask' },
  });
  const project = await site.project({ checks: [], automation_profile: 'guarded' });
  const told = () => JSON.stringify(model.requests.at(-1).body.messages);
  const [live, dock] = [region(page, 'Live output'), region(page, 'Conversation')];
  const box = page.getByLabel('Your message');

  await test.step('it starts with a file, and with a warning', async () => {
    await page.goto(`/plans/new?from=sentence&project=${project.name}`);
    await page.getByLabel('What should be done?').fill('Write the returns policy');
    await page.reload();
    await page.getByLabel('Actor').fill('writer');
    await hand(
      page.getByLabel('Actor'),
      'drop',
      'brief.txt',
      'text/plain',
      btoa('From the lawyer'),
    );
    await page.getByText('Profile, budget and invariants').click();
    await page.getByLabel('Budget in dollars').fill('5');
    await expect(button(page, 'Remove brief.txt')).toBeVisible();
    await inspect(page, 'new-plan');
    await button(page, 'Start plan').click();
    await expect(page.getByRole('main').getByRole('alert')).toContainText(/queued.*price/);
    await page.getByRole('link', { name: 'Open the plan' }).click();
  });

  await test.step('its output and its diff show while the step runs', async () => {
    await expect(live.getByRole('log', { name: 'Output of policy' })).toContainText(
      'checked order 40',
    );
    await box.fill('Stop checking orders');
    await hand(box, 'paste', 'shot.png', 'image/png', PIXEL);
    await tab(page, 'Changes').click();
    await expect(file(page, 'RETURNS.md')).toContainText('Within 7 days');
    await page.getByLabel('Interrupt').check();
    await inspect(page, 'running');
  });

  await test.step('a message interrupts it, once though it is submitted twice', async () => {
    await box.evaluate(({ form }) => {
      form.requestSubmit();
      form.requestSubmit();
    });
    await expect(status(page)).toContainText(/asks to write more paths.*INDEX.md.*must name/);
    await expect(box).toHaveValue('');
    for (const words of ['From the lawyer', 'Stop checking orders', PIXEL])
      expect(told().split(words)).toHaveLength(2);
    await inspect(page, 'more-paths');
    await button(page, 'Allow these paths').click();
    await expect(button(page, 'Approve apply')).toBeVisible();
    await expect(live).toBeHidden();
    await button(dock, /^2 messages/).click();
    await expect(dock.getByRole('listitem').last()).toContainText(/to policy.*Acted on/);
    await inspect(page, 'messages');
    await button(dock, 'shot.png').click();
    await expect(dialog(page).getByRole('img', { name: 'shot.png' })).toHaveJSProperty(
      'naturalWidth',
      1,
    );
    await page.keyboard.press('Escape');
    await button(dock, /^2 messages/).click();
  });

  await test.step('a line comment outlasts Esc and Back, and goes as a message', async () => {
    const policy = file(page, 'RETURNS.md');
    await button(policy, 'Comment on line 3').click();
    await page.keyboard.type('The law says 14');
    await page.keyboard.press('Escape');
    await tab(page, 'Activity').click();
    await page.goBack();
    await expect(page.getByLabel('Your comment on line 3')).toHaveValue('The law says 14');
    await button(policy, 'Comment').click();
    await button(policy, 'Send to the agent…').click();
    await expect(page.getByRole('radio', { name: 'As a message' })).toBeChecked();
    await inspect(page, 'send');
    await button(page, 'Send message').click();
    await expect(policy).toContainText('Within 14 days');
    await tab(page, 'Discussion').click();
    await expect(file(page, 'Thread: RETURNS.md:3')).toContainText(
      /Taken up by message-2.*Made it 14/,
    );
    const thread = file(page, 'Thread: RETURNS.md:3');
    await button(thread, 'Reply…').click();
    await page.keyboard.type('And 30 at Christmas');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(thread).toContainText(/The law says 14.*Not sent yet.*And 30 at Christmas/);
    await expect(thread.getByText('Not sent yet')).toHaveCount(1);
  });

  await test.step('an answer becomes a message, and another a correction', async () => {
    await tab(page, 'Decisions').click();
    await expect(node(page, 'message-2')).toContainText(/Message.*Done/);
    await page.getByRole('radio', { name: 'Ask' }).click();
    await page.getByLabel('Your question').fill('Is the index clear?');
    await page.keyboard.press('Enter');
    await expect(dock).toContainText('working on an answer');
    answer(finish('It could say "Read".'));
    await expect(dock).toContainText(/Agent.*It could say/);
    await page.keyboard.type('Anything else?');
    await page.keyboard.press('Enter');
    await expect(dock.getByRole('article')).toContainText(
      /index clear.*Anything else.*It could say/,
    );
    await inspect(page, 'answer');
    await button(dock, 'As a message').click();
    await expect(dock).toContainText('Taken up by message-3');
    expect(told()).toContain('It could say');
    await button(dock, /^Hide the answer/).click();

    await expect(button(page, 'Approve apply')).toBeVisible();
    await node(page, 'policy').getByRole('button').first().click();
    const panel = page.getByRole('complementary', { name: 'Details' });
    await expect(panel).toContainText('ReadsREADME.md');
    await button(panel, 'Comment or ask').click();
    await page.keyboard.type('Why a new file?');
    await button(panel, 'Ask the agent').click();
    await button(panel, 'As a correction…').click();
    await expect(region(dialog(page), 'Preview')).toContainText('Estimated cost');
    await button(page, 'Send and correct').click();
    await expect(panel).toContainText('Corrected');
  });

  await test.step('a draft is for one person, and goes when they sign out', async () => {
    const address = new URL(page.url()).pathname;
    await site.api(`${address}/cancel`, {});
    await page.getByRole('textbox', { name: 'Your question' }).fill('Half a thought');
    const rita = await site.person('author', 'Rita');
    await site.signOut(page);
    await site.signInAs(page, rita, address);
    await expect(page.getByLabel('Your question')).toHaveValue('');
    await page.getByLabel('Your question').fill('Private');
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('option', { name: 'Sign out' }).click();
    await page.waitForURL('**/sign-in');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Private|Half a/);
  });
  model.stop();
});

test('at the gate, a broken check is waived, and the work and its message are edited by hand', async ({
  page,
  site,
}) => {
  const list = (...changed: [number, string][]) =>
    Array.from(
      { length: 20 },
      (_, at) => `${new Map(changed).get(at + 1) ?? `item ${at + 1}`}\n`,
    ).join('');
  const model = await startModel(
    script({
      strategy: [
        [
          step('stock'),
          finish('One step.', { commit_message: 'Restock the shop\n\nApples come first.' }),
        ],
      ],
      steps: {
        stock: ({ brief }) => [
          [
            write(
              'list.txt',
              list([1, /quinces/.test(brief) ? 'quinces' : 'apples'], [20, 'zucchini']),
            ),
            write('extra.txt', 'Not asked for\n'),
            finish('Restocked.', { incomplete: 'The prices are missing' }),
          ],
        ],
      },
      review: [
        finish('The list is there, and its prices are not.', {
          parts: [
            { part: 'The list is restocked', met: 'yes', where: 'list.txt:1' },
            { part: 'Each item has a price', met: 'no', where: 'list.txt has none' },
          ],
          comments: [],
        }),
      ],
    }),
  );
  await site.define('actor', model.actor('grocer'));
  const action = await site.action('grocer', 'Restock the shop', { review_actor: 'grocer' });
  const project = await site.project({
    checks: [{ name: 'lint', run: 'echo "lint saw $(head -1 list.txt)"; false' }],
  });
  writeFileSync(join(project.location, 'list.txt'), list());
  await project.git('add', '.');
  await project.git(
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-mList',
  );
  const plan = await site.executed(action, project.name);
  const [result, stock] = [region(page, 'Result'), file(page, 'list.txt')];

  await test.step('the check shows its output on the base, is waived, and runs again', async () => {
    await page.goto(`${plan.url}?tab=checks`);
    const checks = page.getByRole('tabpanel');
    await expect(checks).toContainText(
      /Already failing.*lint saw apples.*fails too.*lint saw item 1/,
    );
    await inspect(page, 'broken-check');
    await button(status(page), 'Waive lint…').click();
    await page.getByLabel('Reason').fill('Broken since May');
    await page.keyboard.press('Escape');
    await button(checks, 'Waive lint…').click();
    await button(page, 'Waive check').click();
    await expect(checks).toContainText('owner waived it: Broken since May');
    const runs = async () =>
      (await site.api(`/plans/${plan.plan_id}/log`)).entries.filter(({ kind }) => kind === 'check')
        .length;
    await site.settled(plan);
    const before = await runs();
    await button(checks, 'Run again').click();
    await expect.poll(runs).toBeGreaterThan(before);
    await expect(region(page, 'Incomplete work')).toContainText('The prices are missing');
    await expect(result).toContainText(/1 of 2 met.*Not metEach item has a price/);
  });

  await test.step('a hunk and a file are dropped, and a suggestion is applied', async () => {
    await tab(page, 'Changes').click();
    await expect(button(stock, 'Drop hunk')).toHaveCount(2);
    await inspect(page, 'gate');
    await button(stock, 'Drop hunk').last().click();
    await button(page, 'Drop').click();
    await expect(stock).not.toContainText('zucchini');
    await button(file(page, 'extra.txt'), "Drop this file's changes").click();
    await button(page, 'Drop').click();
    await expect(file(page, 'extra.txt')).toBeHidden();

    await button(stock, 'Comment on line 1').click();
    await button(stock, 'Suggest a change').click();
    await expect(page.getByLabel('Your comment on line 1')).toBeFocused();
    await page.keyboard.type(' and pears');
    await button(stock, 'Comment').click();
    await button(stock, 'Apply suggestion').scrollIntoViewIfNeeded();
    await inspect(page, 'suggestion');
    await button(stock, 'Apply suggestion').click();
    await expect(stock.locator('[data-hunk]')).toContainText('+apples and pears');
  });

  await test.step('a file is edited in place, and a conflict with an edit waits for a person', async () => {
    await button(stock, 'Edit this file').click();
    await page.getByLabel('Text of list.txt').fill(list([1, 'apples and pears'], [10, 'mine']));
    await tab(page, 'Decisions').click();
    await expect(node(page, 'edit-1')).toContainText('Hand edit');
    await tab(page, 'Changes').click();
    await button(stock, 'Save edit').scrollIntoViewIfNeeded();
    await inspect(page, 'editor');
    await button(stock, 'Save edit').click();
    await expect(stock.locator('[data-hunk]').last()).toContainText('+mine');
    await expect(page.getByLabel('Version')).toContainText('before a message or a hand edit');

    await site.settled(plan);
    await site.correct(plan, 'stock', { guidance: 'Start with quinces' });
    await expect(status(page)).toContainText(
      /does not fit.*The hand editapples and pearsThe file nowquinces/,
    );
    await page.evaluate(() => scrollTo(0, 0));
    await inspect(page, 'conflict');
    await button(page, 'Use the hand edit there').click();
  });

  await test.step('the commit message is edited, reset and edited again', async () => {
    const edit = async (text: string) => {
      await button(result, 'Edit the commit message').click();
      await result.getByRole('textbox').fill(text);
      await button(result, 'Save message').click();
      await expect(result).toContainText(`Edited${text}`);
    };
    await edit('A first try');
    await button(result, 'Edit the commit message').click();
    await inspect(page, 'commit-message');
    await button(result, 'Use the proposed one').click();
    await expect(result).toContainText('Restock the shop');
    await edit('Stock pears too');
  });

  await test.step('an edit in the checkout stops Apply, which names the way to bring it in', async () => {
    writeFileSync(join(project.location, 'list.txt'), 'Uncommitted\n');
    await button(page, 'Approve apply').click();
    await button(status(page), 'Edit by hand').click();
    await expect(dialog(page)).toContainText(
      new RegExp(`checkout ${plan.plan_id}.*push ${plan.plan_id}`),
    );
    await inspect(page, 'checkout');
    await page.keyboard.press('Escape');
    await project.git('checkout', 'list.txt');
    await site.move(plan, 'resume');
  });

  await expect(status(page)).toContainText('Landed');
  expect(await project.git('show', 'HEAD:list.txt')).toBe(
    list([1, 'apples and pears'], [10, 'mine']).trimEnd(),
  );
  expect(await project.git('show', '--name-only', '--format=%B')).toMatch(
    /^Stock pears too\n.*Waived-check: lint \(owner: Broken since May\)\s+list.txt$/s,
  );
  model.stop();
});
