import { findWriteViolation, type WriteLimits } from '../base/paths';
import { listSome } from '../base/text';
import { pathsOf } from '../content/changeset';
import { fileChanges } from '../content/layout';
import type { Observation, Search } from '../content/observation';
import type { Project } from '../definitions/project';
import type { Run } from '../plan/run';
import type { StepInputs } from '../plan/step-inputs';
import { affectedPaths, type Difference } from './affected-reads';
import { areInputsSame, changedNeeds, differOnlyInNeeds } from './compare-inputs';

/** How things stand for a run that might be used again. */
export interface Present {
  /** What a run would be given now. Left out for a strategy, which a person has approved as it is. */
  inputs?: StepInputs;
  /** How the content differs from the run's base. Undefined if that base is gone. */
  differences: readonly Difference[] | undefined;
  /** Whether paths besides those may differ too. */
  mayDifferElsewhere?: boolean;
  /** Earlier steps whose work may yet change. */
  unsettledSteps?: readonly string[];
  /** Whether a command counts as having read everything. */
  strict: boolean;
  /** The plan reverted while the run was under way. */
  isSentBack?: boolean;
  /** Where the step may write now, in which project. */
  writing?: { limits: WriteLimits; project: Project };
  /** What the run's searches find now, for those that have been made again. */
  searches?: ReadonlyMap<Search, Search['hits']>;
}

export type StaleCause =
  | { kind: 'base_gone' }
  | { kind: 'reads_anything' }
  | { kind: 'reads'; paths: string[] }
  | { kind: 'needs'; step: string }
  | { kind: 'inputs' }
  | { kind: 'limits' }
  | { kind: 'sent_back' };

export interface Judgement {
  /** Why the run cannot be kept. It holds if there is no cause, and no search is open. */
  causes: StaleCause[];
  /** Searches to make again before it can be kept, each with the differing paths that it covers. */
  openSearches: { search: Search; paths: string[] }[];
  /** Files differ, and a command of the run may have read them unseen. */
  isUncertain: boolean;
}

export type JudgedRun = Pick<Run, 'reads'> & Partial<Pick<Run, 'inputs' | 'changes'>>;

function pathsWithOtherHits({ hits }: Search, now: Search['hits'], paths: string[]): string[] {
  const [before, after] = [new Map(hits), new Map(now)];
  return paths.filter((path) => before.get(path) !== after.get(path));
}

function judgeReads(reads: readonly Observation[], present: Present): Judgement {
  const { differences, mayDifferElsewhere = false, strict } = present;
  if (!differences)
    return { causes: [{ kind: 'base_gone' }], openSearches: [], isUncertain: false };

  const changed = new Set<string>();
  const openSearches: Judgement['openSearches'] = [];
  for (const seen of reads) {
    let paths = affectedPaths(seen, differences, strict);
    if (seen.kind === 'search' && paths.length > 0) {
      const hits = present.searches?.get(seen);
      if (!hits) openSearches.push({ search: seen, paths });
      paths = hits ? pathsWithOtherHits(seen, hits, paths) : [];
    }
    for (const path of paths) changed.add(path);
  }

  const ranCommand = reads.some((seen) => seen.kind === 'command');
  const readsAnything =
    (strict && ranCommand) || reads.some((seen) => seen.kind === 'reads' && !seen.globs);
  const causes: StaleCause[] = [];
  if (mayDifferElsewhere && readsAnything) causes.push({ kind: 'reads_anything' });
  if (changed.size > 0) causes.push({ kind: 'reads', paths: [...changed].sort() });
  return {
    causes,
    openSearches,
    isUncertain: ranCommand && (mayDifferElsewhere || differences.length > 0),
  };
}

function judgeInputs(
  then: Run['inputs'],
  now: StepInputs,
  unsettled: readonly string[],
): StaleCause[] {
  const need = now.earlier.find(({ key }) => unsettled.includes(key));
  if (need) return [{ kind: 'needs', step: need.key }];
  if (areInputsSame(then, now)) return [];
  const [changed] = differOnlyInNeeds(then, now) ? changedNeeds(then, now) : [];
  return [changed ? { kind: 'needs', step: changed.key } : { kind: 'inputs' }];
}

/** The one rule of reuse. The preview, the worker and child plans all ask it. */
export function judgeRun(run: JudgedRun, present: Present): Judgement {
  const { inputs, unsettledSteps = [], writing } = present;
  // A new file is kept only while no rule ignores it.
  const created = pathsOf((run.changes ?? []).filter((change) => !change.old));
  const judgement = judgeReads([...run.reads, { kind: 'ignored', paths: created }], present);
  if (run.inputs && inputs)
    judgement.causes.unshift(...judgeInputs(run.inputs, inputs, unsettledSteps));
  if (present.isSentBack) judgement.causes.unshift({ kind: 'sent_back' });
  const written = writing && pathsOf(fileChanges(writing.project, run.changes ?? []));
  if (written && findWriteViolation(writing.limits, written))
    judgement.causes.push({ kind: 'limits' });
  return judgement;
}

/** The paths that the run saw, and that are otherwise now. */
export function changedReads({ causes }: Judgement): string[] {
  return causes.flatMap((cause) => (cause.kind === 'reads' ? cause.paths : []));
}

/** A cause as a sentence. One that is `expected` has not come about yet. */
export function describeCause(cause: StaleCause, { expected = false } = {}): string {
  switch (cause.kind) {
    case 'base_gone':
      return 'The commit that it ran on is gone';
    case 'reads_anything':
      return 'Its commands may read any file';
    case 'reads':
      return `It saw ${listSome(cause.paths, 3)}, which ${expected ? 'may change' : 'changed'}`;
    case 'needs':
      return `It needs "${cause.step}", whose work ${expected ? 'may change' : 'changed'}`;
    case 'inputs':
      return 'What it was told has changed';
    case 'sent_back':
      return 'It was under way when the plan reverted';
    case 'limits':
      return 'It wrote where it no longer may';
  }
}
