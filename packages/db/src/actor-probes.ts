import type { AcpActor, ModelActor } from '@coppice/core';
import { storable, toJson } from './columns';
import { query } from './sql';
import { type Db, newId } from './store';

// A request that some worker try an actor: the one thing that is asked of workers outside a plan.

/** With `listsModels`, the message of a good result has a model's name on each line. */
export type Probed = (ModelActor | AcpActor) & { listsModels?: boolean };

export interface ProbeResult {
  ok: boolean;
  message: string;
}

export async function requestProbe(db: Db, actor: Probed): Promise<string> {
  const { id } = await db.actorProbe.create({ data: { id: newId(), actor: toJson(actor) } });
  return id;
}

export function takeProbes(db: Db): Promise<{ id: string; actor: Probed }[]> {
  return query(db, 'UPDATE actor_probes SET taken = true WHERE NOT taken RETURNING id, actor');
}

export async function answerProbe(db: Db, id: string, result: ProbeResult): Promise<void> {
  await db.actorProbe.updateMany({ where: { id }, data: storable(result) });
}

export async function readProbe(db: Db, id: string): Promise<ProbeResult | undefined> {
  const { ok, message } = await db.actorProbe.findUniqueOrThrow({ where: { id } });
  return ok === null ? undefined : { ok, message: message ?? '' };
}

export async function forgetProbe(db: Db, id: string): Promise<void> {
  await db.actorProbe.delete({ where: { id } });
}
