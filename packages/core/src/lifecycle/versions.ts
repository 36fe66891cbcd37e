import type { VersionTrigger } from '../plan/journal';
import type { Course } from '../plan/plan';
import type { Move } from './move';

// Saved versions of a plan, which correction, reversion and rollback all make.

export function courseOf(source: Course): Course {
  const { goal, base, head, cuts, invariants, steps } = source;
  const { assignment, strategy, survey, estimate } = source;
  const strategic = { assignment, strategy, survey, estimate };
  return structuredClone({ goal, base, head, cuts, invariants, steps, ...strategic });
}

/** Saves the plan as it stands, so that it can be read and restored later. */
export function saveVersion(move: Move, trigger: VersionTrigger): string {
  const { plan, tree } = move;
  const decisions = tree.all.map((it): [string, string | null] => [
    it.decision_id,
    it.parent_decision_id,
  ]);
  const { phase, state, checks, checked } = plan;
  const version = { ...courseOf(plan), phase, state, checks, checked, decisions };
  return move.checkpoint(trigger, undefined, { version, offered: true });
}
