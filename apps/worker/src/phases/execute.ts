import { invert, pathsOf } from '@coppice/core/content';
import { isChildWork } from '@coppice/core/decisions';
import { takesTasks } from '@coppice/core/definitions';
import type { RunName, Step } from '@coppice/core/plan';
import {
  baseForStep,
  gatherStepInputs,
  isFinished,
  netChanges,
  sumUpRun,
  unheardMessages,
} from '@coppice/core/plan';
import { loadAmendment, loadRun, saveBlobs } from '@coppice/db';
import { actorKind } from '../actors/kinds';
import { faultPoint } from '../process/faults';
import { runnerFor } from '../steps/runners';
import type { StepEnding } from '../steps/step-runner';
import { runChecks } from './checks';
import { advanceChildren } from './children';
import type { Job } from './job';
import { closeRun, JobLog, openRun } from './open-run';
import type { StepStart } from './rebuild';
import { Rebuilder } from './rebuild';
import { limitsOf, noteIgnored, prepareSandbox } from './step-sandbox';

async function mustStart(job: Job, { key, status, run }: Step): Promise<boolean> {
  const actor = job.plan.spec.actors.execution;
  if (status === 'pending' || !run) return true;
  if (!takesTasks(actor)) return false;
  return (await actorKind(actor).wasCutShort?.(new JobLog(job, run.journal, key))) ?? false;
}

/** What a run read and changed. A command's own entry is recorded with the step's end, and is not stored yet. */
async function sumUp(job: Job, key: string, run: RunName, last: StepEnding['last']) {
  if (!last) {
    const { base, reads, changes, usage } = await loadRun(job.db, job.plan, run.id);
    const seen = reads.flatMap((it) => (it.kind === 'file' ? it.path : []));
    return { result: { base, reads, changes, usage }, sources: job.sourcesOf(seen, key) };
  }
  const { entry, observed, edit } = last;
  const row = { run: run.journal, step: key, entry, observed };
  const changes = edit?.changes ?? [];
  if (edit) await saveBlobs(job.db, edit.contents);
  return {
    result: sumUpRun(baseForStep(job.plan, key), [row], changes),
    sources: job.sourcesOf(pathsOf(changes)),
    command: { row, changes },
  };
}

/** Takes back all that the step's run has changed, and starts it afresh. */
async function restartStep(job: Job, key: string): Promise<void> {
  const changes = invert(
    netChanges(job.chain.filter(({ planId, step }) => planId === job.plan.id && step === key)),
  );
  await job.report({ type: 'step_started', key, changes, sources: [] });
}

async function runStep(
  job: Job,
  key: string,
  start: StepStart | undefined,
  rebuild: Rebuilder,
): Promise<void> {
  if (await mustStart(job, job.step(key)))
    await job.report({ type: 'step_started', key, sources: [], ...start });
  const sandbox = await prepareSandbox(job, key);

  const { plan, tree } = job;
  const { run, reuse } = job.step(key);
  const inputs = gatherStepInputs(plan, tree, key);
  if (!run || inputs.kind === 'child') throw new Error(`The step "${key}" has no run.`);
  // A run that goes on after a rebuild has no rung, and may be an amendment all the same.
  const mayAmend = plan.attempt > 1 && reuse !== 'fresh';
  const amendment = mayAmend ? await loadAmendment(job.db, run.id) : null;
  const setting = { key, amendment, limits: limitsOf(job, key), actor: plan.spec.actors.execution };
  const io = await openRun(job, run.journal, key);
  const outcome = await runnerFor(inputs).run(inputs, setting, io);
  if (outcome.kind === 'start_over') return restartStep(job, key);
  if (outcome.kind === 'needs_paths') {
    const { paths, reason, hash } = outcome;
    await job.report({ type: 'paths_requested', key, paths, reason, hash });
    return;
  }
  const ending = await closeRun(job, outcome);
  if (ending) {
    const { summary, incomplete, last } = ending;
    const done = await sumUp(job, key, run, last);
    const effect = await rebuild.effectOf(key, done.result.changes);
    await job.report({
      type: 'step_finished',
      key,
      summary,
      incomplete,
      effect,
      heard: [...io.log.told],
      ...done,
    });
  }
  noteIgnored(job, sandbox, key);
  faultPoint('after_step');
}

/** Takes the steps in order, then the checks. It picks up from wherever the plan's row says that it is. */
export async function execute(job: Job): Promise<void> {
  const rebuild = new Rebuilder(job);
  while (job.held) {
    job.signal.throwIfAborted();
    const start = await rebuild.reuseWhatHolds();
    const step = job.plan.steps.find((candidate) => !isFinished(candidate));
    if (!step && unheardMessages(job.plan.messages).length > 0)
      await job.report({ type: 'messages_taken_up' });
    else if (!step) await runChecks(job);
    else if (isChildWork(job.tree.step(step.key).work)) await advanceChildren(job, step.key);
    else await runStep(job, step.key, start, rebuild);
  }
}
