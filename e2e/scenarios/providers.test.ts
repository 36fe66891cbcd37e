import { LLMock } from '@copilotkit/aimock';
import { expect, onTestFinished, test } from 'vitest';
import { finish, step, write } from '../support/model-server';
import { drive, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld({ env: { TEST_KEY: 'key-of-the-test' } });

test.each([
  ['anthropic', 'claude-sonnet-4-5', '/v1', '/v1/messages'],
  ['openai', 'gpt-5', '/v1', '/v1/responses'],
  ['google', 'gemini-2.5-pro', '/v1beta', ':streamGenerateContent'],
  ['openai-compatible', 'local', '/v1', '/v1/chat/completions'],
])("a plan lands over %s's wire format", async (provider, model, prefix, route) => {
  const server = new LLMock({ port: 0, host: '127.0.0.1' });
  const turns = [step('a'), finish('Planned.'), write('a', 'over the wire'), finish('Wrote it.')];
  const usage = {
    prompt_tokens: 1000,
    completion_tokens: 100,
    input_tokens: 1000,
    output_tokens: 100,
    promptTokenCount: 1000,
    candidatesTokenCount: 100,
  };
  for (const [sequenceIndex, { name, input }] of turns.entries()) {
    server.on(
      { userMessage: '# Goal', sequenceIndex },
      { toolCalls: [{ name, arguments: JSON.stringify(input) }], usage },
    );
  }
  server.onMessage('word OK', { content: 'OK' });
  await server.start();
  onTestFinished(() => server.stop());

  const actor = world.name('actor');
  await world.define({
    name: actor,
    kind: 'model',
    provider,
    model,
    base_url: server.url + prefix,
    api_key_env: 'TEST_KEY',
  });
  const { name: project, repository } = await world.project();
  const { plan_id } = await world.api.plans.do({
    intent: 'Write a',
    project,
    actor,
    profile: 'full-auto',
  });
  const view = await drive(world, plan_id).settled();

  expect(view.error).toBeNull();
  expect([standing(view), repository.read('a')]).toEqual(['applied', 'over the wire']);
  expect(server.getRequests().map(({ path }) => path)).toEqual(
    Array(4).fill(expect.stringContaining(route)),
  );
  expect(server.getRequests()[3].body.messages.at(-1)).toMatchObject({
    role: 'tool',
    content: expect.stringContaining('Created a.'),
  });
  expect(view.usage).toMatchObject({ model_calls: 4, input_tokens: 4000 });
  expect(view.usage.cost_usd > 0).toBe(provider !== 'openai-compatible');
  expect(await world.api.actors.test({ name: actor })).toMatchObject({ ok: true });
});

test("a provider's model works as an actor's name, and says which key it lacks", async () => {
  const { name: project } = await world.project();
  const { plan_id } = await world.api.plans.do({
    intent: 'Anything',
    project,
    actor: 'anthropic/claude-sonnet-4-5',
  });
  expect((await drive(world, plan_id).settled()).error.message).toContain(
    'ANTHROPIC_API_KEY is not set',
  );
});
