import { answerProbe, type Probed, type ProbeResult, takeProbes } from '@coppice/db';
import { actorKind } from '../actors/kinds';
import type { RunApart } from '../isolation/program';
import { runApart } from '../phases/confinement';
import type { Machine } from '../phases/machine';
import { loadStoredSecrets } from '../phases/stored-secrets';
import { describeOutsidePlan } from './outside-plan';

async function probe(machine: Machine, { listsModels, ...actor }: Probed): Promise<ProbeResult> {
  try {
    const driver = await actorKind(actor).load();
    const run: RunApart = (program) => runApart(machine, program);
    const message = listsModels
      ? (await driver.listModels(actor, run)).join('\n')
      : await driver.probe(actor, run);
    return { ok: true, message };
  } catch (thrown) {
    const error = describeOutsidePlan(thrown);
    return { ok: false, message: error.message, error };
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
