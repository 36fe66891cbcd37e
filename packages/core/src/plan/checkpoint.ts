import type { Base } from '../content/base';
import { type Change, combine } from '../content/changeset';
import type { Actor } from '../definitions/actor';
import type { EffectiveInvariant } from '../definitions/invariants';
import type { Checks } from './checks';
import type { UndoneRange } from './journal';
import type { Message } from './messages';
import type { PlanSpec } from './spec';
import type { Phase, State } from './status';
import type { Step } from './step';
import type { Strategy } from './strategy';

/** Where a plan's content stands in its checkpoints and its journal. */
export interface Content {
  base: Base | null;
  /** The last of its own checkpoints. */
  head: string | null;
  undone: UndoneRange[];
  /** Set once a rework has moved to today's base: where its rebuild ended, and how that differs from what had landed. */
  carried?: { rebuilt: string | null; changes: Change[] };
}

/** The part of a plan that a saved version holds and that restoring it puts back. */
export interface RestorableState {
  goal: string;
  invariants: EffectiveInvariant[];
  content: Content;
  strategy: Strategy;
  steps: Step[];
  /** The steps that another actor does than the action's, by their keys. */
  stepActors: Record<string, Actor>;
}

export interface Version extends RestorableState {
  phase: Phase;
  state: State;
  checks: Checks;
  /** Absent from a version of release 0.1.0, which took none. */
  messages?: Message[];
  /** For a child, whose spec follows what it inherits. */
  spec?: PlanSpec;
  /** The decisions in force, each with its parent. */
  decisions: [id: string, parentId: string | null][];
}

export type VersionTrigger =
  'before_correction' | 'before_reversion' | 'before_rollback' | 'before_addition';

export interface Checkpoint {
  id: string;
  planId: string;
  /** The checkpoint before it. A child's first one follows a checkpoint of its parent. */
  parentId: string | null;
  trigger: string;
  offered: boolean;
  /** Rolling back to it keeps the journal up to and including this entry. */
  seq: number;
  run: string | null;
  step: string | null;
  decisionId: string | null;
  changes: Change[];
  /** Set on a saved version of the plan, which rolling back restores. */
  version: Version | null;
  at: number;
}

export function netChanges(chain: readonly Checkpoint[]): Change[] {
  // Not by `flatMap`, which is several times slower, and this is asked at every step.
  const all: Change[] = [];
  for (const { changes } of chain) for (const change of changes) all.push(change);
  return combine(all);
}

/** The plan's content now. Only a plan that has entered Strategize has any. */
export function currentContent({ content: { base, head } }: RestorableState): Base {
  if (!base) throw new Error('The plan has no base yet.');
  return { ...base, checkpoint: head ?? base.checkpoint };
}
