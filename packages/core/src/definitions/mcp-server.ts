import { z } from 'zod';
import { commandLine, httpUrl, listOf, mounts, text, uniqueBy, variableName } from './fields';
import { network } from './safeguards';

const FOR_COMMAND = ['env', 'mounts', 'network'] as const;

/** A source of context for a model actor. */
const mcpServerSchema = z
  .strictObject({
    name: z
      .string()
      .trim()
      .regex(/^[a-z][a-z0-9-]{0,23}$/, 'must be a short lower-case word, such as "tracker"'),
    url: httpUrl.optional(),
    token_env: variableName.optional(),
    command: commandLine.optional(),
    env: listOf(variableName).optional(),
    mounts: mounts.optional(),
    network: network.optional(),
    read_only_tools: listOf(text).refine(
      (tools) => tools.length > 0,
      'must list the tools that change nothing; no others are offered',
    ),
  })
  .superRefine((server, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (!server.url && !server.command) refuse('url', 'is required, unless there is a command');
    if (server.url && server.command) refuse('command', 'cannot stand beside a url');
    if (server.token_env && !server.url) refuse('token_env', 'is only for a server with a url');
    for (const field of FOR_COMMAND.filter((it) => server[it] !== undefined && !server.command)) {
      refuse(field, 'is only for a server with a command');
    }
  });
export type McpServer = z.infer<typeof mcpServerSchema>;

export const mcpServers = z.array(mcpServerSchema).superRefine(uniqueBy('name'));
