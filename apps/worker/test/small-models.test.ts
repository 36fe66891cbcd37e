import { expect, test } from 'vitest';
import { call, decide, finish, read, step, write } from '../../../e2e/support/model-server';
import { planWith, workWith } from './support/model-run';

// What small models, and the servers that run them, were seen to do.

const strategyKeys = (tree) => tree.all.slice(1).map(({ key }) => key);

test("a tool's schema has no bound that llama.cpp cannot make a grammar of, and the bounds still hold", async () => {
  const planning = await planWith([step('no spaces allowed'), step('a')]);
  const working = await workWith([]);
  for (const { body } of [...planning.model.requests, ...working.model.requests]) {
    expect(JSON.stringify(body.tools)).not.toMatch(/"maxLength"|"pattern":"/);
    const search = body.tools.find((tool) => tool.function.name === 'search');
    expect(search.function.parameters.properties).toHaveProperty('pattern');
  }
  expect(planning.outputs()[0]).toContain('must be a short key');
});

test('a decision that names itself as its parent and its need is recorded without them', async () => {
  const { outcome, tree } = await planWith([step('a', { parent: 'a', needs: ['a'] })]);
  expect(outcome.kind).toBe('done');
  expect(tree().step('a')).toMatchObject({
    parent_decision_id: tree().root.decision_id,
    needs: [],
  });
});

test('a file name given as a parent or a need is refused, with the field to leave out', async () => {
  const slips = [step('a', { parent: 'src/main.js' }), step('a', { needs: ['src/main.js'] })];
  const { outcome, outputs } = await planWith([...slips, step('a')]);
  expect(outputs().slice(0, 2)).toEqual([
    expect.stringContaining('leave "parent" out'),
    expect.stringContaining('leave "needs" out'),
  ]);
  expect(outcome.kind).toBe('done');
});

test('prose is answered with the names of the tools, and never by requiring a call', async () => {
  const { outcome, model } = await planWith(['```bash\nnpm run plan\n```', step('a')]);
  const [first, second] = model.requests;
  expect(first.brief).toMatch(/# Your task\n.*finish\.$/);
  expect(second.body.messages.at(-1).content).toMatch(
    /no tool call.*read_file.*record_decision.*done, call finish/,
  );
  expect([second.body.tool_choice, outcome.kind]).toEqual(['auto', 'done']);
});

test('invented tools, bad arguments and an empty strategy get advice', async () => {
  const slips = [call('reed_file', {}), call('read_file', { file: 'a' }), finish()];
  const { outcome, outputs } = await planWith([...slips, step('a')]);
  expect(outputs().slice(0, 3)).toEqual([
    expect.stringContaining('Did you mean "read_file"'),
    expect.stringContaining('path is required'),
    expect.stringContaining('has no steps'),
  ]);
  expect(outcome.kind).toBe('done');
});

test('a reply that repeats a call until it is cut off records it once, and is told of the cut', async () => {
  const calls = [step('a'), step('a'), step('a'), call('record_decision', '{"key": "a", "ty')];
  const { outcome, outputs, tree } = await planWith([{ calls, reason: 'length' }]);
  expect(outputs()[3]).toContain('cut off at its length limit');
  expect([outcome.kind, strategyKeys(tree())]).toEqual(['done', ['a']]);
  expect(tree().get('a').sequence_number).toBe(tree().root.sequence_number + 1);
});

test('a model whose every call fails in a new way is stopped until a person resumes it', async () => {
  const guesses = [...'abcdefghijkl'].map((name, at) => (at % 2 ? read(name) : call(name, {})));
  const { outcome, go } = await planWith([...guesses, step('a')]);
  expect(outcome.wait).toEqual({
    for: 'resume',
    reason: expect.stringContaining('last 12 calls all failed'),
  });
  expect((await go()).kind).toBe('done');
});

test('a choice with no step is told that no work comes of it', async () => {
  const { model } = await planWith([decide('how'), step('a')]);
  expect(model.requests[2].results).toEqual([
    expect.stringContaining('no "step"'),
    expect.stringContaining('call finish'),
  ]);
});

test('a step that is called a child plan is recorded as a step', async () => {
  const { tree } = await planWith([step('a', { type: 'subplan_spawn' })]);
  expect(tree().step('a')).toMatchObject({
    decision_type: 'implementation_choice',
    work: { kind: 'instructions' },
  });
});

test('a write that changes nothing says so, and points to finish', async () => {
  const { outputs } = await workWith([write('a.txt', 'A'), write('a.txt', 'A')]);
  expect(outputs()).toEqual([
    'Created a.txt.',
    expect.stringMatching(/exactly so already.*call finish/),
  ]);
});
