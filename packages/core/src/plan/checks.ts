import type { CheckResult } from './status';

/** The changeset that passed its checks. */
export interface Checked {
  hash: string;
  files: number;
  /** A hash of what each resource will receive. */
  shares: Record<string, string>;
  /** The stored content that says what its SQL did to the copies. */
  databases?: string;
  /** How many of its statements can destroy data. */
  destructive?: number;
}

export interface Checks {
  results: CheckResult[];
  /** The hash of the changeset that `results` are about. */
  forHash: string | null;
  fixRounds: number;
  checked: Checked | null;
}

export function noChecks(): Checks {
  return { results: [], forHash: null, fixRounds: 0, checked: null };
}
