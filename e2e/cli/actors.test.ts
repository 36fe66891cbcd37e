import { chmodSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { render } from '../../eval/report.mjs';
import { loadTasks } from '../../eval/tasks.mjs';
import { decide, finish, run, startModel, step, write } from '../support/model-server';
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

test('the evaluation passes right work, fails work that only says it is done, and compares', async () => {
  const child = (name: string) =>
    decide(name, { type: 'subplan_spawn', child: { goal: name, definition_of_done: 'Done' } });
  const retries = (count: number) =>
    write('src/retry.js', `export const MAX_RETRIES = ${count}, DELAY_MS = 250;`);
  const { solution } = loadTasks().find(({ name }) => name === 'failing-test');
  const plain = {
    retries: [
      [run('test -d /coppice/work'), retries(5), finish()],
      [retries(8), finish()],
    ],
    median: [
      [write('test/median.test.js', '')],
      [finish()],
      [write('src/median.js', solution['src/median.js']), finish()],
    ],
  };
  const model = await startModel(({ role, goal, brief, step: key, turn }) => {
    if (role === 'plain') return plain[goal.includes('median') ? 'median' : 'retries'][turn];
    if (turn > 0) return finish('All done.');
    if (!key) return goal.includes('license') ? [child('api'), child('web')] : step('retries');
    if (goal.includes('MAX_RETRIES')) return retries(brief.includes('8 instead') ? 8 : 5);
    if (goal.includes('median'))
      return write('src/median.js', 'export const median = process.exit(0);');
    return write(`packages/${goal}/package.json`, JSON.stringify({ name: goal, license: 'MIT' }));
  });
  onTestFinished(() => model.stop());
  const usd_per_million_tokens = { input: 1, output: 10 };
  writeFiles(scratch, { 'actor.yaml': model.actor('scripted', { usd_per_million_tokens }) });
  await product.json('actor', 'create', '-f', join(scratch, 'actor.yaml'));

  const tasks = ['children', 'correction', 'failing-test'].flatMap((task) => ['--task', task]);
  const { stdout, stderr } = await evaluate('--actor', 'scripted', ...tasks, '--compare', '--json');
  expect(stdout, stderr).toContain('results');
  const summary = JSON.parse(stdout);
  const talk = model.requests.filter(({ role }) => role === 'plain');
  const calls = model.requests.length - talk.length;
  expect(summary).toMatchObject({
    passed: 2,
    tasks: 3,
    model_calls: calls,
    input_tokens: calls * 1000,
    results: [{ passed: true }, { passed: true }, { failure: 'The hidden check failed.' }],
    comparison: {
      first_run: { coppice: { passed: 1, tasks: 2 }, plain: { passed: 2, model_calls: 4 } },
      correction: { coppice: { passed: 1, model_calls: 2 }, plain: { passed: 1, model_calls: 1 } },
    },
  });
  expect(render(summary)).toMatch(/Corrections +\| Plain conversation +\| 1 of 1 .* \$0\.002 \|/);
  expect(render(summary)).toContain('Corrections cost 2.00 times as much');

  // The correction only adds to the conversation, which has a step's own tools, limits and checks.
  const [first, corrected, , refused, repair] = talk.map(({ body }) => body);
  expect(corrected.messages.slice(0, first.messages.length)).toEqual(first.messages);
  expect(corrected.messages.at(-1)).toEqual({
    role: 'user',
    content: 'Five is too few. Set MAX_RETRIES to 8 instead.',
  });
  const ofStep = model.requests.find(({ role }) => role === 'step').body.tools;
  expect(ofStep).toEqual(expect.arrayContaining(first.tools.slice(0, -1)));
  expect(refused.messages.at(-1).content).toContain('is protected');
  expect(repair.messages.at(-1).content).toContain('The check "tests"');
  expect((await product.json('plan', 'list')).plans).toEqual([]);

  const mistaken = await evaluate('--actor', 'scripted', '--task', 'fix-bugs');
  expect([mistaken.exitCode, mistaken.stderr]).toEqual([2, expect.stringContaining('fix-bug,')]);
});
