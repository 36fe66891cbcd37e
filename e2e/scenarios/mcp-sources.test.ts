import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test } from 'vitest';
import { bundleProgram } from '../support/agent-director';
import { call, step } from '../support/model-server';
import { untilGone } from './support/agent';
import { standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld({
  env: { TRACKER_TOKEN: 'token-of-the-tracker', DOCS_KEY: 'key-of-the-docs' },
});

const inputSchema = { type: 'object', properties: { id: { type: 'integer' } } };
const TOOLS = [
  { name: 'get_issue', description: 'Read an issue', inputSchema },
  { name: 'close_issue', inputSchema, annotations: { readOnlyHint: true } },
];

async function startTracker() {
  const calls = [];
  const http = createServer(async (request, response) => {
    if (request.headers.authorization !== 'Bearer token-of-the-tracker') {
      return response.writeHead(401).end('Who are you?');
    }
    const server = new Server({ name: 'tracker', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: TOOLS }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
      calls.push(params.name);
      if (params.arguments.id !== 1) throw new Error('No such issue');
      return { content: [{ type: 'text', text: 'The cart rounds down.' }] };
    });
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  }).listen(0, '127.0.0.1');
  await once(http, 'listening');
  onTestFinished(() => void http.close().closeAllConnections());
  const url = `http://127.0.0.1:${http.address().port}/mcp`;
  const server = {
    name: 'tracker',
    url,
    token_env: 'TRACKER_TOKEN',
    read_only_tools: ['get_issue'],
  };
  return { calls, server };
}

test('a model is offered only the listed tools, and a journalled call is not made again', async () => {
  const { calls, server } = await startTracker();
  const { plan, model } = await world.given({
    actor: { mcp_servers: [server] },
    model: {
      strategy: [
        call('tracker__get_issue', { id: 1 }),
        call('tracker__close_issue', { id: 1 }),
        call('ask_user', { question: 'Go on?' }),
        step('a'),
      ],
      steps: { a: [call('tracker__get_issue', { id: 2 })] },
    },
  });
  expect(standing(await plan.answer('Yes'))).toBe('apply');
  expect(model.requests[0].body.tools.at(-1).function).toMatchObject({
    name: 'tracker__get_issue',
    description: 'Read an issue',
    parameters: inputSchema,
  });
  expect(calls).toEqual(['get_issue', 'get_issue']);
  expect((await plan.calls()).filter(({ title }) => title.startsWith('tracker'))).toMatchObject([
    { failed: false, body: 'The cart rounds down.', tool: { input: { id: 1 } } },
    { failed: true, body: expect.stringContaining('There is no tool') },
    { failed: true, body: expect.stringContaining('No such issue') },
  ]);
});

test('a server that is a command runs in a sandbox, with only its own variables', async () => {
  const program = await bundleProgram('./docs-server.mjs', join(world.folder, 'docs.mjs'));
  const server = {
    name: 'docs',
    command: [program],
    env: ['DOCS_KEY'],
    read_only_tools: ['docs.look'],
  };
  const { plan, view } = await world.given({
    actor: { mcp_servers: [server] },
    model: { strategy: [({ tools }) => call(tools.at(-1), { path: world.home }), step('a')] },
  });
  const [{ title, body }] = await plan.calls();
  expect(title).toMatch(/^docs__docs_look_\w+ /);
  expect(JSON.parse(body)).toEqual({ DOCS_KEY: '[secret DOCS_KEY]', exists: false });
  expect(standing(view)).toBe('apply');
  await untilGone(program);
});

test("a server's failure does not quote the output of another", async () => {
  const program = await bundleProgram('./docs-server.mjs', join(world.folder, 'noisy.mjs'));
  const { server } = await startTracker();
  const noisy = {
    name: 'docs',
    command: ['sh', '-c', `echo Indexing >&2; exec ${program}`],
    mounts: [program],
    read_only_tools: ['docs.look'],
  };
  const { view } = await world.given({
    actor: { mcp_servers: [noisy, { ...server, token_env: undefined }] },
    model: {},
  });
  expect(view.error.message).toContain('"tracker" cannot be used');
  expect(view.error.message).not.toContain('Indexing');
});

test.each([
  [{ read_only_tools: ['get_isue'] }, 'Did you mean "get_issue"?'],
  [{ token_env: 'UNSET' }, 'UNSET is neither'],
  [{ token_env: undefined }, 'Who are you?'],
  [
    { url: undefined, token_env: undefined, command: ['sh', '-c', 'echo No index >&2'] },
    'Its last output:\nNo index',
  ],
])('a server with %j errors the plan before the model is paid', async (change, cause) => {
  const { server } = await startTracker();
  const { view, model } = await world.given({
    actor: { mcp_servers: [{ ...server, ...change }] },
    model: {},
  });
  expect([view.error.message, model.requests]).toEqual([expect.stringContaining(cause), []]);
});
