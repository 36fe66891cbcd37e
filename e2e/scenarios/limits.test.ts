import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finish, read, run, script, step, write } from '../support/model-server';
import { deferred, eventually, standing } from './support/plan';
import { useWorld } from './support/world';

// Each limit once through a real worker. apps/worker/test/conversation.test.ts has the other cases.

const world = useWorld({ workers: 2 });
const oneStep = (turns) => ({ strategy: [step('a')], steps: { a: turns } });

test('plan.concurrency holds across workers, and a waiting plan does not count', async () => {
  await world.setForTest('plan.concurrency', 2);
  await world.given({ steps: [{ key: 'a', run: 'true' }] });
  const go = deferred();
  let [inFlight, most] = [0, 0];
  const slow = async () => {
    most = Math.max(most, ++inFlight);
    await go.promise;
    inFlight -= 1;
    return step('a');
  };
  const scenes = [];
  for (let n = 0; n < 4; n++) scenes.push(await world.start({ model: { strategy: [slow] } }));
  await eventually(() => expect(inFlight).toBe(2));
  const views = await Promise.all(scenes.map(({ plan }) => plan.view()));
  const held =
    'queued: Waiting for a free place: the setting plan.concurrency lets only 2 plans run at once.';
  expect(views.map(({ state, delay }) => `${state}: ${delay}`).sort()).toEqual([
    'processing: null',
    'processing: null',
    held,
    held,
  ]);
  go.resolve();
  for (const { plan } of scenes) expect(standing(await plan.settled())).toBe('apply');
  expect(most).toBe(2);
});

test('a plan says when it is in its setup', async () => {
  const { plan } = await world.start({
    steps: [{ key: 'a', run: 'true' }],
    project: { setup: 'sleep 600' },
  });
  await eventually(async () =>
    expect((await plan.view()).delay).toBe("Running the project's setup."),
  );
  expect((await world.api.plans.cancel({ plan: plan.id })).delay).toBeNull();
});

test.each([
  ['model calls', { action: { budget: { model_calls: 3 } } }, { model_calls: 50 }],
  [
    'dollars',
    { actor: { usd_per_million_tokens: { input: 900, output: 1000 } }, use: { budget_usd: 2.5 } },
    { usd: 50 },
  ],
])(
  'when the %s run out the plan waits, and raising them loses nothing',
  async (_, options, more) => {
    const { plan, model, view } = await world.given({
      model: oneStep([write('a', 'x'), write('b', 'x')]),
      ...options,
    });
    expect([standing(view), model.requests.length]).toEqual(['budget', 3]);
    expect(standing(await plan.budget(more))).toBe('apply');
    expect([await plan.changed(), model.requests.length]).toEqual([['a', 'b'], 5]);
  },
);

test('a model that repeats itself is stopped until a person resumes it', async () => {
  const { plan, view } = await world.given({ model: oneStep(Array(5).fill(read('README.md'))) });
  expect(view.waiting).toMatchObject({
    for: 'resume',
    reason: expect.stringContaining('repeating itself'),
  });
  expect(standing(await plan.resume())).toBe('apply');
});

test('an empty strategy and a bad decision get advice, and endless prose an error', async () => {
  const { plan, view } = await world.given({
    model: {
      strategy: [finish(), step('a', { parent: 'src/main.js' }), step('a')],
      steps: { a: Array(3).fill('```js\ncode\n```') },
    },
  });
  const advice = (await plan.calls()).map(({ body }) => body).join('\n');
  expect(advice).toMatch(/has no steps[\s\S]*leave "parent" out/);
  expect(standing(view)).toBe('errored: no_tool_calls');
  expect(await plan.changed()).toEqual([]);
  expect(standing(await plan.resume())).toBe('apply');
});

test('a rate limit parks the plan until its retry time', async () => {
  const { plan, model } = await world.start({
    model: () => ({ status: 429, headers: { 'retry-after': '3600' } }),
  });
  const { waiting, settled } = await plan.until((view) => view.waiting);
  expect([waiting.for, settled, model.requests.length]).toEqual(['retry', false, 1]);
  expect(Date.parse(waiting.until) - Date.now()).toBeGreaterThan(3_000_000);
  model.respond = script(oneStep([]));
  expect(standing(await plan.resume())).toBe('apply');
});

test('a stream that breaks off is asked for again, with no person needed', async () => {
  let tries = 0;
  const { plan, view } = await world.given({
    model: oneStep([
      () => (++tries === 1 ? { calls: write('cut', 'x'), cut: true } : write('whole', 'x')),
    ]),
  });
  expect([standing(view), await plan.changed()]).toEqual(['apply', ['whole']]);
});

test("a command's 5 MB of output is clipped for the model, and less so for people", async () => {
  const { plan, model } = await world.given({
    model: oneStep([run('yes noise | head -c 5000000; echo THE END')]),
  });
  expect(model.requests.at(-1).results[0]).toMatch(/characters left out[\s\S]*THE END/);
  const { length } = (await plan.calls()).at(-1).body;
  expect(length).toBeGreaterThan(200_000);
  expect(length).toBeLessThan(300_000);
});

test('cancel stops a model call, and the work so far stays open to inspection', async () => {
  const { plan, model } = await world.start({
    model: oneStep([write('a', 'x'), () => deferred().promise]),
  });
  await eventually(() => expect(model.requests).toHaveLength(4));
  expect((await plan.cancel()).state).toBe('cancelled');
  await eventually(() => expect(model.hangUps).toBe(1));
  expect(await plan.changed()).toEqual(['a']);
  await expect(plan.resume()).rejects.toThrow(
    `Plan ${plan.id} is in terminal state 'cancelled' and cannot be resumed.`,
  );
});

function isRunning(commandLine: string) {
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ').trim();
    } catch {
      return '';
    }
  };
  return readdirSync('/proc').some((pid) => commandOf(pid) === commandLine);
}

test('cancel stops a command and all that it started, with no isolation too', async () => {
  await world.setForTest('sandbox.isolation', 'none');
  const sleep = `sleep 600.${process.pid}`;
  const { plan } = await world.start({ steps: [{ key: 'a', run: `${sleep} & wait` }] });
  await eventually(() => expect(isRunning(sleep)).toBe(true));
  await plan.cancel();
  await eventually(() => expect(isRunning(sleep)).toBe(false));
});
