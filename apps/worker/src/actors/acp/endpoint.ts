import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { InitializeResponse, McpServer } from '@agentclientprotocol/sdk';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { type Tool, toJsonSchema } from '../../tools/tool';

export const SERVER_NAME = 'coppice';

export interface Answer {
  output: string;
  failed: boolean;
}

export interface Endpoint {
  port: number;
  /** How an agent is told to reach it. */
  describe(hello: InitializeResponse, node: string): McpServer;
  close(): void;
}

/** Every agent can start an MCP server, and not all can call one. This program stands in between. */
const RELAY = `
const { MCP_URL: url, MCP_AUTHORIZATION: authorization } = process.env;
const accept = 'application/json, text/event-stream';
const headers = { authorization, accept, 'content-type': 'application/json' };
require('node:readline').createInterface({ input: process.stdin }).on('line', async (body) => {
  const answer = await (await fetch(url, { method: 'POST', headers, body })).text();
  if (answer) console.log(answer);
});`;

/** Serves tools over MCP on loopback, to whoever has a credential that ends with `close`. */
export async function serveTools(
  tools: readonly Tool<unknown>[],
  call: (name: string, input: unknown) => Promise<Answer>,
): Promise<Endpoint> {
  const authorization = `Bearer ${randomBytes(32).toString('hex')}`;
  const isAuthorized = ({ headers }: IncomingMessage): boolean => {
    const [given, wanted] = [Buffer.from(headers.authorization ?? ''), Buffer.from(authorization)];
    return given.length === wanted.length && timingSafeEqual(given, wanted);
  };
  const listed = tools.map((tool) => ({
    name: tool.name,
    description: tool.description,
    inputSchema: toJsonSchema(tool),
  }));

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isAuthorized(request)) return void response.writeHead(401).end();
    if (request.method !== 'POST') return void response.writeHead(405, { allow: 'POST' }).end();
    const server = new Server({ name: SERVER_NAME, version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listed }));
    server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
      const { output, failed } = await call(params.name, params.arguments ?? {});
      return { content: [{ type: 'text', text: output }], isError: failed };
    });
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    response.on('close', () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  }

  const http = createServer((request, response) => {
    serve(request, response).catch(() => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(http, 'listening');
  const { port } = http.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}/mcp`;
  const headers = [{ name: 'Authorization', value: authorization }];
  const env = [
    { name: 'MCP_URL', value: url },
    { name: 'MCP_AUTHORIZATION', value: authorization },
  ];
  return {
    port,
    describe: ({ agentCapabilities }, node) =>
      agentCapabilities?.mcpCapabilities?.http
        ? { type: 'http', name: SERVER_NAME, url, headers }
        : { name: SERVER_NAME, command: node, args: ['--eval', RELAY], env },
    close() {
      http.close();
      http.closeAllConnections();
    },
  };
}
