import { methods } from '@agentclientprotocol/sdk';
import type { AcpActor } from '@coppice/core/definitions';
import type { RunApart } from '../../isolation/program';
import { AgentFault, errorOf, faultOf } from './failures';
import { findChoice, openSession, startSession } from './handshake';
import { Link, programOf } from './link';

const PROBE_SECONDS = 60;
const PROMPT = [
  { type: 'text' as const, text: 'This is a connection test. Reply with the word OK.' },
];

/** Starts the agent in an empty sandbox, for as long as `talk` takes. */
async function visit<Result>(
  given: AcpActor,
  runApart: RunApart,
  talk: (link: Link, cwd: string, heard: () => string) => Promise<Result>,
): Promise<Result> {
  const actor = { ...given, timeout_seconds: Math.min(given.timeout_seconds, PROBE_SECONDS) };
  let said = '';
  let outcome: { result: Result } | undefined;
  let fault = new AgentFault('agent_exited', 'did not start', '');
  const program = programOf(actor, [], async (channel) => {
    const link = new Link(actor, channel, (update) => {
      if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
        said = (said + update.content.text).slice(-2000);
    });
    try {
      outcome = { result: await talk(link, channel.cwd, () => said) };
    } catch (error) {
      const own = faultOf(actor, error);
      if (!own) throw error;
      fault = own;
    } finally {
      link.close();
    }
    return null;
  });
  const { output } = await runApart(program);
  if (outcome) return outcome.result;
  throw new Error(program.secrets.redact(errorOf(actor, fault, `${said}\n${output}`).message));
}

/** Has the agent say a word. Returns its own name for itself, and its model if that is known. */
export function probeAgent(
  actor: AcpActor,
  runApart: RunApart,
): Promise<{ name: string; model: string | undefined }> {
  return visit(actor, runApart, async (link, cwd, heard) => {
    const { agent } = link;
    const { sessionId, hello, model } = await link.watch(openSession(agent, actor, cwd, () => []));
    await link.watch(agent.request(methods.agent.session.prompt, { sessionId, prompt: PROMPT }));
    await new Promise(setImmediate);
    // Some agents give their model's refusal of a key as an ordinary reply.
    if (!/\bOK\b/i.test(heard()))
      throw new AgentFault('agent_silent', 'did not answer as asked', '');
    const info = hello.agentInfo;
    return { name: info ? `${info.name} ${info.version}` : (actor.command[0] ?? ''), model };
  });
}

export function listAgentModels(actor: AcpActor, runApart: RunApart): Promise<string[]> {
  return visit(actor, runApart, async (link, cwd) => {
    const { session } = await link.watch(startSession(link.agent, actor, cwd, () => []));
    return findChoice(session, 'model')?.offered ?? [];
  });
}
