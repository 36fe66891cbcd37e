import { SYSTEM } from '../plan/person';
import { landedOf, type Step } from '../plan/plan';
import type { Move } from './move';

// Bookkeeping on a plan's list of steps, shared by the phases, reversion and rollback.

export function newStep(key: string, decisionId: string): Step {
  return {
    key,
    decisionId,
    status: 'pending',
    runs: 0,
    run: null,
    summary: null,
    note: null,
    child: null,
    startedSeq: null,
    endedSeq: null,
  };
}

export function abandonChild(move: Move, step: Step): void {
  if (step.child) move.send(step.child.id, { type: 'cancel', by: SYSTEM });
  step.child = null;
}

/** Makes a step run afresh, whatever it saw. */
export function discardRun(move: Move, step: Step, note: string | null): void {
  abandonChild(move, step);
  Object.assign(step, { ...newStep(step.key, step.decisionId), runs: step.runs, note });
}

/** A fix for failing checks was made for content that is now changing, so it goes. */
export function dropFixesFrom(move: Move, index: number, by: string): void {
  const { plan, tree } = move;
  plan.steps = plan.steps.filter((step, at) => {
    const decision = tree.find(step.key);
    const isFix = decision?.decision_type === 'validation_response' && !decision.is_correction;
    if (at < index || !isFix) return true;
    move.supersede(tree.subtree(decision), by);
    return false;
  });
}

export function voidChecks({ plan }: Move): void {
  Object.assign(plan, { checks: [], checksFor: null, checked: null, results: landedOf(plan) });
  plan.counts.fixRounds = 0;
}
