import type { Base } from '../content/base';
import type { Estimate } from './status';

/** What the strategy actor is asked to do on this pass through Strategize. */
export interface StrategyRequest {
  run: string;
  cause: 'start' | 'findings' | 'correction';
  findings: string | null;
  /** The decision that prompted it: a correction, or the record of a reversion. */
  decisionId: string | null;
  /** Where several decisions were corrected at once, the others. All are newer than that one. */
  alsoCorrected?: string[];
  /** Whether only what depends on those decisions may change. */
  scoped: boolean;
  /** Release 0.1.0 superseded all that depended on a correction. These are the decisions that it did. */
  replaced: string[];
  /** Those of them that stand again, unless the actor replaces them. */
  dependents: string[];
}

export function firstStrategyRequest(run: string): StrategyRequest {
  return {
    run,
    cause: 'start',
    findings: null,
    decisionId: null,
    scoped: false,
    replaced: [],
    dependents: [],
  };
}

export function promptingDecisionIds(request: StrategyRequest | null): string[] {
  return request?.decisionId ? [request.decisionId, ...(request.alsoCorrected ?? [])] : [];
}

export interface Strategy {
  /** Null when the strategy stands as it is. */
  request: StrategyRequest | null;
  summary: string | null;
  /** As its actor proposed it. */
  commitMessage?: string;
  /** For a child, the runs of its strategy actor, and the base on which what they saw last held. */
  reads: { runs: string[]; base: Base } | null;
  estimate: Estimate | null;
}
