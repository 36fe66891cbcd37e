import {
  type ClientContext,
  type InitializeResponse,
  type McpServer,
  methods,
  type NewSessionResponse,
  PROTOCOL_VERSION,
} from '@agentclientprotocol/sdk';
import { suggest } from '@coppice/core/base';
import type { AcpActor } from '@coppice/core/definitions';
import { AgentFault, EDIT } from './failures';

function requireOffered(field: string, wanted: string, offered: string[]): void {
  if (offered.includes(wanted)) return;
  const hint = suggest(wanted, offered).trim() || 'It offers no choice of one.';
  throw new AgentFault('agent_setting', `has no ${field} "${wanted}"`, `${hint} ${EDIT}`);
}

/** Agents offer a choice as a configuration option, and older ones their modes by themselves. */
async function choose(
  agent: ClientContext,
  { sessionId, configOptions, modes }: NewSessionResponse,
  category: 'mode' | 'model',
  value: string,
): Promise<void> {
  const option = configOptions?.find((it) => it.category === category);
  if (option?.type === 'select') {
    const choices = option.options.flatMap((it) => ('options' in it ? it.options : it));
    const values = choices.map((it) => it.value);
    requireOffered(category, value, values);
    const request = { sessionId, configId: option.id, value };
    await agent.request(methods.agent.session.setConfigOption, request);
    return;
  }
  const offered = category === 'mode' ? modes?.availableModes.map(({ id }) => id) : undefined;
  requireOffered(category, value, offered ?? []);
  await agent.request(methods.agent.session.setMode, { sessionId, modeId: value });
}

/** Opens a conversation with an agent that has just started. */
export async function openSession(
  agent: ClientContext,
  actor: AcpActor,
  cwd: string,
  serversFor: (hello: InitializeResponse) => McpServer[],
): Promise<{ sessionId: string; hello: InitializeResponse }> {
  const hello = await agent.request(methods.agent.initialize, {
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: {},
    clientInfo: { name: 'coppice', version: '1' },
  });
  if (hello?.protocolVersion !== PROTOCOL_VERSION) {
    const why = `speaks version ${hello?.protocolVersion} of ACP, and Coppice speaks ${PROTOCOL_VERSION}`;
    throw new AgentFault('agent_garbled', why, 'Install a release of it that does too.');
  }
  if (actor.auth_method) {
    requireOffered('auth_method', actor.auth_method, hello.authMethods?.map(({ id }) => id) ?? []);
    await agent.request(methods.agent.authenticate, { methodId: actor.auth_method });
  }
  const request = { cwd, mcpServers: serversFor(hello) };
  const session: NewSessionResponse = await agent.request(methods.agent.session.new, request);
  if (typeof session?.sessionId !== 'string') {
    throw new AgentFault('agent_garbled', 'opened a session with no id');
  }
  if (actor.model) await choose(agent, session, 'model', actor.model);
  if (actor.mode) await choose(agent, session, 'mode', actor.mode);
  return { sessionId: session.sessionId, hello };
}
