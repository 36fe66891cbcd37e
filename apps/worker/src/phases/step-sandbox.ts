import type { WriteLimits } from '@coppice/core/base';
import type { Change } from '@coppice/core/content';
import { hashPatch } from '@coppice/core/content';
import { isCommand } from '@coppice/core/decisions';
import type { Run, ScriptStep } from '@coppice/core/plan';
import { actorOfStep, isLandedSource, limitsOfStep, netChanges } from '@coppice/core/plan';
import { hasPrunedSource, loadRun, loadRunRecord, loadTexts } from '@coppice/db';
import { outputRoom } from '../actors/model/window';
import { scriptWithoutSql } from '../reuse/landed-sql';
import { replay } from '../reuse/replay';
import { recordedStep, toRunScript } from '../reuse/script';
import type { Sandbox } from '../workspace/sandbox';
import type { Job } from './job';

/** Null where a step may write nothing. */
export function limitsOf({ plan, tree }: Job, key: string): WriteLimits | null {
  return plan.spec.readOnly ? null : limitsOfStep(plan, tree, key);
}

export async function loadScript(
  { db, plan }: Job,
  { planId, carryover, journal, changes, reads, summary }: Run,
): Promise<ScriptStep[]> {
  // Its calls may be gone, but what it saw and changed is still known.
  if (summary !== null && !carryover && (await hasPrunedSource(db, plan)))
    return [recordedStep(changes, reads)];
  const script = toRunScript(carryover, await loadRunRecord(db, plan, journal));
  return isLandedSource(plan, planId) ? scriptWithoutSql(plan, script) : script;
}

/** Does an earlier step's work again where it stood, for the sake of the ignored files that it leaves. */
async function remakeIgnored(job: Job, key: string, runId: string): Promise<void> {
  const { work } = job.tree.step(key);
  const limits = limitsOf(job, key);
  const start = job.chain.findIndex((it) => it.planId === job.plan.id && it.step === key);
  await job.withStage(netChanges(job.chain.slice(0, start)), async (io) => {
    if (isCommand(work)) {
      await io.workspace.run(work.command, limits);
      return io.workspace.discard();
    }
    const script = await loadScript(job, await loadRun(job.db, job.plan, runId));
    const room = outputRoom(actorOfStep(job.plan, key));
    const unchanged = { differences: [], strict: false, hasTargetMoved: false };
    await replay(
      script,
      {
        ...unchanged,
        step: key,
        limits,
        granted: job.step(key).granted,
        room,
        isFinished: true,
        requiredChecks: [],
      },
      io,
    );
  });
}

/** Readies the sandbox for a step: with setup's result, and the ignored files of the steps before it. */
export async function prepareSandbox(job: Job, key: string): Promise<Sandbox> {
  const sandbox = await job.sandbox();
  sandbox.beginRun();
  // If an earlier step broke setup, the checks will say so. A later one may yet mend it.
  await job.setUp(sandbox);
  for (const { run } of job.baseFor(key).ignored ?? []) {
    const step = job.plan.steps.find((it) => it.run?.id === run);
    if (!step || sandbox.tree.ignoredFiles.runs.has(run)) continue;
    await remakeIgnored(job, step.key, run);
    sandbox.tree.ignoredFiles.runs.add(run);
  }
  return job.sandbox();
}

/** Notes that the sandbox has the ignored files of a step that has just been done in it. */
export function noteIgnored(job: Job, { tree }: Sandbox, key: string): void {
  const { run } = job.step(key);
  if (run) tree.ignoredFiles.runs.add(run.id);
}

/** A hash of the lines that a step changed, on which the steps that need it depend. */
export async function computeEffect(
  { db }: Job,
  changes: readonly Change[],
): Promise<string | null> {
  return changes.length > 0 ? hashPatch(changes, await loadTexts(db, changes)) : null;
}
