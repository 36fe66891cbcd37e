import { chmodSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { decide, finish, startModel, step, write } from '../support/model-server';
import { environment, runAgents, temporaryFolder } from '../support/product';
import { productForFile, writeFiles } from './fixtures';

const programs = writeFiles(temporaryFolder(), {
  opencode: '#!/bin/sh\n',
  codex: '#!/bin/sh\n',
});
writeFiles(join(programs, 'gemini-cli'), {
  gemini: '#!/bin/sh\n',
  'package.json': '{"engines": {"node": ">=999"}}',
});
symlinkSync('gemini-cli/gemini', join(programs, 'gemini'));
for (const name of ['opencode', 'codex', 'gemini']) chmodSync(join(programs, name), 0o755);
afterAll(() => rmSync(programs, { recursive: true }));
const provider = await startModel();
afterAll(() => provider.stop());
const PATH = programs + delimiter + process.env.PATH;
const env = { PATH, OPENAI_API_KEY: 'key-of-the-test', OPENAI_BASE_URL: provider.url };
const { product, scratch } = productForFile({ sample: false, env });

const RUN = fileURLToPath(new URL('../../eval/run.mjs', import.meta.url));
const evaluate = (...args: string[]) =>
  execa(process.execPath, [RUN, ...args], {
    env: environment(product.home),
    extendEnv: false,
    reject: false,
  });

test('doctor offers the agents and keys that it finds, with a server or without', async () => {
  const alone = await runAgents(join(scratch, 'unused'), ['doctor'], { env });
  // This shell has neither, so the findings are the worker's.
  const served = await runAgents(product.home, ['doctor']);
  for (const { stdout } of [alone, served]) {
    expect(stdout).toMatch(/opencode .*actor add opencode/);
    expect(stdout).toMatch(/model keys .*actor models openai/);
    expect(stdout).toMatch(/Codex /);
  }
  expect(alone.stdout).toMatch(/Gemini CLI .*needs Node.js 999 or later/);
  expect((await product.agents('actor', 'models', 'openai')).stdout).toBe('openai/scripted');
  const added = await product.agents('actor', 'add', 'opencode', '--model', 'openai/scripted');
  expect(added.stdout).toMatch(/with the model openai\/scripted[\s\S]*auth\.json/);
  expect(await product.json('actor', 'show', 'opencode')).toMatchObject({
    model: 'openai/scripted',
  });
  expect((await product.agents('doctor')).stdout).toContain('It is the actor local/opencode');
  expect((await product.agents('actor', 'add', 'nothing')).exitCode).toBe(2);
});

test('the evaluation passes right work, and fails work that only says it is done', async () => {
  const child = (name: string) =>
    decide(name, { type: 'subplan_spawn', child: { goal: name, definition_of_done: 'Done' } });
  const model = await startModel(({ goal, brief, step: key, turn }) => {
    if (turn > 0) return finish('All done.');
    if (!key) return goal.includes('license') ? [child('api'), child('web')] : step('work');
    if (goal.includes('MAX_RETRIES')) {
      const retries = brief.includes('8 instead') ? 8 : 5;
      return write('src/retry.js', `export const MAX_RETRIES = ${retries}, DELAY_MS = 250;`);
    }
    if (goal.includes('pageCount')) return write('src/pages.js', 'process.exit(0);');
    return write(`packages/${goal}/package.json`, JSON.stringify({ name: goal, license: 'MIT' }));
  });
  onTestFinished(() => model.stop());
  writeFiles(scratch, { 'actor.yaml': model.actor('scripted') });
  await product.json('actor', 'create', '-f', join(scratch, 'actor.yaml'));

  const tasks = ['children', 'correction', 'fix-bug'].flatMap((task) => ['--task', task]);
  const { stdout, stderr } = await evaluate('--actor', 'scripted', ...tasks, '--json');
  expect(stdout, stderr).toContain('results');
  expect(JSON.parse(stdout)).toMatchObject({
    passed: 2,
    tasks: 3,
    model_calls: model.requests.length,
    input_tokens: model.requests.length * 1000,
    results: [{ passed: true }, { passed: true }, { failure: 'The hidden check failed.' }],
  });
  expect((await product.json('plan', 'list')).plans).toEqual([]);

  const mistaken = await evaluate('--actor', 'scripted', '--task', 'fix-bugs');
  expect([mistaken.exitCode, mistaken.stderr]).toEqual([2, expect.stringContaining('fix-bug,')]);
});
