import { expect, test } from 'vitest';
import { call, decide, read, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

// What small models, and the servers that run them, were seen to do. limits.test.ts has more.

const world = useWorld();

test("a tool's schema has no bound that llama.cpp cannot make a grammar of, and the bounds still hold", async () => {
  const { plan, model } = await world.given({
    model: { strategy: [step('no spaces allowed'), step('a')] },
  });
  for (const { body } of model.requests) {
    expect(JSON.stringify(body.tools)).not.toMatch(/"maxLength"|"pattern":"/);
    const search = body.tools.find((tool) => tool.function.name === 'search');
    expect(search.function.parameters.properties).toHaveProperty('pattern');
  }
  expect((await plan.calls())[0].body).toContain('must be a short key');
});

test('a decision that names itself as its parent and its need is recorded without them', async () => {
  const { view } = await world.given({
    model: { strategy: [step('a', { parent: 'a', needs: ['a'] })] },
  });
  expect(byKey(view, 'status')).toEqual({ a: 'done' });
});

test('a file name given as a parent or a need is refused, with the field to leave out', async () => {
  const slips = [step('a', { parent: 'src/main.js' }), step('a', { needs: ['src/main.js'] })];
  const { plan, view } = await world.given({ model: { strategy: [...slips, step('a')] } });
  expect((await plan.calls()).slice(0, 2).map(({ body }) => body)).toEqual([
    expect.stringContaining('leave "parent" out'),
    expect.stringContaining('leave "needs" out'),
  ]);
  expect(standing(view)).toBe('apply');
});

test('prose is answered with the names of the tools, and never by requiring a call', async () => {
  const { view, model } = await world.given({
    model: { strategy: ['```bash\nnpm run plan\n```', step('a')] },
  });
  const [first, second] = model.requests;
  expect(first.brief).toMatch(/# Your task\n.*finish\.$/);
  expect(second.body.messages.at(-1).content).toMatch(
    /no tool call.*read_file.*record_decision.*done, call finish/,
  );
  expect([second.body.tool_choice, standing(view)]).toEqual(['auto', 'apply']);
});

test('a reply that repeats a call until it is cut off records it once, and is told of the cut', async () => {
  const calls = [step('a'), step('a'), step('a'), call('record_decision', '{"key": "a", "ty')];
  const { plan, view } = await world.given({ model: { strategy: [{ calls, reason: 'length' }] } });
  expect((await plan.calls())[3].body).toContain('cut off at its length limit');
  expect([standing(view), byKey(view, 'runs')]).toEqual(['apply', { a: 1 }]);
});

test('a model whose every call fails in a new way is stopped until a person resumes it', async () => {
  const guesses = [...'abcdefghijkl'].map((name, at) => (at % 2 ? read(name) : call(name, {})));
  const { plan, view } = await world.given({ model: { strategy: [...guesses, step('a')] } });
  expect(view.waiting.reason).toContain('last 12 calls all failed');
  expect(standing(await plan.resume())).toBe('apply');
});

test('a choice with no step is told that no work comes of it', async () => {
  const { model } = await world.given({ model: { strategy: [decide('how'), step('a')] } });
  expect(model.requests[2].results).toEqual([
    expect.stringContaining('no "step"'),
    expect.stringContaining('call finish'),
  ]);
});

test('a step that is called a child plan is recorded as a step', async () => {
  const { plan, view } = await world.given({
    model: { strategy: [step('a', { type: 'subplan_spawn' })] },
  });
  expect(byKey(view, 'status')).toEqual({ a: 'done' });
  expect((await plan.decisions()).at(-1).decision_type).toBe('implementation_choice');
});

test('a write that changes nothing says so, and points to finish', async () => {
  const { plan } = await world.given({
    model: { strategy: [step('a')], steps: { a: [write('a.txt', 'A'), write('a.txt', 'A')] } },
  });
  expect((await plan.calls()).map(({ body }) => body).slice(-2)).toEqual([
    'Created a.txt.',
    expect.stringMatching(/exactly so already.*call finish/),
  ]);
});
