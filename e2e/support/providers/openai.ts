import {
  argumentsOf,
  demand,
  demandImageUrl,
  demandSchema,
  hasBearer,
  openAiListing,
  sign,
  TOOL_NAME,
  type Wire,
} from './wire';

const idsOf = (input, type: string) =>
  input.filter((item) => item.type === type).map((item) => item.call_id);

function itemEvents(item, output_index: number, between: object[]) {
  return [
    { type: 'response.output_item.added', output_index, item },
    ...between.map((event) => ({ ...event, output_index, item_id: item.id })),
    { type: 'response.output_item.done', output_index, item: { ...item, status: 'completed' } },
  ];
}

/** The Responses API, for a reasoning model. */
export const openai: Wire = {
  title: 'OpenAI',
  provider: 'openai',
  model: 'gpt-5',
  usd: [1.25, 0.125, 10],
  route: /^\/v1\/responses$/,
  hasKey: hasBearer,
  messagesOf: ({ input }) => input,
  outputLimit: ({ max_output_tokens }) => max_output_tokens,

  check({ input, tools = [], store, prompt_cache_key = '' }) {
    demand(prompt_cache_key.length <= 64, 'prompt_cache_key: string too long');
    for (const { name, parameters, strict } of tools) {
      demandSchema(name, parameters);
      const isClosed = parameters.additionalProperties === false;
      demand(strict === false || isClosed, 'A strict schema must forbid additional properties');
    }
    for (const [at, item] of input.entries()) {
      demand(store || item.type !== 'item_reference', 'Items are not persisted');
      if (item.type === 'reasoning') {
        demand(item.encrypted_content === sign(item.id), 'The encrypted content is not valid');
        const next = input[at + 1];
        const isFollowed = next?.type === 'function_call' || next?.role === 'assistant';
        demand(isFollowed, 'Reasoning was provided without its required following item');
      }
      if (item.type === 'function_call')
        demand(TOOL_NAME.test(item.name) && /^.{1,64}$/.test(item.call_id), 'Invalid call');
      for (const part of Array.isArray(item.content) ? item.content : [])
        if (part.type === 'input_image') demandImageUrl(part.image_url);
    }
    const calls = idsOf(input, 'function_call');
    const outputs = idsOf(input, 'function_call_output');
    demand(String(calls) === String(outputs), 'No tool output found for a function call');
  },

  events({ text, calls, ending }, body) {
    const serial = sign(body).slice(0, 12);
    const id = `rs_${serial}`;
    const words = ending === 'refusal' ? 'refusal' : 'output_text';
    const items = [
      [{ type: 'reasoning', id, encrypted_content: sign(id) }, []],
      ...(text
        ? [
            [
              { type: 'message', id: `msg_${serial}` },
              [{ type: `response.${words}.delta`, content_index: 0, delta: text }],
            ],
          ]
        : []),
      ...calls.map((call, at) => [
        {
          type: 'function_call',
          id: `fc_${serial}${at}`,
          call_id: call.id,
          name: call.name,
          arguments: argumentsOf(call),
        },
        [],
      ]),
    ];
    const usage = {
      input_tokens: 1000,
      input_tokens_details: { cached_tokens: 800 },
      output_tokens: 100,
    };
    return [
      { type: 'response.created', response: { id: serial, created_at: 1, model: body.model } },
      ...items.flatMap(([item, between], at) => itemEvents(item, at, between)),
      { type: 'response.completed', response: { usage } },
    ];
  },

  error: (_, message) => ({ error: { message, type: 'invalid_request_error' } }),
  listing: openAiListing,
};
