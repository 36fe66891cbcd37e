import { hashOf } from '@coppice/core/base';
import type { Change, Observation, Search } from '@coppice/core/content';
import { combine, pathsOf } from '@coppice/core/content';
import { isCommand, toChoice } from '@coppice/core/decisions';
import type { CommandOf } from '@coppice/core/lifecycle';
import type { Run, Step } from '@coppice/core/plan';
import {
  actorOfStep,
  baseForStep,
  currentContent,
  gatherStepInputs,
  isFinished,
  isReady,
  mayMerge,
  writeLimits,
  writesOfStep,
} from '@coppice/core/plan';
import type { JudgedRun, Judgement, Present } from '@coppice/core/reuse';
import {
  changedReads,
  describeCause,
  ignoredDifferences,
  judgeRun,
  lowestRung,
  redoingOf,
} from '@coppice/core/reuse';
import { loadRun, loadRuns, loadStrategyRuns } from '@coppice/db';
import { outputRoom } from '../actors/model/window';
import { Differences } from '../reuse/differences';
import type { Reuse } from '../reuse/ladder';
import { reuseRun } from '../reuse/ladder';
import { findLandedSql, withoutLandedSql } from '../reuse/landed-sql';
import { mergeRecorded } from '../reuse/merge-changes';
import { recordedStep } from '../reuse/script';
import { fingerprint } from '../workspace/search';
import type { Job } from './job';
import { computeEffect, limitsOf, loadScript, noteIgnored, prepareSandbox } from './step-sandbox';

/** How a step whose earlier run needs its actor again is started, and why. */
export type StepStart = Omit<CommandOf<'step_started'>, 'type' | 'key'>;

type Kept = CommandOf<'steps_kept'>['kept'][number];

/** Takes each step that ran before up the rungs of reuse, as far as it must go. */
export class Rebuilder {
  private readonly differences: Differences;
  /** The runs that had ended before this job began. */
  private runs: Map<string, Run> | undefined;
  /** Judged but not yet reported, so that a long row of kept steps costs one transaction. */
  private kept: Kept[] = [];
  /** The changes of earlier runs that have no effect recorded, by their steps. */
  private readonly withoutEffect = new Map<string, Change[]>();

  constructor(private readonly job: Job) {
    this.differences = new Differences(job);
  }

  /** Whether the step has earlier work, of which it is not yet known how far it holds. */
  mustJudge(step: Step): boolean {
    return step.run !== null && (step.status === 'pending' || isReady(step));
  }

  /** Finishes steps with no actor, from the first unfinished one on. Says how to start the one that it stops at. */
  async reuseWhatHolds(isAtWork: (key: string) => boolean): Promise<StepStart | undefined> {
    const { job } = this;
    let start: StepStart | undefined;
    for (const { key } of job.plan.steps.filter((it) => !isFinished(it))) {
      // A step that is ahead may have ended, or been set aside, while the last one was replayed.
      const step = job.step(key);
      if (!step.run || !this.mustJudge(step) || isAtWork(key)) break;
      const run = await this.findRun(step, step.run.id);
      if (step.effect === null && step.summary !== null && !step.isAhead)
        this.withoutEffect.set(step.key, run.changes);
      // The rows of release 0.1.0 have no summary.
      start = await this.reuse(step, { ...run, summary: step.summary });
      if (start || step.summary === null) break;
    }
    await this.flush();
    return start;
  }

  /**
   * The files that a child's strategy actor saw, and that differ in its new base. To the parent,
   * that actor is part of a step. A root's strategy was approved by a person, and stands.
   */
  async outdatedStrategyReads(): Promise<string[]> {
    const { db, plan, content } = this.job;
    if (!plan.strategy.reads || mayMerge(plan)) return [];
    const reads = (await loadStrategyRuns(db, plan)).flatMap((run) => run.reads);
    const differences = await this.differences.since(plan.strategy.reads.base, content);
    if (!differences) return ['any of them'];
    return changedReads(await this.judge({ reads }, { differences, strict: plan.rebuild.strict }));
  }

  private async findRun({ isAhead }: Step, id: string): Promise<Run> {
    const { db, plan } = this.job;
    if (isAhead) return loadRun(db, plan, id);
    this.runs ??= await loadRuns(db, plan);
    return this.runs.get(id) ?? loadRun(db, plan, id);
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

  private async reuse(
    { key, isSentBack, incomplete }: Step,
    recorded: Run,
  ): Promise<StepStart | undefined> {
    const { job } = this;
    const { plan, tree } = job;
    const run = withoutLandedSql(plan, recorded);
    if (isCommand(tree.step(key).work) && findLandedSql(plan, tree.step(key)))
      return this.keep(key, run, false);
    const content = combine([...job.content, ...this.kept.flatMap((it) => it.changes)]);
    const tracked = await this.differences.since(run.base, content);
    const present = {
      inputs: gatherStepInputs(plan, tree, key),
      differences: tracked && [...tracked, ...ignoredDifferences(run.base, baseForStep(plan, key))],
      strict: plan.rebuild.strict,
      isSentBack,
      writing: {
        limits: writeLimits(plan, writesOfStep(plan, tree.step(key))),
        project: plan.spec.project,
      },
    };
    const judgement = await this.judge(run, present);
    const rung = lowestRung(judgement, redoingOf(plan, tree.step(key)));
    if (rung === 'kept') return this.keep(key, run, judgement.isUncertain);

    await this.flush();
    const reuse: Reuse =
      rung === 'fresh' ? { rung } : await this.replay(key, run, judgement, present);
    if (reuse.rung === 'kept') return this.keep(key, run, false);
    if ('script' in reuse) return this.takeReplayed(key, run, reuse);

    if (reuse.rung === 'amended' && incomplete)
      reuse.carryover.amendment?.differences.push(
        `You had reported this as incomplete. If it still is, say so again: ${incomplete}`,
      );
    const [cause] = judgement.causes;
    const paths = changedReads(judgement);
    const earlier = await this.differences.chainTo(run.base.checkpoint);
    const start = {
      redo: cause ? describeCause(cause) : 'A command of its own now gives another result',
      sources: [...job.sourcesOf(paths), ...job.sourcesOf(paths, key, earlier)],
    };
    return reuse.rung === 'amended'
      ? { ...start, changes: reuse.changes, carryover: reuse.carryover }
      : start;
  }

  /** A run of release 0.1.0 has no effect. Those that need it stay as they are while it does the same, and gets none. */
  async effectOf(key: string, changes: readonly Change[]): Promise<string | null> {
    const effect = await computeEffect(this.job, changes);
    const released = this.withoutEffect.get(key);
    return released && effect === (await computeEffect(this.job, released)) ? null : effect;
  }

  private keep(key: string, { changes }: Run, uncertain: boolean): undefined {
    this.kept.push({ key, changes, uncertain });
  }

  /** Merges the person's own patch, since a run of it has only the part that was needed then. One that no longer fits is started again, and asks. */
  private async refit(key: string, recorded: Change[], { summary }: Run): Promise<Reuse> {
    const { job } = this;
    if (summary === null) return { rung: 'fresh' };
    const { changes, lost } = await job.withStage(job.content, (io) =>
      mergeRecorded(recorded, limitsOf(job, key), io),
    );
    const observed = pathsOf(recorded).map((path): Observation => ({ kind: 'file', path }));
    return lost.length > 0
      ? { rung: 'fresh' }
      : { rung: 'merged', script: [recordedStep(changes, observed)], isUncertain: false };
  }

  private async replay(
    key: string,
    run: Run,
    judgement: Judgement,
    { inputs, differences, strict }: Present,
  ): Promise<Reuse> {
    const { job } = this;
    const { plan } = job;
    if (inputs?.kind === 'patch') return this.refit(key, inputs.changes, run);
    if (inputs?.kind !== 'instructions') return { rung: 'fresh' };
    const { secrets } = await prepareSandbox(job, key);
    const candidate = {
      run,
      judgement,
      inputs,
      script: await loadScript(job, run),
      mayMerge: mayMerge(plan),
      choices: job.tree
        .madeIn(job.tree.step(key))
        .filter((it) => !it.is_correction)
        .map(toChoice),
    };
    const setting = {
      differences,
      strict,
      step: key,
      isEarly: job.step(key).isAhead,
      limits: limitsOf(job, key),
      granted: job.step(key).granted,
      room: outputRoom(actorOfStep(plan, key)),
      hasTargetMoved: hashOf(run.base.revisions) !== hashOf(currentContent(plan).revisions),
    };
    const isOwn = (id: string): boolean =>
      id === plan.id || plan.links.sources.some(({ planId }) => planId === id);
    const bases = {
      diffBases: async (paths: readonly string[]) =>
        secrets.redact(await this.differences.patchSince(run.base, paths)),
      pathsOfStep: async (step: string) => {
        const chains = [...job.chain, ...(await this.differences.chainTo(run.base.checkpoint))];
        return chains.flatMap((it) =>
          isOwn(it.planId) && it.step === step ? pathsOf(it.changes) : [],
        );
      },
    };
    return job.withStage(job.content, (io) => reuseRun(candidate, setting, { ...io, ...bases }));
  }

  private async takeReplayed(
    key: string,
    run: Run,
    { rung, script, isUncertain }: Extract<Reuse, { script: unknown }>,
  ): Promise<undefined> {
    const { job } = this;
    const effect = await this.effectOf(key, combine(script.flatMap((step) => step.changes)));
    await job.report({
      type: 'step_replayed',
      key,
      how: rung,
      script,
      uncertain: isUncertain,
      usage: run.usage,
      effect,
    });
    noteIgnored(job, await job.sandbox(), key);
  }
}
