import { CoppiceError, clip, messageOf } from '@coppice/core/base';
import type { McpServer } from '@coppice/core/definitions';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage, Tool } from '@modelcontextprotocol/sdk/types.js';
import { readMessages, writeMessage } from '../../isolation/json-lines';
import type { Channel } from '../../isolation/program';
import { Secrets } from '../../isolation/secrets';
import { adviseOnMissing, readVariable } from '../../process/variables';
import type { RunIo } from '../../run/run-io';
import { lastOutput } from '../acp/failures';
import { passThrough } from '../credentials';

export interface Connection {
  client: Client;
  /** All that the server has, whether or not it may be offered. */
  tools: Tool[];
  secrets: Secrets;
}

type Use<Result> = (connection: Connection) => Promise<Result>;

const CONNECT_MS = 30_000;
const MAX_PAGES = 50;
const UNAVAILABLE = 'mcp_unavailable';

function transportOver(channel: Channel): Transport {
  const transport: Transport = {
    async start() {
      readMessages(channel, {
        message: (message) => transport.onmessage?.(message as JSONRPCMessage),
        garbled: () => void transport.close(),
      });
      void channel.ended.then(() => transport.close());
    },
    send: async (message) => writeMessage(channel, message),
    close: async () => transport.onclose?.(),
  };
  return transport;
}

async function over<Result>(
  server: McpServer,
  { transport, secrets, signal }: { transport: Transport; secrets: Secrets; signal: AbortSignal },
  use: Use<Result>,
): Promise<Result> {
  const client = new Client({ name: 'coppice', version: '1' });
  const tools: Tool[] = [];
  try {
    // A signal of its own for each request, since the SDK never takes its listener off again.
    const patience = () => ({ signal: AbortSignal.any([signal]), timeout: CONNECT_MS });
    await client.connect(transport, patience());
    for (
      let page = 0, cursor: string | undefined;
      page === 0 || (cursor && page < MAX_PAGES);
      page++
    ) {
      const listed = await client.listTools({ cursor }, patience());
      tools.push(...listed.tools);
      cursor = listed.nextCursor;
    }
  } catch (error) {
    await client.close();
    signal.throwIfAborted();
    const cause = [error, (error as Error).cause].filter(Boolean).map(messageOf).join(': ');
    const said = clip(secrets.redact(cause), 500).replace(/[.:\s]+$/, '');
    const message = `The MCP server "${server.name}" cannot be used: ${said}.\nMend that, and resume the plan.`;
    throw new CoppiceError(UNAVAILABLE, message);
  }
  return use({ client, tools, secrets }).finally(() => client.close());
}

function tokenOf({ name, token_env }: McpServer): string | undefined {
  const token = token_env && readVariable(token_env)?.trim();
  if (!token_env || token) return token;
  throw new CoppiceError(
    'missing_api_key',
    adviseOnMissing(`The MCP server "${name}" needs a token`, token_env),
  );
}

/** Connects to a server for as long as `use` takes. One that is a command gets an empty sandbox. */
export async function withConnection<Result>(
  server: McpServer,
  { runApart, signal }: Pick<RunIo, 'runApart' | 'signal'>,
  use: Use<Result>,
): Promise<Result> {
  const { url, token_env, command = [], env = [], mounts = [], network = false } = server;
  if (url) {
    const token = tokenOf(server);
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
    const secrets = new Secrets(token_env ? [token_env] : []);
    return over(server, { transport, secrets, signal }, use);
  }
  const { variables, secrets } = passThrough(env);
  let outcome: Promise<Result> | undefined;
  let isConnected = false;
  const talk = async (channel: Channel): Promise<null> => {
    outcome = over(server, { transport: transportOver(channel), secrets, signal }, (connection) => {
      isConnected = true;
      return use(connection);
    });
    await outcome.catch(() => {});
    return null;
  };
  const { output } = await runApart({
    command,
    mounts,
    network,
    ports: [],
    variables,
    secrets,
    talk,
  });
  if (!outcome) throw new Error('The MCP server was never spoken to.');
  // From then on a failure is that of `use`, which may be connecting to the next server.
  if (isConnected) return outcome;
  return outcome.catch((error) => {
    if (!(error instanceof CoppiceError && error.code === UNAVAILABLE && output.trim()))
      throw error;
    throw new CoppiceError(
      UNAVAILABLE,
      error.message.replace('\n', () => `\n${lastOutput(output)}\n`),
    );
  });
}
