import { isChildWork, isFinished, limitsOf, type StepDecision } from '@coppice/core';
import { loadRunEntries } from '@coppice/db';
import { wasCutShort } from '../actors/acp/record';
import { act } from '../actors/act';
import { AGENTS_FILE, agentsFileOf, sections, stepBrief } from '../actors/briefs';
import { runCommandStep } from '../actors/command-step';
import type { Errand } from '../actors/errand';
import { EXECUTOR } from '../actors/prompts';
import { faultPoint } from '../faults';
import type { Job } from '../job';
import { READ_ONLY_STEP_TOOLS, STEP_TOOLS, toolsFor } from '../tools/toolsets';
import { runChecks } from './checks';
import { advanceChildren } from './children';
import { briefHash, Rebuild } from './rebuild';

async function runInstructions(job: Job, decision: StepDecision): Promise<void> {
  const { key, work } = decision;
  const { actors, readOnly } = job.plan.spec;
  const { run } = job.step(key);
  if (actors.execution.kind === 'playbook' || !run)
    throw new Error(`No model can run the step "${key}".`);

  const brief: Errand<string>['brief'] = async (room) => {
    const conventions = sections([AGENTS_FILE, await agentsFileOf(await job.sandbox(), room / 2)]);
    const text = [conventions, stepBrief(job.plan, job.tree, decision)]
      .filter(Boolean)
      .join('\n\n');
    return { text, observed: [{ kind: 'file', path: AGENTS_FILE }] };
  };
  const summary = await act(job, {
    actor: actors.execution,
    run,
    step: key,
    system: EXECUTOR,
    brief,
    tools: toolsFor(job.plan, readOnly ? READ_ONLY_STEP_TOOLS : STEP_TOOLS),
    limits: readOnly ? null : limitsOf(job.plan, work.writes),
  });
  if (summary === undefined) return;
  const observed = (await loadRunEntries(job.db, job.plan, run)).flatMap(
    (row) => row.observed ?? [],
  );
  const seen = observed.flatMap((it) => (it.kind === 'file' ? it.path : []));
  await job.report({ type: 'step_finished', key, summary, sources: job.sourcesOf(seen, key) });
}

/** Takes the steps in order, then the checks. It picks up from wherever the plan's row says that it is. */
export async function execute(job: Job): Promise<void> {
  const rebuild = new Rebuild(job);
  while (job.held) {
    job.signal.throwIfAborted();
    const redo = await rebuild.keepWhatHolds();
    const step = job.plan.steps.find((candidate) => !isFinished(candidate));
    if (!step) {
      await runChecks(job);
      continue;
    }
    const { key } = step;
    const decision = job.tree.step(key);
    if (isChildWork(decision.work)) {
      await advanceChildren(job, key);
      continue;
    }
    if (step.status === 'pending' || (await wasCutShort(job, step))) {
      const { reason, sources = [] } = redo ?? {};
      await job.report({
        type: 'step_started',
        key,
        brief: briefHash(job, key),
        redo: reason,
        sources,
      });
    }
    // If an earlier step broke setup, the checks will say so. A later one may yet mend it.
    await (await job.sandbox()).setUp();
    if (decision.work.kind === 'command') await runCommandStep(job, key, decision.work);
    else await runInstructions(job, decision);
    faultPoint('after_step');
  }
}
