import type { CheckResult } from './status';

/** The changeset that passed its checks. */
export interface Checked {
  hash: string;
  /** A file that moved counts once. */
  files: number;
  /** The changed paths that the base marks as `linguist-generated`. */
  generated?: string[];
  /** A hash of what each resource will receive. */
  shares: Record<string, string>;
  /** The stored content that says what its SQL did to the copies. */
  databases?: string;
  /** How many of its statements can destroy data. */
  destructive?: number;
  /** Made from the strategy and the steps. Release 0.1.0 kept none. */
  commitMessage?: string;
}

export interface Checks {
  results: CheckResult[];
  /** The hash of the changeset that `results` are about. */
  forHash: string | null;
  fixRounds: number;
  /** The hash of the changeset that the latest round of fixes began with. */
  hashBeforeFix?: string;
  checked: Checked | null;
}

export function noChecks(): Checks {
  return { results: [], forHash: null, fixRounds: 0, checked: null };
}

/** How failing checks fare without the plan's changes. Each is run once for a base. */
export interface BaseChecks {
  /** A hash of the base that `results` are about. */
  forBase: string | null;
  results: Omit<CheckResult, 'required'>[];
}

export function noBaseChecks(): BaseChecks {
  return { forBase: null, results: [] };
}
