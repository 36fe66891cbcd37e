import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { end, never, say } from '../support/agent-director';
import { call, decide, finish, read, run, step } from '../support/model-server';
import { isRunning, untilGone, useAgent } from './support/agent';
import { byKey, eventually, standing } from './support/plan';
import { makeRepository } from './support/repository';
import { psql, RESOURCE_ENV, reserveDatabases } from './support/resources';
import { useWorld } from './support/world';

const HOME = mkdtempSync(join(tmpdir(), 'coppice-'));
afterAll(() => rmSync(HOME, { recursive: true }));
const env = { HOME, AGENT_KEY: 'key-of-the-agent', NPM_TOKEN: 'token-of-the-project' };
const databases = reserveDatabases(1);
const world = useWorld({
  env: { ...env, ...RESOURCE_ENV, ...databases.env },
});
const start = useAgent(world);

const ONE_STEP = [step('a'), finish()];
const ask = call('ask_user', { question: 'Which colour?' });

test('an agent plans, works and lands a commit, and Activity shows what it said and did', async () => {
  const { plan, agent, repository, name } = await start({
    profile: 'full-auto',
    actor: { mode: 'build' },
    strategy: [run('echo x > early'), step('a'), step('b', { needs: ['a'] }), finish()],
    steps: {
      a: [
        say('I will read it first.'),
        read('README.md'),
        run('echo one > a; rm README.md'),
        decide('wording', { type: 'implementation_choice' }),
        call('cost', 0.25),
        finish('Wrote a.'),
        end({ usage: { inputTokens: 700, cachedReadTokens: 300, outputTokens: 50 } }),
      ],
      b: [run('cp a b'), say('Copied it.')],
    },
  });
  const view = await plan.settled();
  expect([view.error, repository.committed()]).toEqual([null, { a: 'one', b: 'one' }]);

  const [planning, a, b] = agent.processes;
  expect(planning.results[0]).toContain('Read-only file system');
  expect(planning.tools).toEqual(expect.arrayContaining(['record_decision', 'ask_user', 'finish']));
  expect(a.tools).toContain('request_revision');
  expect(a.tools).not.toContain('write_file');
  expect([agent.processes.length, a.mode]).toEqual([3, 'build']);
  expect(b.prompt).toContain('a: Wrote a.');

  const log = await plan.log();
  expect(log.filter((it) => it.step === 'a' && it.body).map(({ title }) => title)).toEqual([
    `Briefed local/${name}`,
    'I will read it first.',
    'read README.md',
    'record_decision wording',
    expect.stringContaining('agent.mjs'),
    'Step done: Wrote a.',
  ]);
  expect(log.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['$ echo one > a; rm README.md', 'Step done: Copied it.']),
  );
  expect(view.usage).toEqual({
    model_calls: 10,
    input_tokens: 1000,
    output_tokens: 50,
    cost_usd: null,
  });
});

test('the credential for MCP is good for one process, and an agent may reach it over stdio', async () => {
  const status = async ({ url }, authorization) =>
    (await fetch(url, { method: 'GET', headers: { authorization } })).status;
  const seen = [];
  const { plan, agent } = await start({
    strategy: ONE_STEP,
    steps: {
      a: [
        async ({ server }) => {
          const [earlier, own] = [agent.processes[0].server, server].map(
            (it) => it.headers[0].value,
          );
          seen.push(
            await status(server, ''),
            await status(server, earlier),
            await status(server, own),
          );
          return finish();
        },
      ],
    },
  });
  expect(standing(await plan.settled())).toBe('apply');
  expect(seen).toEqual([401, 401, 405]);

  const plain = await start({
    actor: { variables: { ONLY_STDIO: 1 } },
    profile: 'supervised',
    strategy: ONE_STEP,
  });
  expect(byKey(await plain.plan.settled(), 'status')).toEqual({ a: 'pending' });
  expect(plain.agent.processes[0].server.command).toBeDefined();
});

test('a question checkpoints the work, ends the process, and starts another with the answer', async () => {
  const mark = randomUUID();
  const { plan, agent } = await start({
    strategy: ONE_STEP,
    steps: {
      a: (prompt) =>
        prompt.includes('The answer: Green')
          ? [ask, run('echo green >> a'), finish()]
          : [call('spawn', `sleep 600; : ${mark}`), run('echo draft > a'), ask],
    },
  });
  expect((await plan.settled()).waiting).toMatchObject({ for: 'answer', reason: 'Which colour?' });
  expect(await plan.changed()).toEqual(['a']);
  await untilGone(mark);

  const view = await plan.answer('Green');
  expect([standing(view), byKey(view, 'runs')]).toEqual(['apply', { a: 1 }]);
  expect((await plan.diff()).patch).toContain('+draft\n+green');
  // Asking the same again troubles nobody.
  expect(agent.processes.at(-1).results[0]).toBe('The answer: Green');
});

test("a decision waits at its gate, and a reviewer's refusal reaches the agent", async () => {
  const { plan } = await start({
    profile: 'by-confidence',
    strategy: (prompt) =>
      prompt.includes('Too risky')
        ? [step('safe'), finish()]
        : [step('bold', { confidence_score: 0.3 })],
    steps: { safe: [say('Nothing to do.')] },
  });
  expect(standing(await plan.settled())).toBe('decisions');
  expect(byKey(await plan.reject('Too risky'), 'status')).toEqual({ safe: 'done' });
});

test('a gated decision that is repeated counts again if another has been recorded since', async () => {
  const bold = step('bold', { confidence_score: 0.3, needs: ['base'] });
  const scripts = [
    [bold],
    [step('base'), bold],
    [step('bold', { chosen_option: 'timid' }), bold],
    [bold, finish()],
  ];
  const { plan, agent } = await start({
    profile: 'by-confidence',
    strategy: (prompt) => scripts[prompt.split('"confidence_score":0.3').length - 1],
  });
  expect(standing(await plan.settled())).toBe('decisions');
  const view = await plan.approve();
  expect((await plan.decisions()).find(({ key }) => key === 'bold').chosen_option).toBe('bold');
  expect([standing(view), agent.processes.length]).toEqual(['execute', 4]);
});

test("a file or a command that is named like Coppice's tools is still the agent's own", async () => {
  const { plan } = await start({
    strategy: ONE_STEP,
    steps: { a: [run('echo 1 > coppice.yaml'), read('coppice.yaml'), run('coppice/build')] },
  });
  await plan.settled();
  expect((await plan.calls()).slice(2).map(({ title }) => title)).toEqual([
    'read coppice.yaml',
    '$ coppice/build',
  ]);
});

test('a call that an agent announces only by asking permission is journalled and counted', async () => {
  const { plan } = await start({
    actor: { variables: { ONLY_ASKS: 1 }, max_turns: 3 },
    strategy: [read('README.md'), ...Array(20).fill(run('true'))],
  });
  expect(standing(await plan.settled())).toBe('errored: agent_limit');
  expect((await plan.calls())[0].title).toBe('read README.md');
});

test("an agent's own findings reach the strategy when its changes are undone", async () => {
  const revise = call('request_revision', { findings: 'The price is set in stray.' });
  const { plan } = await start({
    profile: 'supervised',
    strategy: [step('a', { writes: ['a'] }), finish()],
    steps: { a: [run('echo 1 > stray'), revise] },
  });
  await plan.settled();
  expect((await plan.approve()).waiting.detail).toMatch(/price is set[\s\S]*stray is outside/);
});

test('a write outside the step is undone and revises the strategy, and a protected one is an error', async () => {
  const { plan, agent } = await start({
    profile: 'supervised',
    project: { protected: ['README.md'] },
    strategy: [step('a', { writes: ['a', 'README.md'] }), finish()],
    steps: {
      a: (prompt) => {
        if (prompt.includes('is protected')) return [run('echo 3 > a')];
        return [run(`echo 1 > a; echo 2 > ${prompt.includes('declined') ? 'README.md' : 'stray'}`)];
      },
    },
  });
  await plan.settled();
  const outside = await plan.approve();
  expect(outside.waiting).toMatchObject({
    gate: 'revert_from_execute',
    detail: expect.stringContaining('stray is outside'),
  });
  expect(await plan.changed()).toEqual([]);

  expect(standing(await plan.reject('Stay inside'))).toBe('errored: protected_path');
  expect([await plan.changed(), agent.processes.at(-1).prompt]).toEqual([
    [],
    expect.stringContaining('Stay inside'),
  ]);
  expect([standing(await plan.resume()), await plan.changed()]).toEqual(['apply', ['a']]);
});

test('a correction amends the step that read the changed file, and keeps the other as uncertain', async () => {
  const { plan, agent } = await start({
    strategy: [step('a'), step('reader'), step('other'), finish()],
    steps: {
      a: (prompt) => [run(`echo ${prompt.includes('Another number') ? 2 : 1} > value`), finish()],
      reader: [read('value'), finish()],
      other: [read('README.md'), finish()],
    },
  });
  await plan.settled();
  const view = await plan.correct('a', { guidance: 'Another number' });
  expect(byKey(view, 'runs')).toEqual({ a: 2, reader: 2, other: 1 });
  expect(agent.processes.at(-1).prompt).toMatch(/Your earlier work[\s\S]*-1\n\+2/);
  expect(byKey(view, 'note').other).toBe('reads not fully known');
});

test('an agent sees its own key and mounts, and none of what Coppice keeps from it', async () => {
  mkdirSync(join(HOME, '.agent'));
  writeFileSync(join(HOME, '.agent/settings'), 'mounted');
  symlinkSync(world.home, join(HOME, '.agent/link'));
  writeFileSync(join(HOME, 'private'), 'private');
  const on = await world.project(undefined, {
    secrets: ['NPM_TOKEN'],
    checks: [{ name: 'clean', run: '! test -e ~/state' }],
  });
  const { plan, agent } = await start({
    on,
    actor: { env: ['AGENT_KEY', 'UNSET'], mounts: ['~/.agent', '~/.absent'] },
    strategy: ONE_STEP,
    steps: {
      a: (prompt) => [
        run(
          'cat ~/.agent/settings; echo " $AGENT_KEY $NPM_TOKEN."; touch ~/state ~/.agent/new ~/.agent/settings',
        ),
        run(`ls ${world.home} ${on.repository.path} ${HOME}/private ~/.agent/link/`),
        run(prompt.includes('undone') ? 'true' : 'echo $AGENT_KEY > leak'),
      ],
    },
  });
  expect((await plan.settled()).error.message).toContain('holds the value of AGENT_KEY');
  const [own, others] = agent.processes[1].results;
  expect(own).toMatch(/^mounted key-of-the-agent \.\n[^\n]*\.agent\/settings.*Read-only[^\n]*\n$/);
  expect(others.match(/No such file/g)).toHaveLength(4);
  expect(readdirSync(join(HOME, '.agent'))).toEqual(['link', 'settings']);
  expect(JSON.stringify(await plan.log())).not.toContain('key-of-the-agent');
  expect([standing(await plan.resume()), await plan.changed()]).toEqual(['apply', []]);

  for (const path of [world.folder, join(world.home, 'workers'), on.repository.path]) {
    const refused = await start({ on, actor: { mounts: [path] } });
    expect(standing(await refused.plan.settled())).toBe('errored: mount_refused');
    expect(refused.agent.processes).toEqual([]);
  }
});

test("an agent's SQL lands with its files, and its shell has only a copy of the database", async () => {
  const database = await databases.make('CREATE TABLE notes (body text)');
  const repository = makeRepository(world.folder);
  const app = { name: 'app', type: 'git-checkout', location: repository.path };
  const insert = (body: string) => `INSERT INTO notes VALUES (md5(${body}::text))`;
  const { plan, agent } = await start({
    on: await world.projectOf([database.resource, app]),
    profile: 'full-auto',
    strategy: ONE_STEP,
    steps: {
      a: [
        run('echo 1 > a'),
        run(psql(insert('1'))),
        call('run_sql', { sql: insert('2') }),
        finish(),
      ],
    },
  });
  expect([standing(await plan.settled()), repository.read('a')]).toEqual(['applied', '1\n']);
  expect(agent.processes[1].results[1]).not.toMatch(/error/i);
  expect(await database.run("SELECT body = md5('2') AS kept FROM notes")).toEqual([{ kept: true }]);
});

test("an agent's turns and dollars count against the budget, and raising it loses no work", async () => {
  const { plan } = await start({
    action: { budget: { usd: 1 } },
    strategy: [call('cost', 0.5), ...ONE_STEP],
    steps: {
      a: (prompt) =>
        prompt.includes('in place: a')
          ? [call('cost', 0.25), finish()]
          : [call('cost', 1), run('echo 1 > a'), say('Next.'), never],
    },
  });
  expect((await plan.settled()).waiting.reason).toContain('$1.50 of $1');
  const view = await plan.budget({ usd: 5 });
  expect([standing(view), view.usage.cost_usd, await plan.changed()]).toEqual([
    'apply',
    1.75,
    ['a'],
  ]);
});

test.each(['bubblewrap', 'none'])(
  "with isolation %s, a worker's crash restarts the step, and neither it nor a cancel leaves a process",
  async (isolation) => {
    await world.setForTest('sandbox.isolation', isolation);
    await world.stopWorkers();
    const doomed = await world.startWorker();
    const mark = randomUUID();
    const lost = decide('lost', { type: 'implementation_choice' });
    const { plan, agent } = await start({
      strategy: ONE_STEP,
      steps: { a: [run('echo x >> a; cat a'), lost, call('spawn', `sleep 600; : ${mark}`), never] },
    });
    await eventually(() => expect(isRunning(mark)).toBe(true), 150);
    await doomed.stop('SIGKILL');
    await untilGone(mark);

    await world.endLeases(plan.id);
    await world.startWorker();
    await eventually(() => expect(isRunning(mark)).toBe(true), 150);
    expect(agent.processes.slice(1).map(({ results }) => results[0])).toEqual(['x\n', 'x\n']);
    expect(byKey(await plan.view(), 'runs')).toEqual({ a: 2 });
    expect(standing(await plan.cancel())).toBe('cancelled');
    await untilGone(mark);
    expect(await plan.changed()).toEqual([]);
  },
);
