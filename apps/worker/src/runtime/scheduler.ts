import { EventEmitter, once } from 'node:events';
import { type Claim, claimPlan, findDuePlans } from '@coppice/db';
import type { Machine } from '../phases/machine';
import type { PhaseEnding } from '../phases/run-phase';
import { runPhase, SHUTDOWN } from '../phases/run-phase';
import { log } from '../process/log';
import { keepLease } from './lease';
import { jobSeconds, runningGauge } from './metrics';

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
      const claim = await claimPlan(this.machine.store, planId, this.machine.id);
      if (claim) this.begin(claim);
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

  /**
   * Of the plans that a report has made due, those to announce on the queue. Such a report ends its
   * job, and the sweep that follows takes one plan without a wake-up.
   */
  leaveToOthers(planIds: string[]): string[] {
    return this.running.size > 0 && !this.stopping ? planIds.slice(1) : planIds;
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

  private begin(claim: Claim): void {
    const controller = new AbortController();
    if (this.stopping) controller.abort(SHUTDOWN);
    const done = this.run(claim, controller)
      // The lease lapses, and the next worker takes the plan over.
      .catch((error) => log.error({ plan: claim.plan.id, err: error }, 'Left a plan to its lease'))
      .finally(() => {
        this.running.delete(controller);
        this.slotFreed.emit('freed');
        this.sweep();
      });
    this.running.set(controller, done);
  }

  private async run(claim: Claim, controller: AbortController): Promise<void> {
    const stopRenewing = keepLease(this.machine.store.db, claim, controller);
    const stopTimer = jobSeconds.startTimer({ phase: claim.plan.phase });
    let ending: PhaseEnding = 'failed';
    runningGauge.inc();
    try {
      ending = await runPhase(this.machine, claim, controller.signal);
    } finally {
      stopRenewing();
      runningGauge.dec();
      stopTimer({ outcome: ending });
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
