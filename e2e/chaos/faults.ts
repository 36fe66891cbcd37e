import { existsSync, readdirSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { tellRedis } from '../support/redis';
import type { Chance } from './chance';
import type { Fleet, Worker } from './fleet';
import { FAILURES, type Provider } from './provider';
import type { Case } from './reviewer';

// Each fault lets some plans in, holds their work where it wants it, strikes, and returns how much
// live work it hit. Other plans are hit wherever they happen to be.

/** The plans that are let in for one fault, and the label of its seeded choices. */
export interface Wave {
  cases: Case[];
  label: string;
}

/** What a fault may use of the run that it strikes. */
interface Run {
  fleet: Fleet;
  provider: Provider;
  chance: Chance;
  freezes: { worker: string; from: number; to: number }[];
  admit(cases: Case[]): void;
  countProgress(): unknown;
  lookFor<Found>(find: () => Promise<Found>): Promise<Found>;
}

type Fault = (run: Run, wave: Wave) => Promise<number>;

/** A worker that waits for the model, and the way to let the model answer. */
interface Target {
  worker: Worker;
  release(): void;
}

/** No plan makes fewer model calls. */
const FEWEST_CALLS = 4;
const WAITING_FOR_AUDIT = "SELECT FROM pg_locks WHERE relation = 'audit'::regclass AND NOT granted";

const leasesOf = ({ fleet }: Run, workers = fleet.workers) =>
  fleet.query('SELECT plan_id, epoch, worker FROM plans WHERE worker = ANY($1)', [
    workers.map(({ id }) => id),
  ]);

/** Strikes while a model call of the wave is held. The seed says how far the wave gets first. */
function duringModelCall(strike: (run: Run, target: Target) => Promise<number>): Fault {
  return async (run, { cases, label }) => {
    let callsToAnswer = run.chance.below(FEWEST_CALLS, label);
    const isOfWave = (goal: string) => cases.some(({ order }) => goal.includes(order.name));
    const { workers, release } = run.provider.hold(
      ({ goal }) => isOfWave(goal) && callsToAnswer-- <= 0,
    );
    run.admit(cases);
    // A starved worker may lose its lease. Whoever takes the plan over asks again, and is held too.
    const hit = await run.lookFor(async () => {
      const name = workers.pop();
      const worker = run.fleet.workers.find(({ title }) => title === name);
      return worker && strike(run, { worker, release });
    });
    release();
    return hit ?? 0;
  };
}

/** A fault that every running plan feels. */
const onAll = (strike: (run: Run, target: Target) => Promise<unknown>) =>
  duringModelCall(async (run, target) => {
    const leases = await leasesOf(run);
    if (leases.length > 0) await strike(run, target);
    return leases.length;
  });

const deleting = (names: string[]) =>
  duringModelCall(async (run, { worker }) => {
    const folders = join(worker.home, 'workers');
    const present = readdirSync(folders)
      .flatMap((own) => names.map((name) => join(folders, own, name)))
      .filter((path) => existsSync(path));
    const bin = (index: number) => join(worker.home, `deleted-${index}`);
    // Moved away first: files that go one by one look just like a command's own deletions.
    for (const [index, path] of present.entries()) renameSync(path, bin(index));
    const held = await leasesOf(run, [worker]);
    for (const index of present.keys()) await rm(bin(index), { recursive: true, maxRetries: 20 });
    return present.length > 0 ? held.length : 0;
  });

export const FAULTS: Record<string, Fault> = {
  'kill a worker': duringModelCall(async (run, { worker }) => {
    await worker.kill();
    const held = await leasesOf(run, [worker]);
    await worker.start();
    return held.length;
  }),

  'freeze a worker': duringModelCall(async (run, { worker, release }) => {
    const from = Date.now();
    worker.signal('SIGSTOP');
    const held = await leasesOf(run, [worker]);
    // The reply is waiting for it when it wakes, by when others have taken its plans.
    if (held.length > 0) release();
    await run.lookFor(async () => (await leasesOf(run, [worker])).length === 0);
    const kept = await leasesOf(run, [worker]);
    run.freezes.push({ worker: worker.title, from, to: Date.now() });
    worker.signal('SIGCONT');
    return Math.max(held.length - kept.length, 0);
  }),

  'flush Redis': onAll(({ fleet }) => tellRedis(fleet.redisPort, 'FLUSHALL')),

  'kill Redis': onAll(async (run, { release }) => {
    await run.fleet.redis.kill();
    // It stays down until work has been recorded without it.
    const before = await run.countProgress();
    release();
    await run.lookFor(async () => (await run.countProgress()) > before);
    await run.fleet.redis.start();
  }),

  'crash PostgreSQL': onAll(({ fleet }) => fleet.crashPostgres()),

  async 'kill the web process'(run, { cases }) {
    const { fleet, reviewer } = run;
    // Every change is audited in its transaction, so this stops each one half way.
    const unlock = await fleet.lockTable('audit');
    run.admit(cases);
    const isHalfWay = async () =>
      reviewer.writesInFlight > 0 && (await fleet.query(WAITING_FOR_AUDIT)).length > 0;
    await run.lookFor(isHalfWay);
    const { writesInFlight, dropped } = reviewer;
    await fleet.web.kill();
    await unlock();
    await fleet.web.start();
    return Math.min(writesInFlight, reviewer.dropped - dropped);
  },

  'delete sandboxes': deleting(['trees']),
  'delete all caches': deleting(['trees', 'mirrors', 'setups']),

  async 'fail the model'(run, { cases, label }) {
    const { failures } = run.provider;
    failures.push(...run.chance.deal(FAILURES, FAILURES.length, label));
    run.admit(cases);
    await run.lookFor(() => failures.length === 0);
    return FAILURES.length - failures.splice(0).length;
  },
};
