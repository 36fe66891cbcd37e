import { copyData } from '../base/plain-data';
import type { RestorableState, VersionTrigger } from '../plan/checkpoint';
import type { TransitionBuilder } from './transition-builder';

// Saved versions of a plan, which correction, reversion and rollback all make.

export function copyRestorableState({
  goal,
  invariants,
  content,
  strategy,
  steps,
  stepActors,
}: RestorableState): RestorableState {
  return copyData({ goal, invariants, content, strategy, steps, stepActors });
}

/** Saves the plan as it stands, so that it can be read and restored later. */
export function saveVersion(transition: TransitionBuilder, trigger: VersionTrigger): string {
  const { plan, tree } = transition;
  const decisions = tree.all.map((it): [string, string | null] => [
    it.decision_id,
    it.parent_decision_id,
  ]);
  const { phase, status } = plan;
  const checks = copyData(plan.checks);
  // Those that are just becoming a step are no part of the version before it.
  const messages = copyData(plan.messages).filter(
    ({ step }) => step === null || plan.steps.some(({ key }) => key === step),
  );
  const version = {
    messages,
    ...copyRestorableState(plan),
    phase,
    state: status.state,
    checks,
    decisions,
    spec: plan.parentId ? plan.spec : undefined,
  };
  return transition.checkpoint(trigger, undefined, { version, offered: true });
}
