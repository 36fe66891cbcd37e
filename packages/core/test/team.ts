import { expect } from 'vitest';
import { named } from './simulation';

export type Team = ReturnType<typeof teamOf>;

/**
 * Keeps its own account of what people did to a simulated tree, from the commands alone, and holds
 * every intent that the state machine accepts against it.
 */
export function teamOf(simulation) {
  const { send, world } = simulation;
  const authors = new Set([named('author').id]);
  const objectors = new Set<string>();
  let approvals: { id: string; hash: string }[] = [];
  let newcomers = 0;

  function expectCleared({ checks: { checked }, spec }) {
    const { rules, freeze } = world.controls;
    const approvers = approvals
      .filter(
        ({ id, hash }) =>
          hash === checked.hash && (rules?.allow_author !== false || !authors.has(id)),
      )
      .map(({ id }) => id);
    const required = Math.max(
      rules?.required ?? 0,
      spec.profile.name.endsWith('full-auto') ? 0 : 1,
    );
    expect(new Set(approvers).size).toBeGreaterThanOrEqual(required);
    expect([freeze, ...objectors]).toEqual([null]);
  }

  simulation.send = (command, planId) => {
    const before = simulation.plan(planId);
    const refusal = send(command, planId);
    if (refusal) return refusal;
    const { type, by: { id } = {}, reason, of } = command;
    const isAtApply = !before.parentId && before.status.waiting?.gate === 'apply';
    if (
      ['correct', 'rollback', 'answer', 'reject'].includes(type) ||
      (type === 'revert' && reason)
    ) {
      authors.add(id);
    }
    if (type === 'request_changes' || (type === 'reject' && isAtApply)) {
      objectors.add(id);
      approvals = approvals.filter((it) => it.id !== id);
    }
    if (type === 'approve' && isAtApply) approvals.push({ id, hash: before.status.waiting.hash });
    if (type === 'withdraw' || (type === 'approve' && isAtApply)) objectors.delete(of ?? id);
    if (type === 'intent_recorded' && !before.landing.intent) expectCleared(before);
    return undefined;
  };
  return { newcomer: () => named(`newcomer-${++newcomers}`) };
}
