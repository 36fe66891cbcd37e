import { expect, onTestFinished, test, vi } from 'vitest';
import { call, finish, read, run, write } from '../../../e2e/support/model-server';
import { scriptedModel, stepRun, workWith } from './support/model-run';

const turnsAsked = (model) => model.requests.map(({ turn }) => turn);

test('a model that repeats itself is warned, then stopped, though the timings that it sees differ', async () => {
  let ms = 0;
  const { outcome, model, go } = await workWith(Array(7).fill(run('npm test')), {
    shell: () => ({ output: `took ${++ms} ms`, status: 1 }),
  });
  expect(outcome.wait).toEqual({
    for: 'resume',
    reason: expect.stringContaining('repeating itself'),
  });
  expect(model.requests).toHaveLength(5);
  expect(model.requests[3].body.messages.at(-1).content).toMatch(/same result 3 times/);
  expect((await go()).kind).toBe('done');
});

test('running the same tests after each new edit is not repetition', async () => {
  const turns = [1, 2, 3, 4, 5, 6].map((n) => [write('a', `try ${n}`), run('npm test')]);
  const { outcome } = await workWith(turns, { shell: () => ({ status: 1 }) });
  expect(outcome.kind).toBe('done');
});

test('prose changes no file, and three such replies in a row are an error', async () => {
  const { outcome, workspace, go } = await workWith(Array(3).fill('a.js:\n```js\ncode\n```'));
  expect(outcome).toMatchObject({ kind: 'failed', error: { code: 'no_tool_calls' } });
  expect(workspace.paths()).toEqual([]);
  expect((await go()).kind).toBe('done');
});

test('a finish that came with a failed call does not end the step', async () => {
  const { outcome, failures } = await workWith([
    [read('absent'), finish('Too soon.')],
    finish('Now.'),
  ]);
  expect(failures()).toEqual([true, true]);
  expect(outcome.ending.summary).toBe('Now.');
});

test('a run that stops for its budget goes on with no reply bought twice', async () => {
  const model = await scriptedModel([write('a', 'x'), write('b', 'x')]);
  const { io, workspace, go } = stepRun(model.actor('coder'));
  io.maxModelCalls = 1;
  expect((await go()).wait.for).toBe('budget');
  io.maxModelCalls = 50;
  expect((await go()).kind).toBe('done');
  expect([workspace.paths(), ...turnsAsked(model)]).toEqual([['a', 'b'], 0, 1, 2]);
});

test('a run goes on from its question, and repeats no call that came before it', async () => {
  const question = call('ask_user', { question: 'Which colour?' });
  const { outcome, io, model, outputs, go } = await workWith([[write('a', 'x'), question]]);
  expect(outcome.wait).toMatchObject({ for: 'answer', reason: 'Which colour?' });
  io.replies.set(outcome.wait.hash, {
    approved: true,
    text: 'Blue',
    by: { name: 'ann' },
    number: 1,
  });
  expect((await go()).kind).toBe('done');
  expect(outputs()).toEqual(['Created a.', 'The answer: Blue']);
  expect(turnsAsked(model)).toEqual([0, 1]);
});

test('a stream that breaks off changes nothing and is asked for again', async () => {
  let tries = 0;
  const { outcome, workspace, go } = await workWith([
    () => (++tries === 1 ? { calls: write('cut', 'x'), cut: true } : write('whole', 'x')),
  ]);
  expect(outcome.kind).toBe('unavailable');
  expect([(await go()).kind, workspace.paths()]).toEqual(['done', ['whole']]);
});

test.each([
  [{ status: 429, headers: { 'retry-after': '3600' } }, 'model_unavailable', 3_600_000],
  [{ status: 429, headers: { 'retry-after-ms': '250' } }, 'model_unavailable', 250],
  [{ status: 503 }, 'model_unavailable', undefined],
  [
    { status: 504, message: 'The upstream took too long to respond' },
    'model_unavailable',
    undefined,
  ],
  [{ status: 429, message: 'insufficient_quota' }, 'no_credit', undefined],
  [{ status: 404 }, 'model_refused', undefined],
])('the answer %j is %s, after one request', async (answer, code, afterMs) => {
  const { outcome, model } = await workWith([answer]);
  expect(outcome.kind).toBe(code === 'model_unavailable' ? 'unavailable' : 'failed');
  expect([outcome.error.code, outcome.afterMs, model.requests.length]).toEqual([code, afterMs, 1]);
});

test('a missing API key is named, and no request is made', async () => {
  const model = await scriptedModel([]);
  const { go } = stepRun(model.actor('coder', { api_key_env: 'NO_SUCH_KEY' }));
  await expect(go()).rejects.toMatchObject({
    code: 'missing_api_key',
    message: expect.stringContaining('NO_SUCH_KEY'),
  });
  expect(model.requests).toEqual([]);
});

test('a refused API key is one clear error, which never shows the key', async () => {
  vi.stubEnv('MY_KEY', 'key-of-the-test');
  onTestFinished(() => vi.unstubAllEnvs());
  const { outcome, model } = await workWith([{ status: 401, message: 'Bad key key-of-the-test' }], {
    actor: { api_key_env: 'MY_KEY' },
  });
  expect(outcome).toMatchObject({ kind: 'failed', error: { code: 'api_key_refused' } });
  expect(outcome.error.message).toMatch(/Bad key \[key\][\s\S]*MY_KEY/);
  expect(model.requests).toHaveLength(1);
});

test('with an 8k window and 5 MB of output, the model gets a clipped log and keeps its goal', async () => {
  const letters = [...'abcdefgh'];
  // Old turns leave the window, so the number of turns in a request does not say which is next.
  const next = () => (letters.length > 0 ? run(`${letters.shift()}oise`) : undefined);
  const { outcome, model, io } = await workWith(Array(9).fill(next), {
    actor: { context_window: 8192 },
    instructions: 'Do the work',
    invariants: ['Never lose this'],
    shell: (word) => ({ output: `${`${word}\n`.repeat(850_000)}THE END` }),
  });
  expect([outcome.kind, letters]).toEqual(['done', []]);
  const { brief, results } = model.requests.at(-1);
  expect(brief).toMatch(
    /^# Goal[\s\S]*Never lose this[\s\S]*Do the work[\s\S]*# So far[\s\S]*run_command aoise/,
  );
  expect(results.at(-1) ?? brief).toMatch(/characters left out[\s\S]*THE END/);
  for (const { body } of model.requests) expect(JSON.stringify(body).length).toBeLessThan(8192 * 3);
  expect(io.log.results.at(-1).log.length).toBeGreaterThan(200_000);
});

test('a conversation that the provider finds too long is cut further, a bounded number of times', async () => {
  const tooLong = { status: 400, message: 'maximum context length exceeded' };
  const { outcome, model } = await workWith([tooLong]);
  expect(outcome).toMatchObject({ kind: 'failed', error: { code: 'context_too_long' } });
  expect(model.requests).toHaveLength(3);
});
