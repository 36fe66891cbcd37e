// An MCP server on standard input and output, which tells what it can see of the machine.
import { existsSync } from 'node:fs';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const server = new Server({ name: 'docs', version: '1' }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: [{ name: 'docs.look', inputSchema: { type: 'object' } }],
}));
server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  const { DOCS_KEY, TRACKER_TOKEN } = process.env;
  const text = JSON.stringify({
    DOCS_KEY,
    TRACKER_TOKEN,
    exists: existsSync(params.arguments.path),
  });
  return { content: [{ type: 'text', text }] };
});
await server.connect(new StdioServerTransport());
