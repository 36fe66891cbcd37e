import { messageOf } from '@coppice/core/base';
import { answerProbe, type Probed, takeProbes } from '@coppice/db';
import { actorKind } from '../actors/kinds';
import type { RunApart } from '../isolation/program';
import { runApart } from '../phases/confinement';
import type { Machine } from '../phases/machine';
import { loadStoredSecrets } from '../phases/stored-secrets';

/** Advice that makes sense only where there is a plan. */
const FOR_PLANS =
  /,? and (resume the|start a new) plan| Then start a new plan\.|\s*Resume the plan.*/g;

export function withoutPlanAdvice(message: string): string {
  return message.replace(FOR_PLANS, '');
}

async function probe(
  machine: Machine,
  { listsModels, ...actor }: Probed,
): Promise<{ ok: boolean; message: string }> {
  try {
    const driver = await actorKind(actor).load();
    const run: RunApart = (program) => runApart(machine, program);
    const message = listsModels
      ? (await driver.listModels(actor, run)).join('\n')
      : await driver.probe(actor, run);
    return { ok: true, message };
  } catch (error) {
    return { ok: false, message: withoutPlanAdvice(messageOf(error)) };
  }
}

/** Tries the actors that people have asked about, with this worker's keys, programs and network. */
export async function answerProbes(machine: Machine): Promise<void> {
  const { db } = machine.store;
  const probes = await takeProbes(db);
  await loadStoredSecrets(machine);
  await Promise.all(
    probes.map(async (it) => answerProbe(db, it.id, await probe(machine, it.actor))),
  );
}
