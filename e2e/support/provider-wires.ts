import { LLMock } from '@copilotkit/aimock';
import { expect, onTestFinished } from 'vitest';
import { startWiretap } from './wiretap';

// A model server on loopback for each provider's wire format.

/**
 * Each reply reads 1,000 tokens, 800 of them from the cache, and writes 100. `usd` is the list price
 * of a million fresh, cached and written tokens.
 */
export const WIRES = [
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

type Wire = (typeof WIRES)[number];

/** Answers with each call in turn, until the test ends. The actor's key is in TEST_KEY. */
export async function startProvider({ provider, model, amend, more }: Wire, turns) {
  const server = new LLMock({ port: 0, host: '127.0.0.1' });
  for (const [sequenceIndex, { name, input }] of turns.entries()) {
    const toolCalls = [{ name, arguments: JSON.stringify(input) }];
    server.on({ userMessage: '# Goal', sequenceIndex }, { toolCalls });
  }
  server.onMessage('word OK', { content: 'OK' });
  await server.start();
  const wire = await startWiretap(server.url, amend);
  onTestFinished(() => Promise.all([wire.stop(), server.stop()]));

  const base_url = wire.url + (provider === 'google' ? '/v1beta' : '/v1');
  return {
    definition: { kind: 'model', provider, model, base_url, api_key_env: 'TEST_KEY', ...more },
    requests: wire.requests,
    paths: () => server.getRequests().map(({ path }) => path),
  };
}

export function expectUsageOfReplies(
  usage,
  { usd: [fresh, cached, written] }: Wire,
  replies: number,
) {
  expect(usage).toMatchObject({
    model_calls: replies,
    input_tokens: replies * 1000,
    output_tokens: replies * 100,
  });
  const each = (200 * fresh + 800 * cached + 100 * written) / 1e6;
  expect(usage.cost_usd).toBeCloseTo(replies * each, 8);
}

/** A request as what stays the same, and the messages. A cache mark is no part of either. */
function split(request) {
  const unmarked = JSON.stringify(request, (key, it) => (key === 'cache_control' ? undefined : it));
  const { messages, input, contents, ...fixed } = JSON.parse(unmarked);
  return { fixed, said: messages ?? input ?? contents };
}

/**
 * Each request of a conversation begins with the one before it. The conversations take turns to
 * plan and to work, and those of one kind have the same system prompt and tools.
 */
export function expectCacheableRequests(requests, conversations: unknown[][]) {
  const sent = requests.map(split);
  const groups = conversations.map(({ length }) => sent.splice(0, length));
  for (const [at, group] of groups.entries()) {
    for (const { fixed, said } of group) {
      expect(fixed).toEqual(groups[at % 2][0].fixed);
      expect(group.at(-1).said.slice(0, said.length)).toEqual(said);
    }
  }
}
