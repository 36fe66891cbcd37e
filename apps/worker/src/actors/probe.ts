import { type AcpActor, count, type ModelActor } from '@coppice/core';
import type { Machine } from '../job';
import { emptySurroundings } from '../sandbox/guest-surroundings';
import { probeAgent } from './acp/probe';
import { probeModel } from './model/call';
import { withSources } from './sources/tools';

/** Advice that makes sense only where there is a plan. */
const FOR_PLANS =
  /,? and (resume the|start a new) plan| Then start a new plan\.|\s*Resume the plan.*/g;

async function tryOut(machine: Machine, actor: ModelActor | AcpActor): Promise<string> {
  const host = { machine, signal: new AbortController().signal };
  if (actor.kind === 'acp') {
    const started = performance.now();
    const name = await probeAgent(actor, await emptySurroundings(host));
    return `${name} started and answered in ${Math.round(performance.now() - started)} ms.`;
  }
  const tools = await withSources(actor.mcp_servers ?? [], host, async (all) => all.length);
  const sources = tools > 0 ? ` Its MCP servers offer it ${count(tools, 'tool')}.` : '';
  return `${actor.model} answered in ${await probeModel(actor)} ms.${sources}`;
}

/** Makes the smallest real use of an actor, with this worker's keys, programs and network. */
export function probe(
  machine: Machine,
  actor: ModelActor | AcpActor,
): Promise<{ ok: boolean; message: string }> {
  return tryOut(machine, actor).then(
    (message) => ({ ok: true, message }),
    (error: Error) => ({ ok: false, message: error.message.replace(FOR_PLANS, '') }),
  );
}
