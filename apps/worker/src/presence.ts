import { hostname } from 'node:os';
import { AGENT_PROGRAMS, providersWithKeys } from '@coppice/core';
import { announceWorker, answerProbe, takeProbes } from '@coppice/db';
import type { Machine } from './job';
import { isolationProblem } from './sandbox/bubblewrap';
import { findProgram } from './sandbox/guest-mounts';

/** Says that this worker is alive, and what it can do. */
export async function announce({ id, store }: Machine, slots: number): Promise<void> {
  await announceWorker(store.db, {
    worker_id: id,
    host: hostname(),
    version: process.env.COPPICE_VERSION ?? 'unknown',
    slots,
    isolation_problem: await isolationProblem(),
    providers: providersWithKeys(process.env),
    programs: AGENT_PROGRAMS.filter(findProgram),
  });
}

export async function answerProbes(machine: Machine): Promise<void> {
  const { db } = machine.store;
  const probes = await takeProbes(db);
  if (probes.length === 0) return;
  const { probe } = await import('./actors/probe');
  await Promise.all(
    probes.map(async (it) => answerProbe(db, it.id, await probe(machine, it.actor))),
  );
}
