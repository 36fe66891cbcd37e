import type { Actor } from '@coppice/core';
import type { Job } from '../job';
import { requireProgram } from '../sandbox/guest-mounts';
import { apiKeyOf } from './credentials';
import type { Errand } from './errand';

/** Fails now, before anyone is paid, if this worker lacks the actor's key or program. */
export function requireActor(actor: Actor): void {
  if (actor.kind === 'model') apiKeyOf(actor);
  if (actor.kind === 'acp') requireProgram(actor.command[0] ?? '');
}

/**
 * Has a strategy made, or a step done. Returns undefined if the plan came to wait, or reverted.
 * Each kind of actor has large libraries, so a worker loads only those that it comes to need.
 */
export async function act(job: Job, errand: Errand<string>): Promise<string | undefined> {
  const { actor } = errand;
  if (actor.kind === 'acp')
    return (await import('./acp/delegate')).delegate(job, { ...errand, actor });
  const { converse } = await import('./model/conversation');
  if (!actor.mcp_servers?.length) return converse(job, { ...errand, actor });
  const { withSources } = await import('./sources/tools');
  return withSources(actor.mcp_servers, job, (sources) =>
    converse(job, { ...errand, actor, tools: [...errand.tools, ...sources] }),
  );
}
