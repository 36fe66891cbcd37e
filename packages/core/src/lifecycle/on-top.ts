import type { Person } from '../base/person';
import type { Draft } from '../decisions/decision';
import { noStalls } from '../plan/lease';
import { newStep } from '../plan/step';
import { ask, executeRequest, isCleared } from './gates';
import { requireOpen } from './standing';
import { voidChecks } from './steps';
import type { TransitionBuilder } from './transition-builder';

// A step that a person adds after the others. No strategy is revised for it, and nothing is rebuilt.

/** Refuses where the plan could take no further step. */
export function requireExtensible(transition: TransitionBuilder, done: string): void {
  const { plan } = transition;
  if (plan.parentId && plan.phase === 'apply')
    transition.refuse(`This child plan has finished. Turn to its root plan, ${plan.rootId}.`);
  requireOpen(transition, done);
}

/**
 * Adds the step, and sets the plan going. All other steps must be finished. `approver` is its
 * author if they may approve the execute gate, which then does not ask them again.
 */
export function addStepOnTop(
  transition: TransitionBuilder,
  draft: Draft,
  by: Person,
  approver?: Person,
): void {
  const { plan, tree } = transition;
  const { key, decision_id } = transition.record(draft, {
    origin: 'strategy',
    actor: `user:${by.name}`,
  });
  plan.steps.push(newStep(key, decision_id));
  voidChecks(transition);
  plan.stalls = noStalls();
  plan.rebuild.pendingReversion = null;
  plan.rebuild.isFreeDrift = false;
  plan.review.passed = null;
  plan.review.beforeDrift = undefined;
  plan.lease.turnAt = null;

  const request = executeRequest(tree, `${by.name} has added the step "${key}".`);
  if (approver) {
    const { gate, hash } = request;
    plan.review.verdicts.push({
      gate,
      hash,
      approved: true,
      text: null,
      by: approver,
      at: transition.now,
    });
  }
  if (isCleared(plan, request)) return transition.makeDue('queued', 'execute');
  plan.phase = 'strategize';
  ask(transition, 'complete', { ...request, detail: draft.rationale ?? undefined });
}
