import type { Actor } from '@coppice/core';
import type { Job } from '../job';
import { requireProgram } from '../sandbox/guest-mounts';
import { delegate } from './acp/delegate';
import type { Errand } from './errand';
import { converse } from './model/conversation';
import { apiKeyOf } from './model/provider';
import { withSources } from './sources/tools';

/** Fails now, before anyone is paid, if this worker lacks the actor's key or program. */
export function requireActor(actor: Actor): void {
  if (actor.kind === 'model') apiKeyOf(actor);
  if (actor.kind === 'acp') requireProgram(actor.command[0] ?? '');
}

/** Has a strategy made, or a step done. Returns undefined if the plan came to wait, or reverted. */
export function act(job: Job, errand: Errand<string>): Promise<string | undefined> {
  const { actor } = errand;
  if (actor.kind === 'acp') return delegate(job, { ...errand, actor });
  return withSources(actor.mcp_servers ?? [], job, (sources) =>
    converse(job, { ...errand, actor, tools: [...errand.tools, ...sources] }),
  );
}
