import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { call, finish, run, script, startModel, step, write } from '../support/model-server';
import { AGENTS, environment, printed, runAgents } from '../support/product';
import { git, productForFile, repository, writeFiles } from './fixtures';

const { product, scratch } = productForFile({ sample: false, env: { WRONG_KEY: 'not-a-key' } });
const model = await startModel();

beforeAll(async () => {
  const actors = writeFiles(join(scratch, 'actors'), {
    'model.yaml': model.actor('scripted'),
    'refused.yaml': model.actor('refused', { api_key_env: 'WRONG_KEY' }),
    'keyless.yaml': model.actor('keyless', { api_key_env: 'UNSET_KEY' }),
  });
  await product.json('sync', actors);
  await product.json('config', 'set', 'actor.default', 'scripted');
});
afterAll(model.stop);

/** Runs `agents do` on a pseudo-terminal. `reply` waits for a prompt, then types a line. */
function inTerminal(cwd, options) {
  const env = environment(product.home, { NO_COLOR: '1', NODE: process.execPath, AGENTS });
  const line = `exec "$NODE" "$AGENTS" do 'Add a greeting' ${options}`;
  const running = execa('script', ['--quiet', '--return', '--command', line, '/dev/null'], {
    cwd,
    env,
    extendEnv: false,
    reject: false,
  });
  onTestFinished(() => void running.kill());
  const reply = async (prompt, typed) => {
    const shown = await printed(running, prompt);
    running.stdin.write(typed);
    return shown;
  };
  return { running, reply };
}

const MENU = /leave it waiting[\s\S]*> /;
const greeting = { strategy: [step('greet')], steps: { greet: [write('hello.txt', 'hello\n')] } };

test('one line takes a sentence to a commit, from anywhere in the repository', async () => {
  model.respond = script(greeting);
  const folder = repository(join(scratch, 'one-line'));
  const cwd = writeFiles(join(folder, 'deep'), { 'draft.txt': 'unfinished' });
  const options = ['--check', 'grep -q hello hello.txt', '--profile', 'full-auto', '--wait'];
  const done = await runAgents(product.home, ['do', 'Add a greeting', ...options, '--json'], {
    cwd,
  });

  expect(JSON.parse(done.stdout)).toMatchObject({
    state: 'applied',
    checks: [{ passed: true }],
    results: [{ status: 'landed', commit: git(folder, 'rev-parse', 'HEAD') }],
    usage: { model_calls: model.requests.length },
  });
  expect(done.exitCode).toBe(0);
  expect(done.stderr).toContain('cannot see the uncommitted changes to deep/');
  expect(git(folder, 'show', 'HEAD:hello.txt')).toBe('hello');
});

test('a plan is watched, steered, asked and edited by hand on its way to a commit', async () => {
  model.respond = script({
    strategy: [step('greet')],
    steps: {
      greet: [run('echo still at work; tail -f /dev/null'), write('hello.txt', 'hello\nworld\n')],
    },
    answer: [finish('It is short.')],
  });
  const cwd = repository(join(scratch, 'colleague'));
  const notes = writeFiles(join(scratch, 'notes'), {
    'spec.txt': 'Be kind',
    'more.txt': 'Be brief',
  });
  const [spec, copy] = [join(notes, 'spec.txt'), join(notes, 'copy')];
  const options = ['--check', 'test -e absent', '--attach', spec, '--profile', 'trusted', '--json'];
  const started = await runAgents(product.home, ['do', 'Add a greeting', ...options], { cwd });
  const id = JSON.parse(started.stdout).plan_id;
  const plan = (verb, ...words) => product.agents('plan', verb, id, ...words);
  const refusal = (text) => ({ exitCode: 1, stderr: expect.stringContaining(text) });

  // The command never ends by itself, so its output is live, and only a message gets past it.
  const watching = plan('watch');
  await printed(watching, /│ still at work/);
  await plan('say', 'Stop waiting', '--interrupt', '--attach', join(notes, 'more.txt'));
  expect((await watching).stdout).toContain(`'test -e absent' --reason 'WHY'`);
  const heard = JSON.stringify(model.requests.findLast((it) => it.step === 'greet').body);
  for (const text of ['Be kind', 'Stop waiting', 'Be brief']) expect(heard).toContain(text);

  expect(await plan('recheck', 'test -e absnt')).toMatchObject(refusal('Did you mean'));
  expect((await plan('recheck', '--wait')).stdout).toContain('fails on the base too');
  const waived = await plan('waive', 'test -e absent', '--reason', 'Broken before', '--wait');
  expect(waived.stdout).toContain('waiting for apply approval');
  const asked = await plan('ask', 'Why?', '--decision', `${id}/greet`, '--wait');
  expect(asked.stdout).toMatch(/^It is short\./);

  expect(await plan('checkout', join(spec, 'in'))).toMatchObject(refusal('spec.txt is a file'));
  await plan('checkout', copy);
  expect(await plan('push', copy)).toMatchObject(refusal('Nothing in'));
  writeFiles(copy, { 'hello.txt': 'hello\nworld\nbye\n' });
  expect((await plan('push', copy, '--wait')).stdout).toContain('Edit hello.txt by hand');
  const suggestion = ['```suggestion\nhullo\n```', '--line', 'hello.txt:1'];
  const { comments } = await product.json('comment', 'add', id, ...suggestion);
  await product.json('comment', 'apply', id, comments[0].comment_id, '--wait');
  await runAgents(product.home, ['plan', 'message', id, '-'], { input: 'Greet the world\n' });

  expect((await plan('apply', '--wait')).exitCode).toBe(0);
  expect(git(cwd, 'show', 'HEAD:hello.txt')).toBe('hullo\nworld\nbye');
  expect(git(cwd, 'log', '-1', '--format=%B')).toMatch(/^Greet the world\n[\s\S]*Broken before/);
});

test('with no terminal nothing prompts, and a spent budget can be raised', async () => {
  model.respond = script(greeting);
  const cwd = repository(join(scratch, 'piped'));
  const started = await runAgents(product.home, ['do', 'Add a greeting', '--wait'], {
    cwd,
    input: 'y\ny\n',
  });
  expect(started.stdout).toContain('waiting for execute approval');
  expect(started.stderr).not.toContain('uncommitted');
  expect(started.exitCode).toBe(3);

  const [id] = /\b\w{26}\b/.exec(started.stdout);
  await product.json('plan', 'budget', id, '--model-calls', '2');
  const paused = await product.agents('plan', 'execute', id, '--wait');
  expect(paused.stdout).toMatch(/Raise the budget .* --model-calls 10 --wait/);
  const raised = await product.json('plan', 'budget', id, '--model-calls', '10', '--wait');
  expect(raised.waiting.gate).toBe('apply');
});

test('in a terminal it shows each gate and asks', async () => {
  const question = call('ask_user', { question: 'Which language?', options: ['English', 'Welsh'] });
  const greet = [
    question,
    ({ results }) => write('hello.txt', results[0].includes('Welsh') ? 'helo\n' : 'hello\n'),
  ];
  model.respond = script({ ...greeting, steps: { greet } });
  const folder = repository(join(scratch, 'attended'));
  const { running, reply } = inTerminal(folder, "--check 'test -s hello.txt'");

  expect(await reply(MENU, 'y\r')).toContain('How to do greet?');
  expect(await reply(/Your answer.*:/, '2\r')).toMatch(/Which language\?[\s\S]*2\. Welsh/);
  const atApply = await reply(MENU, 'y\r');
  expect(atApply).toContain('write_file hello.txt');
  expect(atApply).toMatch(/\+helo\r[\s\S]*✓ .* passed/);
  expect((await running).exitCode).toBe(0);
  expect(git(folder, 'show', 'HEAD:hello.txt')).toBe('helo');
});

const manifest = JSON.stringify({ scripts: { lint: 'eslint', test: 'test -s hello.txt' } });

test('a new repository is offered its own checks at a terminal, and never in a script', async () => {
  model.respond = script(greeting);
  const folder = repository(join(scratch, 'met'), { 'package.json': manifest });
  const { running, reply } = inTerminal(folder, '');
  expect(await reply(/\[n\]o:/, 'e\r')).toMatch(/package.json \(npm\).*lint +npm run lint/s);
  await reply(/setup: /, '\r');
  await reply(/lint: .*npm run lint/s, '\u0015\r');
  await reply(/test: .*npm test/s, ' --silent\r');
  await reply(/Another check:/, '\r');
  await reply(MENU, '\u0003');
  await running;
  const { checks } = await product.json('project', 'show', 'met');
  expect(checks).toEqual([{ name: 'test', run: 'npm test --silent', required: true }]);
  expect(await product.agents('project', 'test', 'met')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/test +exited with status 1\s+The base does not pass/),
  });

  const cwd = repository(join(scratch, 'unmet'), { 'package.json': manifest });
  const file = (await runAgents(product.home, ['project', 'propose'], { cwd })).stdout;
  expect(file).toMatch(/^name: unmet\n.*run: npm test$/s);
  const started = await runAgents(product.home, ['do', 'Add a greeting', '--json'], { cwd });
  expect([JSON.parse(started.stdout).project, started.stderr]).toEqual(['local/unmet', '']);
  expect((await product.json('project', 'show', 'unmet')).checks).toEqual([]);
  await product.json('plan', 'wait', JSON.parse(started.stdout).plan_id);
});

test('Ctrl-C at a gate leaves the plan waiting, and says how to come back', async () => {
  model.respond = script(greeting);
  const { running, reply } = inTerminal(repository(join(scratch, 'left')), '');
  await reply(MENU, '\u0003');
  const { stdout, exitCode } = await running;
  expect(exitCode).toBe(130);
  const [, id] = /agents plan review (\w+)/.exec(stdout);
  expect((await product.json('plan', 'status', id)).waiting.gate).toBe('execute');
});

test('testing an actor exits 0 only if its model answers', async () => {
  model.respond = () => 'Hello';
  expect((await product.agents('actor', 'test', 'scripted')).exitCode).toBe(0);
  const keyless = await product.agents('actor', 'test', 'keyless');
  expect(keyless).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('UNSET_KEY') });
});

test.each([
  ['keyless', /UNSET_KEY/],
  ['refused', /refused[\s\S]*WRONG_KEY/],
])('the %s actor fails with a message that names its key', async (actor, message) => {
  model.respond = () => ({ status: 401, message: 'Incorrect API key' });
  const cwd = repository(join(scratch, actor));
  const failed = await runAgents(
    product.home,
    ['do', 'Add a greeting', '--actor', actor, '--wait'],
    { cwd, all: true },
  );
  expect(failed.all).toMatch(message);
  expect(failed.all).not.toMatch(/not-a-key|^\s+at /m);
  expect(failed.exitCode).toBe(1);
});
