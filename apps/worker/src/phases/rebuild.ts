import type { Search } from '@coppice/core/content';
import { combine } from '@coppice/core/content';
import { isChildWork } from '@coppice/core/decisions';
import type { CommandOf, Source } from '@coppice/core/lifecycle';
import type { Run, Step } from '@coppice/core/plan';
import { gatherStepInputs, isFinished, writeLimits } from '@coppice/core/plan';
import type { JudgedRun, Judgement, Present } from '@coppice/core/reuse';
import { changedReads, describeCause, judgeRun } from '@coppice/core/reuse';
import { loadRuns, loadStrategyRuns } from '@coppice/db';
import { Differences } from '../reuse/differences';
import { fingerprint } from '../workspace/search';
import type { Job } from './job';

/** Why an earlier run cannot be kept, and which steps wrote what it saw. */
export interface Redo {
  reason: string;
  sources: Source[];
}

type Kept = CommandOf<'steps_kept'>['kept'][number];

/** Keeps earlier runs, with no actor, for as long as what each of them saw still holds. */
export class Rebuilder {
  private readonly differences: Differences;
  private runs: Map<string, Run> | undefined;
  /** Judged but not yet reported, so that a long row of kept steps costs one transaction. */
  private kept: Kept[] = [];

  constructor(private readonly job: Job) {
    this.differences = new Differences(job);
  }

  /** Keeps steps from the first unfinished one on. Says why if it stops at one that must be redone. */
  async keepWhatHolds(): Promise<Redo | undefined> {
    const { job } = this;
    let redo: Redo | undefined;
    for (const step of job.plan.steps.filter((it) => !isFinished(it))) {
      if (step.status !== 'pending' || !step.run || isChildWork(job.tree.step(step.key).work))
        break;
      this.runs ??= await loadRuns(job.db, job.plan);
      const run = this.runs.get(step.run.id);
      if (!run) throw new Error(`The run ${step.run.id} is missing.`);
      const ruling = await this.judgeStep(step, run);
      if ('reason' in ruling) redo = ruling;
      else this.kept.push(ruling);
      if (redo || step.summary === null) break;
    }
    await this.flush();
    return redo;
  }

  /**
   * The files that a child's strategy actor saw, and that differ in its new base. To the parent,
   * that actor is part of a step. A root's strategy was approved by a person, and stands.
   */
  async outdatedStrategyReads(): Promise<string[]> {
    const { db, plan, content } = this.job;
    if (!plan.strategy.reads) return [];
    const reads = (await loadStrategyRuns(db, plan)).flatMap((run) => run.reads);
    const differences = await this.differences.since(plan.strategy.reads.base, content);
    if (!differences) return ['any of them'];
    return changedReads(await this.judge({ reads }, { differences, strict: plan.rebuild.strict }));
  }

  private async flush(): Promise<void> {
    if (this.kept.length > 0) await this.job.report({ type: 'steps_kept', kept: this.kept });
    this.kept = [];
  }

  /** Judges a run, and makes its searches again if the answer hangs on them. */
  private async judge(run: JudgedRun, present: Present): Promise<Judgement> {
    const judgement = judgeRun(run, present);
    if (judgement.openSearches.length === 0 || changedReads(judgement).length > 0) return judgement;
    await this.flush();
    const sandbox = await this.job.sandbox();
    const searches = new Map<Search, Search['hits']>();
    for (const { search } of judgement.openSearches) {
      searches.set(search, fingerprint(await sandbox.search(search.pattern, search.glob)));
    }
    return judgeRun(run, { ...present, searches });
  }

  private async judgeStep({ key }: Step, run: Run): Promise<Kept | Redo> {
    const { job } = this;
    const { plan, tree } = job;
    const content = combine([...job.content, ...this.kept.flatMap((it) => it.changes)]);
    const judgement = await this.judge(run, {
      inputs: gatherStepInputs(plan, tree, key),
      differences: await this.differences.since(run.base, content),
      strict: plan.rebuild.strict,
      writing: {
        limits: writeLimits(plan, tree.step(key).work.writes),
        project: plan.spec.project,
      },
    });
    const [cause] = judgement.causes;
    if (!cause) return { key, changes: run.changes, uncertain: judgement.isUncertain };

    await this.flush();
    const paths = changedReads(judgement);
    const earlier = await this.differences.chainTo(run.base.checkpoint);
    return {
      reason: describeCause(cause),
      sources: [...job.sourcesOf(paths), ...job.sourcesOf(paths, key, earlier)],
    };
  }
}
