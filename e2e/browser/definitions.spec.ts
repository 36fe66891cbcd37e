import { readFileSync } from 'node:fs';
import { button, expect, refusal, test } from './support/fixtures';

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
