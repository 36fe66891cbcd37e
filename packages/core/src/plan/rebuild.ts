import type { Base } from '../content/base';
import type { Usage } from './status';

/** A reversion that waits at its gate. */
export interface PendingReversion {
  findings: string;
  /** `drift` needs no strategy actor: the same steps are rebuilt on a new base. */
  cause: 'findings' | 'drift';
  /** For a child, its parent's new content. */
  base?: Base;
}

/** Why the plan is going through its steps again, and how. */
export interface Rebuild {
  /** Whether a step is amended where it would be merged, or kept with its reads not fully known. */
  strict: boolean;
  /** Whether it follows drift, and has needed no actor so far. */
  isFreeDrift: boolean;
  /** For a child, whether a required check of a plan above it will judge the result. */
  isCheckedAbove?: boolean;
  pendingReversion: PendingReversion | null;
  /** The correction attempts that it is working in. */
  openCorrections: string[];
}

export function noRebuild(): Rebuild {
  return { strict: false, isFreeDrift: false, pendingReversion: null, openCorrections: [] };
}

/** Automatic reversions since a person last had a say, by their cause. Each has its own bound. */
export type Reversions = Record<PendingReversion['cause'], number>;

export function noReversions(): Reversions {
  return { findings: 0, drift: 0 };
}

/** A root's latest correction, so that its cost and its changes can be shown. */
export interface LastCorrection {
  /** The version that was saved before it. */
  since: string;
  /** What the tree had spent before it, and before the first correction. */
  spentBefore: Usage;
  firstRun: Usage;
}
