import { methods } from '@agentclientprotocol/sdk';
import type { AcpActor } from '@coppice/core/definitions';
import type { RunApart } from '../../isolation/program';
import { AgentFault, errorOf, faultOf } from './failures';
import { openSession } from './handshake';
import { Link, programOf } from './link';

const PROBE_SECONDS = 60;
const PROMPT = [
  { type: 'text' as const, text: 'This is a connection test. Reply with the word OK.' },
];

/** Starts the agent in an empty sandbox and has it say a word. Returns its own name for itself. */
export async function probeAgent(given: AcpActor, runApart: RunApart): Promise<string> {
  const actor = { ...given, timeout_seconds: Math.min(given.timeout_seconds, PROBE_SECONDS) };
  let name = actor.command[0] ?? '';
  let said = '';
  let fault: AgentFault | undefined;
  const program = programOf(actor, [], async (channel) => {
    const link = new Link(actor, channel, (update) => {
      if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
        said = (said + update.content.text).slice(-2000);
    });
    try {
      const { agent } = link;
      const { sessionId, hello } = await link.watch(
        openSession(agent, actor, channel.cwd, () => []),
      );
      if (hello.agentInfo) name = `${hello.agentInfo.name} ${hello.agentInfo.version}`;
      await link.watch(agent.request(methods.agent.session.prompt, { sessionId, prompt: PROMPT }));
      await new Promise(setImmediate);
      // Some agents give their model's refusal of a key as an ordinary reply.
      if (!/\bOK\b/i.test(said))
        fault = new AgentFault('agent_silent', 'did not answer as asked', '');
    } catch (error) {
      fault = faultOf(actor, error);
      if (!fault) throw error;
    } finally {
      link.close();
    }
    return null;
  });
  const { output } = await runApart(program);
  if (!fault) return name;
  throw new Error(program.secrets.redact(errorOf(actor, fault, `${said}\n${output}`).message));
}
