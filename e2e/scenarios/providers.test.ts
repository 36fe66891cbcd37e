import { LLMock } from '@copilotkit/aimock';
import { expect, onTestFinished, test } from 'vitest';
import { call, finish, step, write } from '../support/model-server';
import { startWiretap } from '../support/wiretap';
import { drive, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld({ env: { TEST_KEY: 'key-of-the-test' } });

/**
 * Each reply reads 1,000 tokens, 800 of them from the cache, and writes 100. `usd` is the list price
 * of a million fresh, cached and written tokens.
 */
const WIRES = [
  {
    provider: 'anthropic',
    model: 'claude-sonnet-4-5',
    route: '/v1/messages',
    usd: [3, 0.3, 15],
    amend: (event) => {
      const usage = { input_tokens: 200, cache_read_input_tokens: 800, output_tokens: 100 };
      if (event.type === 'message_start') event.message.usage = usage;
      if (event.type === 'message_delta') event.usage = usage;
    },
  },
  {
    provider: 'openai',
    model: 'gpt-5',
    route: '/v1/responses',
    usd: [1.25, 0.125, 10],
    amend: ({ type, response }) => {
      const input = { input_tokens: 1000, input_tokens_details: { cached_tokens: 800 } };
      if (type === 'response.completed') response.usage = { ...input, output_tokens: 100 };
    },
  },
  {
    provider: 'google',
    model: 'gemini-2.5-pro',
    route: ':streamGenerateContent',
    usd: [1.25, 0.125, 10],
    amend: (event) => {
      const input = { promptTokenCount: 1000, cachedContentTokenCount: 800 };
      event.usageMetadata = { ...input, candidatesTokenCount: 100 };
    },
  },
  {
    provider: 'openai-compatible',
    model: 'local',
    route: '/v1/chat/completions',
    usd: [2, 0.5, 4],
    more: { usd_per_million_tokens: { input: 2, cached_input: 0.5, output: 4 } },
    amend: (event) => {
      const input = { prompt_tokens: 1000, prompt_tokens_details: { cached_tokens: 800 } };
      event.usage = { ...input, completion_tokens: 100 };
    },
  },
];

const CONVERSATIONS = [
  [step('a'), finish('Planned.')],
  [call('ask_user', { question: 'Which words?' }), write('a', 'first'), finish('Wrote it.')],
  [step('a', { instructions: 'Write it again.' }), finish('Planned again.')],
  [call('read_file', { path: 'missing' }), write('a', 'over the wire'), finish('Wrote it.')],
];

/** A request as what stays the same, and the messages. A cache mark is no part of either. */
function split(request) {
  const unmarked = JSON.stringify(request, (key, it) => (key === 'cache_control' ? undefined : it));
  const { messages, input, contents, ...fixed } = JSON.parse(unmarked);
  return { fixed, said: messages ?? input ?? contents };
}

test.each(WIRES)(
  "a plan is questioned, corrected and landed over $provider's wire format, in a way that caches",
  async ({ provider, model, route, usd, amend, more }) => {
    const server = new LLMock({ port: 0, host: '127.0.0.1' });
    const turns = CONVERSATIONS.flat();
    for (const [sequenceIndex, { name, input }] of turns.entries()) {
      const toolCalls = [{ name, arguments: JSON.stringify(input) }];
      server.on({ userMessage: '# Goal', sequenceIndex }, { toolCalls });
    }
    server.onMessage('word OK', { content: 'OK' });
    await server.start();
    const wire = await startWiretap(server.url, amend);
    onTestFinished(() => Promise.all([wire.stop(), server.stop()]));

    const actor = world.name('actor');
    const base_url = wire.url + (provider === 'google' ? '/v1beta' : '/v1');
    const definition = { kind: 'model', provider, model, base_url, api_key_env: 'TEST_KEY' };
    await world.define({ name: actor, ...definition, ...more });
    const { name: project, repository } = await world.project();
    const intent = { intent: 'Write a', project, actor, profile: 'trusted', checks: ['test -s a'] };
    const plan = drive(world, (await world.api.plans.do(intent)).plan_id);
    expect(standing(await plan.settled())).toBe('answer');
    expect(standing(await plan.answer('Any'))).toBe('apply');
    expect(standing(await plan.correct('a', { guidance: 'Other words' }))).toBe('apply');
    const view = await plan.approve();
    expect([standing(view), repository.read('a')]).toEqual(['applied', 'over the wire']);

    expect(server.getRequests().map(({ path }) => path)).toEqual(
      turns.map(() => expect.stringContaining(route)),
    );
    expect(JSON.stringify(wire.requests.at(-1))).toMatch(/missing does not exist.*Created a\./);
    expect(view.usage).toMatchObject({
      model_calls: 10,
      input_tokens: 10_000,
      output_tokens: 1000,
    });
    const [fresh, cached, written] = usd;
    expect(view.usage.cost_usd).toBeCloseTo(
      (2000 * fresh + 8000 * cached + 1000 * written) / 1e6,
      8,
    );

    // Each request begins with the one before it, even after waiting for a person.
    const sent = wire.requests.map(split);
    const groups = CONVERSATIONS.map(({ length }) => sent.splice(0, length));
    for (const [at, group] of groups.entries()) {
      for (const { fixed, said } of group) {
        expect(fixed).toEqual(groups[at % 2][0].fixed);
        expect(group.at(-1).said.slice(0, said.length)).toEqual(said);
      }
    }
    const marks = JSON.stringify(wire.requests.at(-1)).match(/"cache_control"/g) ?? [];
    expect(marks).toHaveLength(provider === 'anthropic' ? 2 : 0);
    expect(await world.api.actors.test({ name: actor })).toMatchObject({ ok: true });
  },
);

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
