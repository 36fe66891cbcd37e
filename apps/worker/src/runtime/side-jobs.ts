import { CoppiceError, FENCED, messageOf } from '@coppice/core/base';
import type { ProjectJob, SideJob, SideJobKind } from '@coppice/db';
import { claimSideJob, endSideJob, loadPlan, noteDiscussion, putOffSideJob } from '@coppice/db';
import { answerQuestion } from '../phases/answer';
import type { Machine } from '../phases/machine';
import { packCheckout } from '../phases/pack-checkout';
import { readManifests } from '../phases/read-manifests';
import { SHUTDOWN } from '../phases/run-phase';
import type { ProjectWork, SideWork } from '../phases/side-work';
import { loadProjectWork, loadSideWork, TryLater } from '../phases/side-work';
import { testProject } from '../phases/test-project';
import { log } from '../process/log';
import { describeOutsidePlan, withoutPlanAdvice } from './outside-plan';

const RUNNERS: Record<SideJobKind, (work: SideWork) => Promise<void>> = {
  question: answerQuestion,
  checkout: packCheckout,
};

const PROJECT_RUNNERS: Record<ProjectJob['kind'], (work: ProjectWork) => Promise<void>> = {
  proposal: readManifests,
  project_test: testProject,
};

async function perform(
  machine: Machine,
  job: SideJob | ProjectJob,
  signal: AbortSignal,
): Promise<void> {
  if (job.planId === null)
    await PROJECT_RUNNERS[job.kind](await loadProjectWork(machine, job, signal));
  else await RUNNERS[job.kind](await loadSideWork(machine, job, signal));
}

const AT_ONCE = 4;
const LEASE_MS = 15_000;
const MAX_TRIES = 5;

/** Runs the jobs that need a worker and no plan's lease. They take none of its slots. */
export class SideJobRunner {
  private readonly running = new Map<AbortController, Promise<void>>();

  constructor(private readonly machine: Machine) {}

  async sweep(): Promise<void> {
    while (this.running.size < AT_ONCE) {
      const job = await claimSideJob(this.machine.store.db, LEASE_MS / 1000);
      if (!job) return;
      const controller = new AbortController();
      const done = this.run(job, controller)
        .catch((err) => log.warn({ plan: job.planId, err }, 'Left a side job to its lease'))
        .finally(() => this.running.delete(controller));
      this.running.set(controller, done);
    }
  }

  private async run(job: SideJob | ProjectJob, controller: AbortController): Promise<void> {
    const { machine } = this;
    const renew = (): Promise<void> =>
      putOffSideJob(machine.store.db, job, LEASE_MS).catch((error) => controller.abort(error));
    const renewal = setInterval(renew, LEASE_MS / 3);
    try {
      if (job.tries > MAX_TRIES)
        throw new CoppiceError('crash_loop', 'Workers stopped in it again and again.');
      await perform(machine, job, controller.signal).finally(() => clearInterval(renewal));
    } catch (error) {
      clearInterval(renewal);
      // A person has stopped it, or another worker has it now.
      if (controller.signal.reason?.code === FENCED) return;
      await this.giveUp(
        job,
        controller.signal.aborted ? new TryLater('Its worker stopped.', 0) : error,
      );
    }
  }

  private async giveUp(job: SideJob | ProjectJob, error: unknown): Promise<void> {
    const { db } = this.machine.store;
    if (!(error instanceof CoppiceError) && job.tries < MAX_TRIES)
      return putOffSideJob(
        db,
        job,
        error instanceof TryLater ? Math.min(error.afterMs, 60_000) : 1000,
      );
    if (job.planId === null)
      return endSideJob(db, job, { result: { error: describeOutsidePlan(error) } });
    await endSideJob(db, job, { error: withoutPlanAdvice(messageOf(error)) });
    await noteDiscussion(db, await loadPlan(db, job.planId));
  }

  async stop(): Promise<void> {
    for (const controller of this.running.keys()) controller.abort(SHUTDOWN);
    await Promise.all(this.running.values());
  }
}
