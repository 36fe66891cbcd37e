import { readFileSync } from 'node:fs';
import { button, expect, refusal, test } from './support/fixtures';
import { inspect } from './support/inspect';

test('a project is made in the form, with its errors beside their fields', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(refusal(400));
  const { location } = await site.repository();
  await page.goto('/projects/new');
  await page.getByLabel('Name', { exact: true }).fill('from-form');
  await page.getByLabel('Location', { exact: true }).fill(`${location}-missing`);
  await button(page, 'Add check').click();
  await page.getByLabel('Check name').fill('tests');
  await button(page, 'Create project').click();
  await expect(page.getByLabel('Command', { exact: true })).toHaveAccessibleDescription(/required/);

  await page.getByLabel('Command', { exact: true }).fill('node --test');
  await button(page, 'Create project').click();
  await expect(page.getByLabel('Location', { exact: true })).toHaveAccessibleDescription(
    /-missing/,
  );

  await page.getByLabel('Location', { exact: true }).fill(location);
  await page.getByLabel('One commit per').selectOption('step');
  await button(page, 'Create project').click();
  await expect(page.getByRole('heading', { name: 'local/from-form' })).toBeVisible();
  expect(await site.api('/projects/from-form')).toMatchObject({
    checks: [{ name: 'tests', run: 'node --test', required: true }],
    commit: { per: 'step', sign: false },
  });
});

test('a file is imported, edited in the form and exported with its comments', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(refusal(400));
  const source = '# For Fridays\nname: careful\nextends: supervised\ngatse: {}\n';
  await page.goto('/profiles/new');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'careful.yaml', mimeType: 'text/yaml', buffer: Buffer.from(source) });
  await expect(page.getByLabel('Name')).toHaveValue('careful');
  await button(page, 'Create profile').click();
  await expect(page.getByText('Line 4: Unknown key "gatse"')).toBeVisible();

  await page.getByLabel('YAML').fill(source.replace('gatse: {}\n', ''));
  await button(page, 'Create profile').click();
  await expect(page.getByRole('heading', { name: 'local/careful' })).toBeVisible();
  await page.getByLabel('Execute', { exact: true }).pressSequentially('0.95');
  await button(page, 'Save profile').click();
  await expect
    .poll(() => site.api('/profiles/careful'))
    .toMatchObject({ gates: { execute: 0.95 } });

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/# For Fridays[\s\S]*0\.95/);
});

test('the form changes one value, keeps a draft, and merges with what another tab saved', async ({
  page,
  context,
  site,
}) => {
  const source = `# Ours
name: tabs
description: Small   # for now
kind: model
provider: openai-compatible
model: small
base_url: ${site.model.url}  # the lab's
`;
  await site.api('/actors', { source });
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto('/actors/local/tabs');
  await expect(other.getByLabel('YAML')).toHaveValue(source);
  await page.getByLabel('Kind').selectOption('playbook');
  await expect(page.getByLabel('YAML')).not.toHaveValue(/base_url/);
  await page.getByLabel('Kind').selectOption('model');
  await page.getByLabel('Description').clear();
  await page.getByLabel('Description').pressSequentially('My own');
  const mine = source.replace('Small', 'My own');
  await expect(page.getByLabel('YAML')).toHaveValue(mine);

  await page.getByRole('link', { name: 'Profiles' }).click();
  await page.waitForURL('/profiles');
  await page.goBack();
  await expect(page.getByLabel('Description')).toHaveValue('My own');

  await other.getByLabel('Description').fill('Theirs');
  await other.getByLabel('Model', { exact: true }).fill('large');
  await button(other, 'Save actor').click();
  const both = page.getByRole('region', { name: 'Both versions' });
  await expect(both).toContainText('model: large');
  await expect(button(other, 'Save actor')).toBeDisabled();
  await other.close();
  await page.reload();
  await expect(both).toContainText('Changed in both, 1 of 1');
  await inspect(page, 'definition-merge');
  await button(page, 'Merge').click();
  await button(page, 'Save actor').click();
  await expect
    .poll(async () => (await site.api('/actors/tabs')).source)
    .toBe(mine.replace('small', 'large'));
  await expect(page.getByText('Not saved yet')).toBeHidden();
  await site.api('/actors/archive', { name: 'tabs' });
});

test("a draft of a new definition is its writer's alone, and its problems name no command", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(refusal(400));
  await page.goto('/profiles/new');
  await page.getByLabel('Name').fill('half-typed');
  await page.getByLabel('Extends').fill('absent');
  await page.reload();
  await button(page, 'Create profile').click();
  await expect(page.getByLabel('Extends')).toHaveAccessibleDescription(
    /^There is no profile "local\/absent"\.( Did you mean \S+)?$/,
  );
  await site.signOut(page);
  await site.signInAs(page, await site.person('author', 'Drafter'), '/profiles/new');
  await expect(page.getByLabel('Extends')).toHaveValue('local/supervised');
});

test('a restricted project is renamed, copied, archived and restored', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(refusal(404));
  const { name } = await site.project();
  await site.api('/members/restrict', { project: name, restricted: true });
  await site.start('sample/rename', name);
  const heading = (text: string) => page.getByRole('heading', { name: text, level: 1 });
  await page.goto(`/projects/${name}`);
  await page.getByLabel('Name', { exact: true }).fill('kiosk');
  await button(page, 'Rename and save…').click();
  await expect(page.getByRole('region', { name: 'What uses it' })).toContainText(
    /Restricted to.*1 unfinished plan/,
  );
  await inspect(page, 'definition-rename');
  await button(page, 'Rename project').click();
  await expect(heading('local/kiosk')).toBeVisible();
  await expect(page.getByText('Not saved yet')).toBeHidden();

  await page.getByLabel('Name', { exact: true }).fill('stall');
  await inspect(page, 'definition-new-name');
  await button(page, 'Save as a copy').click();
  await expect(heading('local/stall')).toBeVisible();
  for (const project of ['kiosk', 'stall'])
    expect(await site.api(`/members?project=${project}`)).toMatchObject({ restricted: true });

  await page.goto(`/projects/${name}`);
  await expect(heading('local/kiosk')).toBeVisible();
  await page.getByLabel('Description').fill('Not saved');
  await button(page, 'Rename…').click();
  await page.getByLabel('New name').fill('booth');
  await button(page, 'Rename project').click();
  await expect(heading('local/booth')).toBeVisible();
  await button(page, 'Merge').click();
  await expect(page.getByLabel('YAML')).toHaveValue(/name: local\/booth[\s\S]*Not saved/);

  await button(page, 'Archive…').click();
  await button(page, 'Archive project').click();
  await expect(page.getByText('This project is archived')).toBeVisible();
  await button(page, 'Restore').click();
  await expect(page.getByRole('link', { name: 'Start a plan' })).toBeVisible();
});

test('what a setting names cannot be archived, and the dialog says so first', async ({
  page,
  site,
}) => {
  const setDefault = (value: string) => site.api('/settings/profile.default', { value }, 'PUT');
  await site.define('profile', { name: 'house', extends: 'supervised' });
  await setDefault('house');
  await page.goto('/profiles/local/house');
  await button(page, 'Archive…').click();
  await expect(page.getByText('First name another profile in the setting')).toBeVisible();
  await expect(button(page, 'Archive profile')).toBeDisabled();
  await setDefault('supervised');
});

test('an invariant is added, edited and removed', async ({ page, site }) => {
  const { name } = await site.project();
  const invariants = async () => (await site.api(`/projects/${name}`)).invariants;
  await page.goto('/invariants');
  await button(page, 'New invariant').first().click();
  await page.getByLabel('Rule').fill('Prices stay in cents');
  await page.getByLabel('Applies to').selectOption(`Project ${name}`);
  await button(page, 'Add invariant').click();
  await expect(page.getByRole('region', { name })).toContainText('Prices stay in cents');
  expect(await invariants()).toMatchObject([{ text: 'Prices stay in cents' }]);

  await button(page, 'Edit Prices stay in cents').click();
  await page.getByLabel('Rule').fill('Prices stay whole');
  await button(page, 'Save invariant').click();
  await expect.poll(invariants).toMatchObject([{ text: 'Prices stay whole' }]);

  await button(page, 'Remove Prices stay whole').click();
  await button(page, 'Remove invariant').click();
  await expect.poll(invariants).toEqual([]);
});

test('a setting refuses a bad value and stores a good one', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(refusal(400));
  await page.goto('/settings');
  const field = page.getByLabel('plan.max-reversions');
  await field.fill('many');
  await field.press('Enter');
  await expect(field).toHaveAccessibleDescription(/must be a number/);

  await field.fill('4');
  await field.press('Enter');
  await expect.poll(() => site.api('/settings/plan.max-reversions')).toMatchObject({ value: 4 });
});

test('settings are edited as one file', async ({ page, site }) => {
  await page.goto('/settings');
  await button(page, 'Edit as YAML').click();
  const editor = page.getByRole('textbox', { name: 'YAML' });
  await editor.fill(
    (await editor.inputValue()).replace('max-tree-size: 500', 'max-tree-size: 499'),
  );
  await button(page, 'Replace all').click();
  await expect(page.getByLabel('Plans in one tree')).toHaveValue('499');
  expect((await site.api('/settings/plan.max-tree-size')).value).toBe(499);
});
