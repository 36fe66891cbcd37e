import { CoppiceError, FENCED, messageOf } from '@coppice/core/base';
import { DecisionTree } from '@coppice/core/decisions';
import { APPLY_HELD } from '@coppice/core/lifecycle';
import type { Phase } from '@coppice/core/plan';
import { currentContent } from '@coppice/core/plan';
import type { Claim } from '@coppice/db';
import { loadChain, loadTree } from '@coppice/db';
import { log } from '../process/log';
import { apply } from './apply';
import { execute } from './execute';
import { Hold } from './hold';
import { Job } from './job';
import type { Machine } from './machine';
import { toPlanError } from './open-run';
import { loadStoredSecrets } from './stored-secrets';
import { strategize } from './strategize';

const PHASES: Record<Phase, (job: Job) => Promise<void>> = { strategize, execute, apply };

/** The reason with which a job is aborted when its worker stops. */
export const SHUTDOWN = new Error('The worker is shutting down.');

export type PhaseEnding = 'ok' | 'interrupted' | 'failed';

async function giveUp(job: Job, error: unknown): Promise<void> {
  if (!job.held || (error instanceof CoppiceError && error.code === FENCED)) return;
  if (error === SHUTDOWN) {
    await job.report({ type: 'interrupted' });
  } else if (error instanceof CoppiceError && error.code === APPLY_HELD) {
    await job.report({ type: 'apply_held' });
  } else if (error instanceof CoppiceError && !job.hold.hasLostMirror) {
    await job.report({ type: 'failed', error: toPlanError(error) });
  } else {
    // A full disk, a deleted sandbox or a restarting database. The next job starts from the journal.
    log.error({ plan: job.plan.id, err: error }, 'A job failed');
    const message = `The worker failed: ${messageOf(error)}`;
    await job.report({ type: 'postponed', error: { code: 'worker_error', message } });
  }
}

/** Works on a claimed plan until its phase ends, it waits, or it fails. */
export async function runPhase(
  machine: Machine,
  { plan, settings, decisions }: Claim,
  signal: AbortSignal,
): Promise<PhaseEnding> {
  const { db } = machine.store;
  await loadStoredSecrets(machine);
  const tree = decisions ? new DecisionTree(decisions) : await loadTree(db, plan.id);
  const chain = await loadChain(db, plan.content.base && currentContent(plan).checkpoint);
  const job = new Job(new Hold(machine, { plan, settings, tree }, signal), chain);
  try {
    log.info({ plan: plan.id, phase: plan.phase }, 'Took a plan');
    await PHASES[plan.phase](job);
    return 'ok';
  } catch (error) {
    const { aborted, reason } = signal;
    await giveUp(job, aborted ? reason : error).catch((refusal) => {
      // A person has taken the plan meanwhile.
      if (!(refusal instanceof CoppiceError && refusal.code === FENCED)) throw refusal;
    });
    return aborted ? 'interrupted' : 'failed';
  } finally {
    await job.hold.feed.close();
    await job.release();
  }
}
