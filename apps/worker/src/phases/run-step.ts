import { invert, pathsOf } from '@coppice/core/content';
import { takesTasks } from '@coppice/core/definitions';
import type { RunName, Step } from '@coppice/core/plan';
import { actorOfStep, gatherStepInputs, netChanges, sumUpRun } from '@coppice/core/plan';
import { loadAmendment, loadRun, saveBlobs } from '@coppice/db';
import { actorKind } from '../actors/kinds';
import { faultPoint } from '../process/faults';
import { findLandedSql } from '../reuse/landed-sql';
import type { Stop } from '../run/outcome';
import { runnerFor } from '../steps/runners';
import type { StepEnding } from '../steps/step-runner';
import type { Job } from './job';
import { JobLog, openRun } from './open-run';
import type { Rebuilder } from './rebuild';
import { limitsOf, noteIgnored, prepareSandbox } from './step-sandbox';

/** Whether a step has no run to go on with. */
export async function mustStart(job: Job, { key, status, run }: Step): Promise<boolean> {
  const actor = actorOfStep(job.plan, key);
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
    result: sumUpRun(job.baseFor(key), [row], changes),
    sources: job.sourcesOf(pathsOf(changes)),
    command: { row, changes },
  };
}

/** Takes back all that the step's run has changed, and starts it afresh. */
export async function restartStep(job: Job, key: string): Promise<void> {
  const changes = invert(
    netChanges(job.chain.filter(({ planId, step }) => planId === job.plan.id && step === key)),
  );
  await job.report({ type: 'step_started', key, changes, sources: [] });
}

/** Works on a step that has been started, until it ends or has to stop. */
export async function runStep(
  job: Job,
  key: string,
  rebuild: Rebuilder,
): Promise<Stop | undefined> {
  const sandbox = await prepareSandbox(job, key);

  const { plan, tree } = job;
  const { run, reuse } = job.step(key);
  const inputs = gatherStepInputs(plan, tree, key);
  if (!run || inputs.kind === 'child') throw new Error(`The step "${key}" has no run.`);
  // A run that goes on after a rebuild has no rung, and may be an amendment all the same.
  const mayAmend = reuse === 'amended' || (plan.attempt > 1 && reuse !== 'fresh');
  const amendment = mayAmend ? await loadAmendment(job.db, run.id) : null;
  const setting = {
    key,
    amendment,
    landedSql: findLandedSql(plan, tree.step(key)),
    limits: limitsOf(job, key),
    actor: actorOfStep(plan, key),
  };
  const io = await openRun(job, run.journal, key);
  const outcome = await runnerFor(inputs).run(inputs, setting, io);
  if (outcome.kind !== 'done') return outcome;
  const { summary, incomplete, leftOver, last } = outcome.ending;
  const done = await sumUp(job, key, run, last);
  const effect = await rebuild.effectOf(key, done.result.changes);
  await job.report({
    type: 'step_finished',
    key,
    summary,
    incomplete,
    leftOver,
    effect,
    heard: [...io.log.told],
    ...done,
  });
  noteIgnored(job, sandbox, key);
  faultPoint('after_step');
  return undefined;
}
