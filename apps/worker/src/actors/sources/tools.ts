import { CoppiceError, clip, hashOf, messageOf, suggest } from '@coppice/core/base';
import type { McpServer } from '@coppice/core/definitions';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { JSONSchema7 } from 'ai';
import { z } from 'zod';
import type { RunIo } from '../../run/run-io';
import type { Tool } from '../../tools/tool';
import type { Connection } from './connection';

const CALL_MS = 60_000;
const MAX_NAME = 64;

/** Providers take only short names of letters, digits, "_" and "-". */
export function offeredName(server: string, tool: string): string {
  const name = `${server}__${tool}`;
  if (/^[\w-]+$/.test(name) && name.length <= MAX_NAME) return name;
  return `${name.replace(/[^\w-]/g, '_').slice(0, MAX_NAME - 7)}_${hashOf(name).slice(0, 6)}`;
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === 'text') return part.text;
    if (part.type === 'resource' && 'text' in part.resource) return part.resource.text;
    return part.type === 'resource_link' ? part.uri : `[${part.type} left out]`;
  });
  return parts.join('\n') || JSON.stringify(structuredContent) || '[It gave nothing.]';
}

/** The tools that the actor's file lists, in its order. The server's own hints count for nothing. */
function toolsOf(server: McpServer, { client, tools, secrets }: Connection): Tool[] {
  return [...new Set(server.read_only_tools)].map((name) => {
    const found = tools.find((tool) => tool.name === name);
    if (!found) {
      const known = tools.map((tool) => tool.name);
      const message = `The MCP server "${server.name}" has no tool "${name}".${suggest(name, known)}\nEdit the actor's read_only_tools, and start a new plan.`;
      throw new CoppiceError('mcp_unknown_tool', message);
    }
    const input = z.record(z.string(), z.unknown());
    return {
      name: offeredName(server.name, name),
      description: clip(found.description ?? name, 2000),
      input,
      schema: found.inputSchema as JSONSchema7,
      async run(given, { workspace, signal }) {
        const patience = { signal: AbortSignal.any([signal]), timeout: CALL_MS };
        const { output, failed } = await client
          .callTool({ name, arguments: input.parse(given) }, undefined, patience)
          .then((result) => ({
            output: textOf(result as CallToolResult),
            failed: !!result.isError,
          }))
          .catch((error) => ({
            output: `${server.name} failed: ${messageOf(error)}`,
            failed: true,
          }));
        signal.throwIfAborted();
        return { kind: 'result', output: workspace.secrets.redact(secrets.redact(output)), failed };
      },
    };
  });
}

/** Gives `use` the read-only tools of some MCP servers, which stay connected meanwhile. */
export async function withSources<Result>(
  [server, ...rest]: readonly McpServer[] = [],
  host: Pick<RunIo, 'runApart' | 'signal'>,
  use: (tools: Tool[]) => Promise<Result>,
): Promise<Result> {
  if (!server) return use([]);
  // Loaded late, since few actors need its library.
  const { withConnection } = await import('./connection');
  return withConnection(server, host, async (connection) => {
    const tools = toolsOf(server, connection);
    return withSources(rest, host, (more) => use([...tools, ...more]));
  });
}
