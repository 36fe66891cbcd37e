import { expect, test } from 'vitest';
import { call, decide, read, step } from '../support/model-server';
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

test('after prose the server is asked for a call, and one that cannot oblige is asked plainly', async () => {
  const { view, model } = await world.given({
    model: {
      strategy: ['I would edit the file.', step('a')],
      steps: {
        a: ['Done!', ({ body }) => (body.tool_choice === 'required' ? { status: 400 } : undefined)],
      },
    },
  });
  expect(model.requests.map(({ body }) => body.tool_choice)).toEqual([
    ...['auto', 'required', 'auto'],
    ...['auto', 'required', 'auto'],
  ]);
  expect(standing(view)).toBe('apply');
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
