import {
  argumentsOf,
  demand,
  demandImage,
  demandSchema,
  isObject,
  sign,
  TOOL_NAME,
  type Wire,
} from './wire';

const blocksOf = (message, type: string) =>
  message?.content.filter((block) => block.type === type) ?? [];

/** A thinking block is bound to the system prompt, the tools and the messages before it. */
const bindingOf = ({ system, tools, messages }, at: number) =>
  sign([system, tools, messages.slice(0, at)]);

function checkMessage(body, at: number): void {
  const { messages } = body;
  const message = messages[at];
  demand(message.role === (at % 2 ? 'assistant' : 'user'), 'Roles must alternate');
  demand(message.content.length > 0, 'A message must have content');
  demand(message.content.at(-1).type !== 'thinking', 'The final block cannot be thinking');
  for (const { text } of blocksOf(message, 'text'))
    demand(text.trim(), 'Text blocks must contain non-whitespace text');
  for (const { source } of blocksOf(message, 'image')) demandImage(source.media_type, source.data);
  for (const { signature } of blocksOf(message, 'thinking'))
    demand(signature === bindingOf(body, at), 'The block is bound to a different conversation');
  for (const { id, name, input } of blocksOf(message, 'tool_use'))
    demand(/^[\w-]+$/.test(id) && TOOL_NAME.test(name) && isObject(input), 'Invalid tool_use');
  const calls = blocksOf(messages[at - 1], 'tool_use').map(({ id }) => id);
  const leading = message.content.slice(0, calls.length).map((block) => block.tool_use_id);
  demand(
    String(leading) === String(calls) && blocksOf(message, 'tool_result').length === calls.length,
    'Each tool_use needs its tool_result at the start of the next message',
  );
}

export const anthropic: Wire = {
  title: 'Anthropic',
  provider: 'anthropic',
  model: 'claude-sonnet-4-6',
  usd: [3, 0.3, 15],
  route: /^\/v1\/messages$/,
  hasKey: (headers, key) => headers['x-api-key'] === key && !!headers['anthropic-version'],
  messagesOf: ({ messages }) => messages,
  outputLimit: ({ max_tokens }) => max_tokens,

  check(body) {
    const { messages, tools = [], max_tokens } = body;
    demand(Number.isInteger(max_tokens), 'max_tokens is required');
    for (const { name, input_schema } of tools) demandSchema(name, input_schema);
    for (const at of messages.keys()) checkMessage(body, at);
    demand(messages.at(-1).role === 'user', 'The conversation must end with a user message');
    const ids = messages.flatMap((it) => blocksOf(it, 'tool_use').map(({ id }) => id));
    demand(new Set(ids).size === ids.length, 'tool_use ids must be unique');
    const marks = JSON.stringify(body).match(/"cache_control"/g) ?? [];
    demand(marks.length <= 4, 'At most 4 blocks may have cache_control');
  },

  events({ text, calls, ending }, body) {
    const signature = bindingOf(body, body.messages.length);
    const blocks = [
      [
        { type: 'thinking', thinking: '' },
        { type: 'signature_delta', signature },
      ],
      ...(text
        ? [
            [
              { type: 'text', text: '' },
              { type: 'text_delta', text },
            ],
          ]
        : []),
      ...calls.map((call) => [
        { type: 'tool_use', id: call.id, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: argumentsOf(call) },
      ]),
    ];
    const usage = { input_tokens: 200, cache_read_input_tokens: 800, output_tokens: 100 };
    const stop_reason = ending ?? (calls.length > 0 ? 'tool_use' : 'end_turn');
    return [
      { type: 'message_start', message: { id: 'msg', model: body.model, usage } },
      { type: 'ping' },
      ...blocks.flatMap(([content_block, delta], index) => [
        { type: 'content_block_start', index, content_block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason }, usage },
      { type: 'message_stop' },
    ];
  },

  error: (status, message) => ({
    type: 'error',
    error: { type: status === 404 ? 'not_found_error' : 'invalid_request_error', message },
  }),
  listing: (models) => ({ data: models.map((id) => ({ id, type: 'model' })), has_more: false }),
};
