import type { AcpActor, ErrorView, ModelActor } from '@coppice/core';
import { fromJson, storable, toJson } from './columns';
import { query } from './sql';
import { type Db, newId } from './store';

// A request that some worker try an actor.

/** With `listsModels`, the message of a good result has a model's name on each line. */
export type Probed = (ModelActor | AcpActor) & { listsModels?: boolean };

export interface ProbeResult {
  ok: boolean;
  message: string;
  error?: ErrorView;
}

export async function requestProbe(db: Db, actor: Probed): Promise<string> {
  const { id } = await db.actorProbe.create({ data: { id: newId(), actor: toJson(actor) } });
  return id;
}

export function takeProbes(db: Db): Promise<{ id: string; actor: Probed }[]> {
  return query(db, 'UPDATE actor_probes SET taken = true WHERE NOT taken RETURNING id, actor');
}

export async function answerProbe(db: Db, id: string, result: ProbeResult): Promise<void> {
  const { error, ...said } = storable(result);
  await db.actorProbe.updateMany({
    where: { id },
    data: { ...said, error: error && toJson(error) },
  });
}

export async function readProbe(db: Db, id: string): Promise<ProbeResult | undefined> {
  const { ok, message, error } = await db.actorProbe.findUniqueOrThrow({ where: { id } });
  if (ok === null) return undefined;
  return { ok, message: message ?? '', error: fromJson<ErrorView | null>(error) ?? undefined };
}

export async function forgetProbe(db: Db, id: string): Promise<void> {
  await db.actorProbe.delete({ where: { id } });
}
