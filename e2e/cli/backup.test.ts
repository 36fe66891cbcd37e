import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { query } from '../scenarios/support/world';
import { runAgents, startProduct } from '../support/product';
import { git, playbookProject, productForFile } from './fixtures';

const { product, scratch } = productForFile({ sample: false });
const file = join(scratch, 'a backup.dump');
let [folder, waiting] = [];

beforeAll(async () => {
  folder = await playbookProject(product, scratch, 'notes', [
    { key: 'add', run: "printf 'é\\0\\377' >> bytes" },
  ]);
  const use = (profile) =>
    product.json('plan', 'use', 'notes', 'notes', '--profile', profile, '--wait');
  await use('full-auto');
  waiting = (await use('trusted')).plan_id;
  await product.json('backup', file);
});

test('a backup of a running server opens in a new home, where a waiting plan lands', async () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const home = join(scratch, 'restored');
  expect((await runAgents(home, ['restore', file])).stdout).toMatch(/^Restored 2 plans\./);
  // With no server running, it starts the database for as long as it takes.
  const again = join(scratch, 'again.dump');
  expect((await runAgents(home, ['backup', again])).stdout).toContain(`Backed up to ${again}`);

  const restored = await startProduct({ home, sample: false });
  onTestFinished(restored.stop);
  for (const verb of ['tree', 'diff', 'log']) {
    const words = ['plan', verb, waiting];
    expect(await restored.json(...words)).toEqual(await product.json(...words));
  }
  expect((await restored.json('plan', 'apply', waiting, '--wait')).state).toBe('applied');
  expect(git(folder, 'rev-list', '--count', 'main')).toBe('3');
  expect(readFileSync(join(folder, 'bytes')).toString('hex')).toBe('c3a900ff'.repeat(2));
});

test('a backup holds no key: a restore says so, and the secret is there again with the key', async () => {
  const value = 'sk-only-in-the-vault';
  expect((await runAgents(product.home, ['secret', 'set', 'KEY', value])).stderr).toMatch(
    /^(?!.*sk-only).*Give only the name/s,
  );
  await runAgents(product.home, ['secret', 'set', 'KEY'], { input: `${value}\n` });
  const [sealed, home] = [join(scratch, 'sealed.dump'), join(scratch, 'keyless')];
  const key = join(product.home, 'secret-key');
  expect((await runAgents(product.home, ['backup', sealed])).stdout).toContain(
    `Keep a copy of ${key}`,
  );
  expect((await runAgents(home, ['restore', sealed])).stdout).toContain(
    'The key for the secret KEY is not here',
  );

  copyFileSync(key, join(home, 'secret-key'));
  const restored = await startProduct({ home, sample: false });
  onTestFinished(restored.stop);
  expect(await restored.json('secret', 'list')).toMatchObject({
    secrets: [{ name: 'KEY' }],
    key_problem: null,
  });
  await restored.json('secret', 'remove', 'KEY');
  expect((await restored.json('secret', 'list')).secrets).toEqual([]);
});

test('a backup replaces no file unasked, and leaves no half of one', async () => {
  const before = readdirSync(scratch);
  const refusals = [
    [product.home, file, /exists.*--force/],
    [product.home, join(scratch, 'nowhere/x.dump'), /Cannot write .*ENOENT/],
    [product.home, scratch, /is not a file/],
    [join(scratch, 'unused'), join(scratch, 'x.dump'), /There is no database/],
  ];
  for (const [home, target, message] of refusals) {
    const { stderr, exitCode } = await runAgents(home, ['backup', target]);
    expect([stderr, exitCode]).toEqual([expect.stringMatching(message), 1]);
  }
  expect(readdirSync(scratch)).toEqual(before);
  expect((await product.agents('backup', file, '--force')).exitCode).toBe(0);
});

test('a restore of a file that is cut short changes nothing, and one never replaces data', async () => {
  const home = join(scratch, 'second');
  const bytes = readFileSync(file);
  const restore = async (content) => {
    writeFileSync(join(scratch, 'given.dump'), content);
    const { stdout, stderr } = await runAgents(home, ['restore', join(scratch, 'given.dump')]);
    return stdout + stderr;
  };
  expect(await restore('not a dump')).toMatch(/could not be restored, and nothing was changed/);
  expect(await restore(bytes.subarray(0, -200))).toMatch(/nothing was changed/);
  expect(await restore(bytes)).toMatch(/Restored 2 plans/);
  expect(await restore(bytes)).toMatch(/not empty, and a restore replaces nothing/);
});

test("a newer release's backup is refused before it fills the database", async () => {
  const { databaseUrl } = JSON.parse(
    readFileSync(join(product.home, 'server.json'), 'utf8'),
  ).serving;
  const sql = (text: string) => query(databaseUrl, text);
  await sql(
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', 'x', '9999_later', now())",
  );
  onTestFinished(() => sql("DELETE FROM _prisma_migrations WHERE id = 'x'"));
  const [newer, home] = ['newer.dump', 'third'].map((name) => join(scratch, name));
  await product.json('backup', newer);

  expect((await runAgents(home, ['restore', newer])).stderr).toMatch(/newer release.*9999_later/);
  expect((await runAgents(home, ['restore', file])).stdout).toMatch(/Restored 2 plans/);
});
