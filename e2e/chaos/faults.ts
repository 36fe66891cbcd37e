import { readdirSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { tellRedis } from '../support/redis';
import type { Worker } from './fleet';
import { FAILURES } from './provider';
import type { Run } from './run';

// Each fault waits for its prey, strikes, and returns how much live work it hit.

/** A worker that is frozen inside a transaction keeps its locks for 20 s. */
const LONGEST_FREEZE_MS = 40_000;

const leasesOf = ({ fleet }: Run, workers = fleet.workers) =>
  fleet.query('SELECT plan_id, epoch, worker FROM plans WHERE worker = ANY($1)', [
    workers.map(({ id }) => id),
  ]);

async function someLeases(run: Run) {
  const leases = await run.lookFor(async () => {
    const found = await leasesOf(run);
    return found.length > 0 && found;
  });
  return leases ?? [];
}

/** Runs a fault against one of the workers that hold a plan. */
const onBusyWorker =
  (strike: (run: Run, worker: Worker) => Promise<number>) => async (run: Run, label: string) => {
    const leases = await someLeases(run);
    if (leases.length === 0) return 0;
    const { worker } = run.chance.pick(leases, label);
    return strike(
      run,
      run.fleet.workers.find(({ id }) => id === worker),
    );
  };

/** Runs a fault that every running plan feels. */
const onAll = (strike: (run: Run) => Promise<unknown>) => async (run: Run) => {
  const leases = await someLeases(run);
  await strike(run);
  return leases.length;
};

const deleting = (names: string[]) =>
  onBusyWorker(async (run, worker) => {
    const [own] = readdirSync(join(worker.home, 'workers')).map((it) => join('workers', it));
    const present = readdirSync(join(worker.home, own)).filter((name) => names.includes(name));
    const bin = (name: string) => join(worker.home, `deleted-${name}`);
    // Moved away first: files that go one by one look just like a command's own deletions.
    for (const name of present) renameSync(join(worker.home, own, name), bin(name));
    const held = await leasesOf(run, [worker]);
    for (const name of present) await rm(bin(name), { recursive: true, maxRetries: 20 });
    return present.length > 0 ? held.length : 0;
  });

export const FAULTS: Record<string, (run: Run, label: string) => Promise<number>> = {
  'kill a worker': onBusyWorker(async (run, worker) => {
    await worker.kill();
    const held = await leasesOf(run, [worker]);
    await worker.start();
    return held.length;
  }),

  'freeze a worker': onBusyWorker(async (run, worker) => {
    const from = Date.now();
    worker.signal('SIGSTOP');
    const held = await leasesOf(run, [worker]);
    let kept = held;
    while (kept.length > 0 && Date.now() - from < LONGEST_FREEZE_MS) {
      await pause(100);
      kept = await leasesOf(run, [worker]);
    }
    run.freezes.push({ worker: worker.title, from, to: Date.now() });
    worker.signal('SIGCONT');
    return Math.max(held.length - kept.length, 0);
  }),

  'flush Redis': onAll(({ fleet }) => tellRedis(fleet.redisPort, 'FLUSHALL')),

  'kill Redis': onAll(async ({ fleet }) => {
    await fleet.redis.kill();
    await pause(1000);
    await fleet.redis.start();
  }),

  'crash PostgreSQL': onAll(({ fleet }) => fleet.crashPostgres()),

  async 'kill the web process'({ fleet, reviewer, lookFor, chance }, label) {
    await lookFor(() => reviewer.writesInFlight > 0, 2);
    await pause(chance.below(15, label));
    const before = reviewer.dropped;
    const { writesInFlight } = reviewer;
    await fleet.web.kill();
    await fleet.web.start();
    return Math.min(writesInFlight, reviewer.dropped - before);
  },

  'delete sandboxes': deleting(['trees']),
  'delete all caches': deleting(['trees', 'mirrors', 'setups']),

  async 'fail the model'({ provider: { failures }, chance, lookFor }, label) {
    failures.push(...chance.deal(FAILURES, FAILURES.length, label));
    await lookFor(() => failures.length === 0);
    return FAILURES.length - failures.splice(0).length;
  },
};
