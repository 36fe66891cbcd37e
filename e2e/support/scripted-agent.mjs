// A coding agent that speaks ACP and has no mind: it asks the test, at DIRECTOR, for each move.
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { agent, methods, ndJsonStream, RequestError } from '@agentclientprotocol/sdk';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const { DIRECTOR, ONLY_ASKS, ONLY_STDIO, SIGNED_OUT } = process.env;
const sessionId = 'only';
const mcp = new Client({ name: 'scripted', version: '1' });
const state = { prompts: [], results: [] };
let isCancelled = false;

async function connect(server) {
  const pairs = (list) => Object.fromEntries(list.map(({ name, value }) => [name, value]));
  await mcp.connect(
    server.url
      ? new StreamableHTTPClientTransport(new URL(server.url), {
          requestInit: { headers: pairs(server.headers) },
        })
      : new StdioClientTransport({ ...server, env: pairs(server.env) }),
  );
  Object.assign(state, { server, tools: (await mcp.listTools()).tools.map(({ name }) => name) });
}

async function perform(move, client) {
  const update = (update) => client.notify(methods.client.session.update, { sessionId, update });
  const toolCallId = String(state.results.length);
  const use = async (call, work) => {
    if (!ONLY_ASKS) await update({ sessionUpdate: 'tool_call', toolCallId, ...call });
    const options = ['reject_once', 'allow_once'].map((kind) => ({
      kind,
      name: kind,
      optionId: kind,
    }));
    const request = { sessionId, toolCall: { toolCallId, ...(ONLY_ASKS && call) }, options };
    const { outcome } = await client.request(methods.client.session.requestPermission, request);
    const text = outcome.optionId === 'allow_once' ? await work() : 'Not allowed.';
    const content = [{ type: 'content', content: { type: 'text', text } }];
    await update({ sessionUpdate: 'tool_call_update', toolCallId, status: 'completed', content });
    return text;
  };
  const { name, input } = move;
  switch (name) {
    case 'say':
      for (const text of input.split(/(?= )/)) {
        await update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } });
      }
      return '';
    case 'cost': {
      const cost = { amount: input, currency: 'USD' };
      return update({ sessionUpdate: 'usage_update', used: 1, size: 2, cost });
    }
    case 'read_file': {
      const path = resolve(input.path);
      return use({ title: input.path, kind: 'read', locations: [{ path }] }, () =>
        readFileSync(path, 'utf8'),
      );
    }
    case 'run_command':
      return use({ title: input.command, kind: 'execute', rawInput: input }, () => {
        const { stdout, stderr } = spawnSync('sh', ['-c', input.command], { encoding: 'utf8' });
        return stdout + stderr;
      });
    case 'spawn':
      return void spawn('sh', ['-c', input], { stdio: 'ignore' });
    case 'exit':
      console.error(input);
      return process.exit(3);
    case 'throw':
      throw RequestError.internalError(undefined, input);
    default:
      return use({ title: `coppice_${name}` }, async () => {
        const { content } = await mcp.callTool({ name, arguments: input });
        return content[0].text;
      });
  }
}

agent({ name: 'scripted' })
  .onRequest(methods.agent.initialize, () => ({
    protocolVersion: 1,
    agentInfo: { name: 'scripted', version: '1.0' },
    agentCapabilities: { mcpCapabilities: { http: !ONLY_STDIO } },
  }))
  .onRequest(methods.agent.session.new, async ({ params }) => {
    if (SIGNED_OUT) throw RequestError.authRequired();
    for (const server of params.mcpServers) await connect(server);
    const availableModes = ['plan', 'build'].map((id) => ({ id, name: id }));
    const models = process.env.MODELS?.split(' ').map((value) => ({ value, name: value }));
    const choice = { id: 'model', name: 'Model', category: 'model', type: 'select' };
    return {
      sessionId,
      modes: { currentModeId: 'plan', availableModes },
      configOptions: models && [{ ...choice, currentValue: models[0].value, options: models }],
    };
  })
  .onRequest(methods.agent.session.setConfigOption, () => ({ configOptions: [] }))
  .onRequest(methods.agent.session.setMode, ({ params }) => {
    state.mode = params.modeId;
    return {};
  })
  .onNotification(methods.agent.session.cancel, () => {
    isCancelled = true;
  })
  .onRequest(methods.agent.session.prompt, async ({ params, client }) => {
    state.prompts.push(params.prompt[0].text);
    while (!isCancelled) {
      const move = await (
        await fetch(DIRECTOR, { method: 'POST', body: JSON.stringify(state) })
      ).json();
      if (move.name === 'end') {
        state.results.push('');
        return { stopReason: 'end_turn', ...move.input };
      }
      state.results.push((await perform(move, client)) ?? '');
    }
    return { stopReason: 'cancelled' };
  })
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
