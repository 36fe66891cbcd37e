import {
  type Change,
  changedInputs,
  combine,
  fileChanges,
  findTrespass,
  hashOf,
  type InputChanges,
  isChildWork,
  isFinished,
  limitsOf,
  listSome,
  pathsOf,
  type RunRecord,
  type Source,
  type Step,
} from '@coppice/core';
import { loadRuns } from '@coppice/db';
import { stepBrief } from '../actors/briefs';
import type { Job } from '../job';
import { fingerprint, searchFiles } from '../sandbox/search';
import { Differences } from './differences';

/** Why an earlier run cannot be kept, and which steps wrote what it saw. */
export interface Redo {
  reason: string;
  sources: Source[];
}

interface Kept {
  key: string;
  changes: Change[];
  uncertain: boolean;
}

/** A hash of all that a step's actor is told. A command is told nothing but itself. */
export function briefHash({ plan, tree }: Job, key: string): string {
  const decision = tree.step(key);
  return hashOf(
    decision.work.kind === 'instructions' ? stepBrief(plan, tree, decision) : decision.work,
  );
}

/** Replays earlier runs, with no actor, for as long as what each of them saw still holds. */
export class Rebuild {
  private readonly differences: Differences;
  private runs: Map<string, RunRecord> | undefined;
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
      const run = this.runs.get(step.run);
      const ruling = run
        ? await this.judge(step, run)
        : { reason: 'It was rolled back', sources: [] };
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
  async outdatedSurvey(): Promise<string[]> {
    const { db, plan, content } = this.job;
    if (!plan.survey) return [];
    const runs = await loadRuns(db, plan);
    const observed = plan.survey.runs.flatMap((id) => runs.get(id)?.observed ?? []);
    const differences = await this.differences.since(plan.survey.base, content);
    if (!differences) return ['any of them'];
    return this.changedPaths(changedInputs(observed, differences, plan.strict));
  }

  private async changedPaths(inputs: InputChanges): Promise<string[]> {
    return inputs.paths.length > 0 ? inputs.paths : this.changedSearches(inputs);
  }

  private async flush(): Promise<void> {
    if (this.kept.length > 0) await this.job.report({ type: 'steps_kept', kept: this.kept });
    this.kept = [];
  }

  private async judge({ key }: Step, run: RunRecord): Promise<Kept | Redo> {
    const { job } = this;
    const content = combine([...job.content, ...this.kept.flatMap((it) => it.changes)]);
    const differences = await this.differences.since(run.from, content);
    if (!differences) return { reason: 'The commit that it ran on is gone', sources: [] };

    const inputs = changedInputs(run.observed, differences, job.plan.strict);
    const paths = await this.changedPaths(inputs);
    if (paths.length > 0) {
      await this.flush();
      const earlier = await this.differences.chainTo(run.from.checkpoint);
      const sources = [...job.sourcesOf(paths), ...job.sourcesOf(paths, key, earlier)];
      return { reason: `It saw ${listSome(paths, 3)}, which changed`, sources };
    }
    if (run.brief !== briefHash(job, key))
      return { reason: 'What it was told has changed', sources: [] };
    if (
      findTrespass(
        limitsOf(job.plan, job.tree.step(key).work.writes),
        pathsOf(fileChanges(job.plan.spec.project, run.changes)),
      )
    ) {
      return { reason: 'It wrote where it no longer may', sources: [] };
    }
    return { key, changes: run.changes, uncertain: inputs.uncertain };
  }

  /** The changed files in which a search that the step made now finds other lines. */
  private async changedSearches({ searches }: InputChanges): Promise<string[]> {
    if (searches.length === 0) return [];
    await this.flush();
    const { tree } = await this.job.sandbox();
    const changed = new Set<string>();
    for (const { search, paths } of searches) {
      const then = new Map(search.hits);
      const now = new Map(
        fingerprint(await searchFiles(tree, search.pattern, search.glob, this.job.signal)),
      );
      for (const path of paths) if (then.get(path) !== now.get(path)) changed.add(path);
    }
    return [...changed];
  }
}
