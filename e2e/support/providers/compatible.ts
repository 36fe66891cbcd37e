import {
  argumentsOf,
  demand,
  demandImageUrl,
  demandSchema,
  hasBearer,
  isObject,
  openAiListing,
  sign,
  TOOL_NAME,
  type Wire,
} from './wire';

// Servers of chat completions. Each has rules of its own, on top of those that all have.

interface Dialect {
  /** The deltas that come before a reply's words and calls. */
  reasoning?(at: number): object[];
  /** More fields for a reply's first call. */
  callFields?(at: number): object;
  checkMessage(message, at: number, before): void;
}

function checkCommonRules({ messages, tools = [] }): void {
  for (const tool of tools) demandSchema(tool.function.name, tool.function.parameters);
  demand(messages.at(-1).role !== 'assistant', 'Expected last role User or Tool');
  let open: string[] = [];
  for (const { role, content, tool_call_id, tool_calls = [] } of messages) {
    if (role === 'tool') {
      demand(open.shift() === tool_call_id, 'A tool message must answer a call');
      demand(typeof content === 'string', 'A tool message takes only text');
      continue;
    }
    demand(open.length === 0, 'Not the same number of function calls and responses');
    demand(content || tool_calls.length > 0, 'A message must have content or tool_calls');
    open = tool_calls.map(({ id }) => id);
    for (const { function: made } of tool_calls)
      demand(TOOL_NAME.test(made.name) && isObject(JSON.parse(made.arguments)), 'Invalid call');
    for (const part of Array.isArray(content) ? content : [])
      if (part.type === 'image_url') demandImageUrl(part.image_url.url);
  }
}

function server(title: string, dialect: Dialect): Wire {
  return {
    title,
    provider: 'openai-compatible',
    model: 'served',
    usd: [2, 0.5, 4],
    actor: { images: true, usd_per_million_tokens: { input: 2, cached_input: 0.5, output: 4 } },
    route: /^\/v1\/chat\/completions$/,
    hasKey: hasBearer,
    messagesOf: ({ messages }) => messages,
    outputLimit: ({ max_tokens }) => max_tokens,

    check(body) {
      checkCommonRules(body);
      for (const [at, message] of body.messages.entries())
        dialect.checkMessage(message, at, body.messages[at - 1]);
    },

    events({ text, calls, ending }, { messages: { length } }) {
      const deltas = [
        ...(dialect.reasoning?.(length) ?? []),
        ending === 'refusal' ? { refusal: text } : { content: text ?? '' },
        ...calls.map((call, index) => ({
          tool_calls: [
            {
              index,
              id: call.id,
              function: { name: call.name, arguments: argumentsOf(call) },
              ...(index === 0 && dialect.callFields?.(length)),
            },
          ],
        })),
      ];
      const usage = {
        prompt_tokens: 1000,
        prompt_tokens_details: { cached_tokens: 800 },
        completion_tokens: 100,
      };
      const finish_reason = calls.length > 0 ? 'tool_calls' : 'stop';
      return [
        ...deltas.map((delta) => ({ choices: [{ delta }] })),
        { choices: [{ delta: {}, finish_reason }], usage },
        '[DONE]',
      ];
    },

    error: (_, message) => ({ error: { message } }),
    listing: openAiListing,
  };
}

const FIELDS = ['role', 'content', 'tool_calls', 'tool_call_id'];

export const mistral = server('Mistral', {
  checkMessage(message, _, before) {
    const isAfterTool = message.role === 'user' && before?.role === 'tool';
    demand(!isAfterTool, "Unexpected role 'user' after role 'tool'");
    demand(
      Object.keys(message).every((key) => FIELDS.includes(key)),
      'Extra inputs are not permitted',
    );
    for (const { id } of message.tool_calls ?? [])
      demand(/^[a-z\d]{9}$/i.test(id), 'A tool call id must be a-z, A-Z, 0-9, with a length of 9');
  },
});

export const deepseek = server('DeepSeek', {
  reasoning: (at) => [{ reasoning_content: 'Thought ' }, { reasoning_content: `${at}` }],
  checkMessage({ role, tool_calls, reasoning_content }, at) {
    const isThere = tool_calls
      ? reasoning_content === `Thought ${at}`
      : reasoning_content !== undefined;
    demand(role !== 'assistant' || isThere, 'Missing reasoning_content in an assistant message');
  },
});

export const groq = server('Groq', {
  reasoning: () => [{ reasoning: 'A thought' }],
  checkMessage(message) {
    demand(!('reasoning_content' in message), "The property 'reasoning_content' is unsupported");
  },
});

const detail = { type: 'reasoning.text', index: 0 };

export const openRouter = server('OpenRouter', {
  reasoning: (at) => [
    { reasoning: 'A ', reasoning_details: [{ ...detail, text: 'A ' }] },
    { reasoning: 'thought', reasoning_details: [{ ...detail, text: 'thought' }] },
    { reasoning_details: [{ ...detail, signature: sign([at, 'A thought']) }] },
  ],
  checkMessage({ tool_calls, reasoning_details: [block] = [] }, at) {
    demand(
      !tool_calls || block?.signature === sign([at, block?.text]),
      'Invalid thinking signature',
    );
  },
});

export const geminiCompatible = server("Gemini's compatible endpoint", {
  callFields: (at) => ({ extra_content: { google: { thought_signature: sign(at) } } }),
  checkMessage({ tool_calls: [first] = [] }, at) {
    const signature = first?.extra_content?.google?.thought_signature;
    demand(!first || signature === sign(at), 'A function call is missing its thought_signature');
  },
});
