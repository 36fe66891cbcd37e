import { hostname } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import type { WorkerView } from '@coppice/core/api';
import {
  AGENT_PROGRAMS,
  HOSTED_PROVIDERS,
  PROVIDER_KEY_VARIABLES,
} from '@coppice/core/definitions';
import { announceWorker, loadSettings } from '@coppice/db';
import { chooseIsolation } from '../isolation/back-ends';
import { bubblewrap } from '../isolation/bubblewrap';
import { findEngine } from '../isolation/container/engine';
import { findProgram } from '../isolation/program-mounts';
import type { Machine } from '../phases/machine';
import { loadStoredSecrets } from '../phases/stored-secrets';
import { hasVariable } from '../process/variables';

type IsolationFacts = Pick<WorkerView, 'isolation_problem' | 'container_engine' | 'limits'>;

/** Under no isolation, the problem is still bubblewrap's: it tells whether the worker could isolate. */
async function examineIsolation({ store }: Machine): Promise<IsolationFacts> {
  const isolation = chooseIsolation({ settings: await loadSettings(store.db) });
  const problem = await (isolation.confines ? isolation : bubblewrap).probe();
  const engine = problem || isolation.name === 'container' ? await findEngine() : '';
  return {
    isolation_problem: problem,
    container_engine: typeof engine === 'string' ? null : engine.kind,
    limits: problem && isolation.confines ? {} : await isolation.describeLimits(),
  };
}

const PATIENCE_MS = 1000;
let lastFacts: IsolationFacts | undefined;
let examining: Promise<IsolationFacts> | undefined;

/** An engine that hangs must not make the worker look dead, so a slow answer is told the next time. */
function recallIsolation(machine: Machine): Promise<IsolationFacts> {
  examining ??= examineIsolation(machine)
    .then((facts) => {
      lastFacts = facts;
      return facts;
    })
    .finally(() => {
      examining = undefined;
    });
  return lastFacts
    ? Promise.race([examining, pause(PATIENCE_MS, lastFacts, { ref: false })])
    : examining;
}

/** Says that this worker is alive, and what it can do. */
export async function announce(machine: Machine, slots: number): Promise<void> {
  const { id, store, vault } = machine;
  await loadStoredSecrets(machine);
  await announceWorker(store.db, {
    worker_id: id,
    host: hostname(),
    version: process.env.COPPICE_VERSION ?? 'unknown',
    slots,
    ...(await recallIsolation(machine)),
    secrets_problem: (await vault.findProblem(store.db))?.message ?? null,
    providers: HOSTED_PROVIDERS.filter((it) => hasVariable(PROVIDER_KEY_VARIABLES[it])),
    programs: AGENT_PROGRAMS.filter(findProgram),
  });
}
