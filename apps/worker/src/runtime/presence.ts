import { hostname } from 'node:os';
import { AGENT_PROGRAMS, providersWithKeys } from '@coppice/core/definitions';
import { announceWorker } from '@coppice/db';
import { bubblewrap } from '../isolation/bubblewrap';
import { findProgram } from '../isolation/program-mounts';
import type { Machine } from '../phases/machine';

/** Says that this worker is alive, and what it can do. */
export async function announce({ id, store }: Machine, slots: number): Promise<void> {
  await announceWorker(store.db, {
    worker_id: id,
    host: hostname(),
    version: process.env.COPPICE_VERSION ?? 'unknown',
    slots,
    isolation_problem: await bubblewrap.probe(),
    providers: providersWithKeys(process.env),
    programs: AGENT_PROGRAMS.filter(findProgram),
  });
}
