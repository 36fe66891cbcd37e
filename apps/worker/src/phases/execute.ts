import { pathsOf } from '@coppice/core/content';
import { isChildWork } from '@coppice/core/decisions';
import { takesTasks } from '@coppice/core/definitions';
import type { RunName, Step } from '@coppice/core/plan';
import {
  currentContent,
  gatherStepInputs,
  isFinished,
  sumUpRun,
  writeLimits,
} from '@coppice/core/plan';
import { loadRun, saveBlobs } from '@coppice/db';
import { actorKind } from '../actors/kinds';
import { faultPoint } from '../process/faults';
import { runnerFor } from '../steps/runners';
import type { StepEnding } from '../steps/step-runner';
import { runChecks } from './checks';
import { advanceChildren } from './children';
import type { Job } from './job';
import { closeRun, JobLog, openRun } from './open-run';
import type { Redo } from './rebuild';
import { Rebuilder } from './rebuild';

async function mustStart(job: Job, { key, status, run }: Step): Promise<boolean> {
  const actor = job.plan.spec.actors.execution;
  if (status === 'pending' || !run) return true;
  if (!takesTasks(actor)) return false;
  return (await actorKind(actor).wasCutShort?.(new JobLog(job, run.journal, key))) ?? false;
}

async function finishStep(
  job: Job,
  key: string,
  run: RunName,
  { summary, last }: StepEnding,
): Promise<void> {
  if (!last) {
    const { base, reads, changes, usage } = await loadRun(job.db, job.plan, run.id);
    const seen = reads.flatMap((it) => (it.kind === 'file' ? it.path : []));
    const result = { base, reads, changes, usage };
    await job.report({
      type: 'step_finished',
      key,
      summary,
      result,
      sources: job.sourcesOf(seen, key),
    });
    return;
  }
  const { entry, observed, edit } = last;
  const row = { run: run.journal, step: key, entry, observed };
  const changes = edit?.changes ?? [];
  if (edit) await saveBlobs(job.db, edit.contents);
  await job.report({
    type: 'step_finished',
    key,
    summary,
    result: sumUpRun(currentContent(job.plan), [row], changes),
    sources: job.sourcesOf(pathsOf(changes)),
    command: { row, changes },
  });
}

async function runStep(job: Job, key: string, redo: Redo | undefined): Promise<void> {
  if (await mustStart(job, job.step(key))) {
    await job.report({
      type: 'step_started',
      key,
      redo: redo?.reason,
      sources: redo?.sources ?? [],
    });
  }
  // If an earlier step broke setup, the checks will say so. A later one may yet mend it.
  await job.setUp(await job.sandbox());

  const { plan, tree } = job;
  const { run } = job.step(key);
  const inputs = gatherStepInputs(plan, tree, key);
  if (!run || inputs.kind === 'child') throw new Error(`The step "${key}" has no run.`);
  const limits = plan.spec.readOnly ? null : writeLimits(plan, tree.step(key).work.writes);
  const setting = { key, limits, actor: plan.spec.actors.execution };
  const outcome = await runnerFor(inputs).run(
    inputs,
    setting,
    await openRun(job, run.journal, key),
  );
  const ending = await closeRun(job, outcome);
  if (ending) await finishStep(job, key, run, ending);
  faultPoint('after_step');
}

/** Takes the steps in order, then the checks. It picks up from wherever the plan's row says that it is. */
export async function execute(job: Job): Promise<void> {
  const rebuild = new Rebuilder(job);
  while (job.held) {
    job.signal.throwIfAborted();
    const redo = await rebuild.keepWhatHolds();
    const step = job.plan.steps.find((candidate) => !isFinished(candidate));
    if (!step) await runChecks(job);
    else if (isChildWork(job.tree.step(step.key).work)) await advanceChildren(job, step.key);
    else await runStep(job, step.key, redo);
  }
}
