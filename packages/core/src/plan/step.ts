import type { Run } from './run';
import type { PlanError, Rung, StepStatus, Wait } from './status';

export interface ChildLink {
  id: string;
  /** The digest of what it inherited. */
  inherited: string;
  /** It conflicted with a sibling, so from then on it starts once those before it are merged. */
  follows?: boolean;
  /** Its confidence, and the ids of its runs, when it was last merged. */
  confidence?: number | null;
  work?: string;
}

export type RunName = Pick<Run, 'id' | 'journal'>;

/** Why a step cannot go on, while others may. */
export type StepStop = { wait: Wait } | { error: PlanError };

export interface Step {
  key: string;
  decisionId: string;
  status: StepStatus;
  runs: number;
  /** On a pending step, an earlier run that is kept if what it saw still holds. */
  run: RunName | null;
  /** Set once `run` has ended. */
  summary: string | null;
  /** What its actor says that it could not do. */
  incomplete: string | null;
  /** Paths that it asked for and may write, besides those that the strategy gave it. */
  granted: string[];
  note: string | null;
  child: ChildLink | null;
  reuse: Rung | null;
  /** A hash of the lines that it changed. Null if it changed no file, or ran under release 0.1.0. */
  effect: string | null;
  /** The ignored files and folders that its run wrote. */
  ignored: string[];
  /** The plan reverted while its run was under way, so that run is amended and does not go on. */
  isSentBack: boolean;
  /**
   * Its run began before the steps in front of it were done, and is no part of the plan's content
   * until it is accepted in its turn. If it is pending, that run has been set aside until then.
   */
  isAhead: boolean;
  stop: StepStop | null;
  /** The journal entries at which its work entered the plan's present content, and was whole. */
  startedSeq: number | null;
  endedSeq: number | null;
}

export function newStep(key: string, decisionId: string): Step {
  return {
    key,
    decisionId,
    status: 'pending',
    runs: 0,
    run: null,
    summary: null,
    incomplete: null,
    granted: [],
    note: null,
    child: null,
    reuse: null,
    effect: null,
    ignored: [],
    isSentBack: false,
    isAhead: false,
    stop: null,
    startedSeq: null,
    endedSeq: null,
  };
}

export function isFinished(step: Step): boolean {
  return step.status === 'done' || step.status === 'kept';
}

/** It has ended ahead of its turn, and waits to be accepted. */
export function isReady({ isAhead, summary }: Step): boolean {
  return isAhead && summary !== null;
}

export function waitOfStep({ stop }: Step): Wait | null {
  return stop && 'wait' in stop ? stop.wait : null;
}

/** It has stopped, and only `resume` or a message sets it going again. */
export function isPaused(step: Step): boolean {
  return step.stop !== null && waitOfStep(step)?.hash === undefined;
}

/** The questions and approvals that steps are waiting for, in the order of the steps. */
export function listAsks({ steps }: { steps: readonly Step[] }): Wait[] {
  return steps
    .filter(({ stop }) => stop)
    .flatMap((step) => waitOfStep(step) ?? [])
    .filter(({ hash }) => hash !== undefined);
}

export function childIdsOf({ steps }: { steps: readonly Pick<Step, 'child'>[] }): string[] {
  return steps.flatMap((step) => step.child?.id ?? []);
}
