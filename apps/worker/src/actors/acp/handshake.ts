import {
  type ClientContext,
  type InitializeResponse,
  type McpServer,
  methods,
  type NewSessionResponse,
  PROTOCOL_VERSION,
} from '@agentclientprotocol/sdk';
import { listSome, suggest } from '@coppice/core/base';
import type { AcpActor } from '@coppice/core/definitions';
import { AgentFault, EDIT } from './failures';

function requireOffered(field: string, wanted: string, offered: string[]): void {
  if (offered.includes(wanted)) return;
  const hint = suggest(wanted, offered).trim() || 'It offers no choice of one.';
  throw new AgentFault('agent_setting', `has no ${field} "${wanted}"`, `${hint} ${EDIT}`);
}

/** What an agent offers for one of its settings, and which of them it has taken. */
export function findChoice(
  { configOptions }: NewSessionResponse,
  category: 'mode' | 'model',
): { id: string; current: string; offered: string[] } | undefined {
  const option = configOptions?.find((it) => it.category === category);
  if (option?.type !== 'select') return undefined;
  const choices = option.options.flatMap((it) => ('options' in it ? it.options : it));
  return { id: option.id, current: option.currentValue, offered: choices.map((it) => it.value) };
}

/** With no model set, opencode falls back on its maker's free ones, whose prompts may be trained on. */
function requireNoFallback(session: NewSessionResponse): void {
  const isFallback = (model: string): boolean => model.startsWith('opencode/');
  const choice = findChoice(session, 'model');
  if (!choice || !isFallback(choice.current)) return;
  const others = choice.offered.filter((it) => !isFallback(it));
  throw new AgentFault(
    'agent_setting',
    `has no "model", and would send your code to ${choice.current}, which may be trained on it`,
    `Choose a model, such as one of: ${listSome([...others, choice.current], 10)}. ${EDIT}`,
  );
}

/** Agents offer a choice as a configuration option, and older ones their modes by themselves. */
async function choose(
  agent: ClientContext,
  session: NewSessionResponse,
  category: 'mode' | 'model',
  value: string,
): Promise<void> {
  const { sessionId, modes } = session;
  const option = findChoice(session, category);
  if (option) {
    requireOffered(category, value, option.offered);
    const request = { sessionId, configId: option.id, value };
    await agent.request(methods.agent.session.setConfigOption, request);
    return;
  }
  const offered = category === 'mode' ? modes?.availableModes.map(({ id }) => id) : undefined;
  requireOffered(category, value, offered ?? []);
  await agent.request(methods.agent.session.setMode, { sessionId, modeId: value });
}

/** Greets an agent that has just started, and leaves its settings as they are. */
export async function startSession(
  agent: ClientContext,
  actor: AcpActor,
  cwd: string,
  serversFor: (hello: InitializeResponse) => McpServer[],
): Promise<{ session: NewSessionResponse; hello: InitializeResponse }> {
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
  return { session, hello };
}

/** Opens a conversation with the actor's settings. `model` is unknown if neither names one. */
export async function openSession(
  agent: ClientContext,
  actor: AcpActor,
  cwd: string,
  serversFor: (hello: InitializeResponse) => McpServer[],
): Promise<{ sessionId: string; hello: InitializeResponse; model: string | undefined }> {
  const { session, hello } = await startSession(agent, actor, cwd, serversFor);
  if (actor.model) await choose(agent, session, 'model', actor.model);
  else requireNoFallback(session);
  if (actor.mode) await choose(agent, session, 'mode', actor.mode);
  const model = actor.model ?? findChoice(session, 'model')?.current;
  return { sessionId: session.sessionId, hello, model };
}
