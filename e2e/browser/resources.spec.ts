import { startCodeHost } from '../support/code-host';
import { button, expect, status, tab, test } from './support/fixtures';

test('a migration and its code are reviewed on one page, and each resource shows where it stands', async ({
  page,
  site,
}, info) => {
  const host = await startCodeHost();
  const shop = await site.database(
    'shop',
    "CREATE TABLE users (id int, legacy text); INSERT INTO users VALUES (1, 'a'), (2, 'b')",
  );
  const remote = host.publish((await site.repository()).location);
  const { name } = await site.define('project', {
    name: 'shop-and-database',
    resources: [
      { name: 'db', type: 'postgres', location: shop },
      {
        name: 'app',
        type: 'git-checkout',
        location: remote.url,
        apply: 'pull-request',
        host: 'github',
        token_env: 'HOST_TOKEN',
      },
    ],
  });
  const action = await site.playbook('add-email', 'Give users an email address', [
    {
      key: 'migrate',
      sql: "ALTER TABLE users ADD email text, DROP legacy;\nUPDATE users SET email = id || '@example.com' WHERE id > 0;",
    },
    { key: 'code', run: "echo \"export const COLUMNS = ['id', 'email'];\" > src/users.js" },
  ]);
  await page.goto((await site.executed(action, name)).url);

  await expect(status(page)).toContainText(
    'runs the SQL on the database db, then opens a pull request',
  );
  await page.getByRole('link', { name: '1 destructive statement' }).click();
  await expect(tab(page, 'Changes')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('list', { name: 'Statements' }).getByRole('listitem')).toHaveText([
    /Destructive: drops a column/,
    /2 rows/,
  ]);
  await expect(page.getByRole('list', { name: 'Schema changes' }).getByRole('listitem')).toHaveText(
    [/Added.*users\.email/, /Removed.*users\.legacy/],
  );
  await page.screenshot({ path: info.outputPath('review.png') });

  remote.refusePushes('Pushes are closed for the night');
  await button(page, 'Approve apply').click();
  await expect(
    status(page).getByRole('list', { name: 'Partly applied' }).getByRole('listitem'),
  ).toHaveText(['Landed in db.', 'Stopped at app.']);
  await expect(status(page)).toContainText('Pushes are closed for the night');
  await page.screenshot({ path: info.outputPath('partial.png') });

  remote.acceptPushes();
  await button(page, 'Resume').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resume' }).click();
  await expect(status(page).getByRole('link', { name: 'pull request' })).toHaveAttribute(
    'href',
    `${host.url}/pulls/1`,
  );
  host.stop();
});
