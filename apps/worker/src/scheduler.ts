import { EventEmitter, once } from 'node:events';
import { APPLY_HELD, CoppiceError, contentOf, FENCED, messageOf, type Phase } from '@coppice/core';
import { claimPlan, findDuePlans, type Lease, loadChain, loadTree, renewLease } from '@coppice/db';
import { Job, type Machine } from './job';
import { log } from './log';
import { jobSeconds, runningGauge } from './metrics';
import { apply } from './phases/apply';
import { execute } from './phases/execute';
import { strategize } from './phases/strategize';

const PHASES: Record<Phase, (job: Job) => Promise<void>> = { strategize, execute, apply };

/** Renewing is also how a worker learns of a cancel, so this bounds how long one takes. */
const RENEW_MS = 300;
const SHUTDOWN = new Error('The worker is shutting down.');

/** Runs plans in a fixed number of slots, one phase at a time. */
export class Scheduler {
  private readonly running = new Map<AbortController, Promise<void>>();
  private readonly slotFreed = new EventEmitter().setMaxListeners(0);
  private claiming = 0;
  private stopping = false;
  private sweeping: Promise<void> | undefined;
  private sweepAgain = false;

  constructor(
    private readonly machine: Machine,
    private readonly slots: number,
  ) {}

  private get isFull(): boolean {
    return this.stopping || this.running.size + this.claiming >= this.slots;
  }

  /** Takes the plan if it is due and there is room. The sweep finds it later otherwise. */
  private async take(planId: string): Promise<void> {
    if (this.isFull) return;
    this.claiming += 1;
    try {
      const lease = await claimPlan(this.machine.store, planId, this.machine.id);
      if (lease) this.begin(lease);
    } catch (error) {
      log.warn({ plan: planId, err: error }, 'Could not claim a plan');
    } finally {
      this.claiming -= 1;
      this.slotFreed.emit('freed');
    }
  }

  /** Answers a wake-up, and resolves when there is room for another. */
  async look(planId: string): Promise<void> {
    await this.take(planId);
    while (this.isFull && !this.stopping) await once(this.slotFreed, 'freed');
  }

  /** Finds what no wake-up announces: retry times, lapsed leases, lost jobs and freed places. */
  sweep(): void {
    this.sweepAgain = this.sweeping !== undefined;
    this.sweeping ??= this.takeDuePlans()
      .catch((error) => log.warn({ err: error }, 'Could not look for due plans'))
      .finally(() => {
        this.sweeping = undefined;
        if (this.sweepAgain) this.sweep();
      });
  }

  private async takeDuePlans(): Promise<void> {
    if (this.isFull) return;
    for (const id of await findDuePlans(this.machine.store.db)) await this.take(id);
  }

  private begin(lease: Lease): void {
    const controller = new AbortController();
    if (this.stopping) controller.abort(SHUTDOWN);
    const done = this.run(lease, controller)
      // The lease lapses, and the next worker takes the plan over.
      .catch((error) => log.error({ plan: lease.plan.id, err: error }, 'Left a plan to its lease'))
      .finally(() => {
        this.running.delete(controller);
        this.slotFreed.emit('freed');
        this.sweep();
      });
    this.running.set(controller, done);
  }

  /** Renews a lease until told to stop, and aborts the job once the lease is, or may be, lost. */
  private keepLease({ plan, settings }: Lease, controller: AbortController): () => void {
    const seconds = settings['worker.lease-seconds'];
    const lose = (): void => controller.abort(new CoppiceError(FENCED, 'The lease is lost.'));
    const expiry = setTimeout(lose, seconds * 1000);
    const renewal = setInterval(() => {
      renewLease(this.machine.store.db, plan, seconds).then(
        (renewed) => (renewed ? expiry.refresh() : lose()),
        (error) => log.warn({ plan: plan.id, err: error }, 'Could not renew a lease'),
      );
    }, RENEW_MS);
    return () => {
      clearInterval(renewal);
      clearTimeout(expiry);
    };
  }

  private async run(lease: Lease, controller: AbortController): Promise<void> {
    const { plan, settings } = lease;
    const { db } = this.machine.store;
    const stopRenewing = this.keepLease({ plan: { ...plan }, settings }, controller);
    const stopTimer = jobSeconds.startTimer({ phase: plan.phase });
    let outcome = 'ok';
    let job: Job | undefined;
    runningGauge.inc();
    try {
      const tree = await loadTree(db, plan.id);
      const chain = await loadChain(db, plan.base && contentOf(plan).checkpoint);
      job = new Job(this.machine, { plan, settings, tree, chain }, controller.signal);
      log.info({ plan: plan.id, phase: plan.phase }, 'Took a plan');
      await PHASES[plan.phase](job);
    } catch (error) {
      outcome = controller.signal.aborted ? 'interrupted' : 'failed';
      if (!job) throw error;
      await this.giveUp(job, controller.signal.aborted ? controller.signal.reason : error);
    } finally {
      stopRenewing();
      runningGauge.dec();
      stopTimer({ outcome });
      await job?.release();
    }
  }

  private async giveUp(job: Job, error: unknown): Promise<void> {
    if (!job.held || (error instanceof CoppiceError && error.code === FENCED)) return;
    if (error === SHUTDOWN) {
      await job.report({ type: 'interrupted' });
    } else if (error instanceof CoppiceError && error.code === APPLY_HELD) {
      await job.report({ type: 'apply_held' });
    } else if (error instanceof CoppiceError && !job.hasLostMirror) {
      await job.report({ type: 'failed', error: { code: error.code, message: error.message } });
    } else {
      // A full disk, a deleted sandbox or a restarting database. The next job starts from the journal.
      log.error({ plan: job.plan.id, err: error }, 'A job failed');
      const cause = { code: 'worker_error', message: `The worker failed: ${messageOf(error)}` };
      await job.report({ type: 'postponed', error: cause });
    }
  }

  /** Stops every command and model call, and hands each plan back marked as interrupted. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.slotFreed.emit('freed');
    for (const controller of this.running.keys()) controller.abort(SHUTDOWN);
    while (this.claiming > 0) await once(this.slotFreed, 'freed');
    await Promise.all(this.running.values());
  }
}
