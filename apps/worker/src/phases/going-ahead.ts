import { hashOf, matching } from '@coppice/core/base';
import type { Base } from '@coppice/core/content';
import { between, pathsOf } from '@coppice/core/content';
import type { Checkpoint, Run, Step } from '@coppice/core/plan';
import {
  baseForStep,
  currentContent,
  gatherStepInputs,
  isFinished,
  netChanges,
  writesBefore,
} from '@coppice/core/plan';
import { areInputsSame } from '@coppice/core/reuse';
import { loadChain, loadRun } from '@coppice/db';
import type { Job } from './job';
import { mustStart } from './run-step';

// Readies a job for a step that runs before the steps in front of it are done.

/** The plan's content, less what its first unfinished step has done so far. */
export interface Accepted {
  chain: Checkpoint[];
  base: Base;
}

export function findAccepted({ plan, chain }: Job): Accepted {
  const key = plan.steps.find((step) => !isFinished(step))?.key ?? '';
  const end = chain.findIndex(({ planId, step }) => planId === plan.id && step === key);
  const accepted = chain.slice(0, end < 0 ? undefined : end);
  return {
    chain: accepted,
    base: { ...baseForStep(plan, key), checkpoint: accepted.at(-1)?.id ?? null },
  };
}

/** Whether a rebuild has left the run's brief and its revisions as they were. */
function mayGoOn({ plan, tree }: Job, { key }: Step, { inputs, base }: Run): boolean {
  return (
    hashOf(base.revisions) === hashOf(currentContent(plan).revisions) &&
    areInputsSame(inputs, gatherStepInputs(plan, tree, key))
  );
}

/** Gives the job the files that a run had when it stopped. */
async function takeUp(
  job: Job,
  step: Step,
  run: Run,
  accepted: Accepted,
  unsettled: string[],
): Promise<void> {
  const { plan, db } = job;
  const { key } = step;
  const chain = await loadChain(db, run.base.checkpoint);
  const moved = pathsOf(between(netChanges(chain), netChanges(accepted.chain)));
  const soFar: Checkpoint = {
    id: run.id,
    planId: plan.id,
    parentId: null,
    trigger: 'on_tool_write_complete',
    offered: false,
    seq: plan.journalSeq,
    run: run.journal,
    step: key,
    decisionId: step.decisionId,
    changes: run.changes,
    version: null,
    at: Date.now(),
  };
  job.moveAhead({ key, base: run.base, isUnsettled: matching([...unsettled, ...moved]) }, [
    ...chain,
    soFar,
  ]);
}

/** Returns false if the step must wait for its turn. */
export async function goAhead(job: Job, step: Step, accepted: Accepted): Promise<boolean> {
  const { key } = step;
  const unsettled = writesBefore(job.plan, job.tree, key);
  if (step.run) {
    const run = await loadRun(job.db, job.plan, step.run.id);
    if (!step.isAhead && !mayGoOn(job, step, run)) return false;
    await takeUp(job, step, run, accepted, unsettled);
    if (!(await mustStart(job, { ...step, status: 'running' }))) {
      if (!step.isAhead) await job.report({ type: 'step_went_ahead', key });
      return true;
    }
  }
  job.moveAhead({ key, base: accepted.base, isUnsettled: matching(unsettled) }, [
    ...accepted.chain,
  ]);
  await job.report({ type: 'step_started', key, sources: [], aheadOn: accepted.base });
  return true;
}
