import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

// A scripted model that speaks OpenAI's chat completions on loopback.

export const call = (name: string, input: unknown) => ({ name, input });
export const finish = (summary = 'Done.', more = {}) => call('finish', { summary, ...more });
export const write = (path: string, content: string) => call('write_file', { path, content });
export const read = (path: string) => call('read_file', { path });
export const run = (command: string) => call('run_command', { command });

export const decide = (key: string, more = {}) =>
  call('record_decision', {
    key,
    type: 'strategy_choice',
    question: `How to do ${key}?`,
    chosen_option: key,
    confidence_score: 0.9,
    ...more,
  });

export const step = (
  key: string,
  { writes = undefined, reads = undefined, instructions = `Do ${key}.`, ...more } = {},
) => decide(key, { step: { instructions, reads, writes }, ...more });

/** What Coppice puts in the model's mouth between a tool's result and a note. It is no turn. */
const BRIDGE = 'I have the results.';

function describeRequest(body) {
  const textOf = ({ content }) => (Array.isArray(content) ? content[0].text : content);
  const [system, brief] = [body.messages[0], body.messages.find(({ role }) => role === 'user')].map(
    textOf,
  );
  const roles = {
    'You plan': 'strategy',
    'You carry': 'step',
    'You change': 'plain',
    'You review': 'invariants',
    'You estimate': 'estimate',
    'You answer': 'answer',
    'You judge': 'review',
  };
  return {
    body,
    brief,
    role: Object.entries(roles).find(([opening]) => system.startsWith(opening))?.[1] ?? 'probe',
    goal: /^# Goal\n(.*)/m.exec(brief)?.[1],
    step: /^# Your step: (.*)/m.exec(brief)?.[1],
    turn: body.messages.filter(({ role, content }) => role === 'assistant' && content !== BRIDGE)
      .length,
    results: body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
    tools: body.tools?.map((tool) => tool.function.name) ?? [],
  };
}

export type ModelRequest = ReturnType<typeof describeRequest>;

/**
 * Answers from lists of turns: `strategy`, `answer`, `review`, and `steps` by key. A turn is one call, a list of calls,
 * or a function of the request. When a list runs out, the model finishes.
 */
export function script({ strategy = [], steps = {}, answer = [], review = [] }) {
  return (request: ModelRequest) => {
    const given = request.step
      ? steps[request.step]
      : ({ answer, review }[request.role] ?? strategy);
    const turn = (typeof given === 'function' ? given(request) : given)?.[request.turn];
    return (
      (typeof turn === 'function' ? turn(request) : turn) ??
      finish(`Finished ${request.step ?? 'planning'}.`)
    );
  };
}

function send(response, reply) {
  if (reply.status) {
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify({ error: { message: reply.message ?? 'No.' } }));
    return;
  }
  const calls = typeof reply === 'string' ? [] : [reply.calls ?? reply].flat();
  const tool_calls = calls.map(({ name, input }, index) => ({
    index,
    id: `call_${index}`,
    type: 'function',
    function: { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) },
  }));
  const finish_reason = reply.reason ?? (calls.length > 0 ? 'tool_calls' : 'stop');
  const chunks = [
    {
      choices: [
        {
          delta: { role: 'assistant', ...(calls.length > 0 ? { tool_calls } : { content: reply }) },
        },
      ],
    },
    {
      choices: [{ delta: {}, finish_reason }],
      usage: { prompt_tokens: 1000, completion_tokens: 100 },
    },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const chunk of reply.cut ? chunks.slice(0, 1) : chunks)
    response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  response.end(reply.cut ? '' : 'data: [DONE]\n\n');
}

/**
 * `respond` returns calls, prose, `{status, headers?, message?}` for an error, `{calls, cut: true}`
 * for a stream that breaks off, or a promise of any of these. It can be replaced at any time.
 */
export async function startModel(respond = script({})) {
  const server = createServer(async (incoming, response) => {
    if (incoming.method === 'GET') {
      response.end(JSON.stringify({ data: model.listed.map((id) => ({ id })) }));
      return;
    }
    const request = describeRequest(await json(incoming));
    model.requests.push(request);
    response.on('close', () => {
      if (!response.writableEnded) model.hangUps += 1;
    });
    send(response, await model.respond(request, incoming.headers));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const model = {
    url,
    respond,
    requests: [] as ModelRequest[],
    hangUps: 0,
    /** The models that it says it has. */
    listed: ['scripted'],
    /** The definition of an actor that uses this model. */
    actor: (name: string, more = {}) => ({
      name,
      kind: 'model',
      provider: 'openai-compatible',
      model: 'scripted',
      base_url: url,
      ...more,
    }),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return model;
}
