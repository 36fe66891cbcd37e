import { landedOf, type Plan } from '../plan/plan';
import type { Result } from '../plan/status';
import type { CommandOf } from './commands';
import type { Move } from './move';

export function enterApply(move: Move): void {
  const { plan } = move;
  if (plan.parentId) {
    move.rest('queued', { for: 'parent', reason: 'It is merged once its siblings have finished.' });
    plan.phase = 'apply';
    move.wakeParent();
    return;
  }
  const { resources } = plan.spec.project;
  const receives = (name: string): boolean => Object.hasOwn(plan.checked?.shares ?? {}, name);
  plan.results = resources.map(
    ({ name }) =>
      landedOf(plan).find(({ resource }) => resource === name) ?? {
        resource: name,
        status: receives(name) ? 'pending' : 'unchanged',
      },
  );
  move.makeDue('queued', 'apply');
  if (resources.some((it) => it.apply === 'merge' && receives(it.name))) plan.turnAt ??= move.now;
}

export function recordIntent(move: Move, { intent }: CommandOf<'intent_recorded'>): void {
  move.plan.intent = intent;
}

/** The worker has made sure that nothing of the change is in the target. */
export function withdrawIntent(move: Move): void {
  move.plan.intent = null;
}

function describeLanding({ resource, commit, branch, url }: Result): string {
  return url ?? (commit ? `${commit.slice(0, 12)} on ${branch}` : resource);
}

export function land(move: Move, { result, next }: CommandOf<'landed'>): void {
  const { plan } = move;
  plan.intent = next ?? null;
  plan.results = plan.results.map((it) => (it.resource === result?.resource ? result : it));
  if (plan.results.some(({ status }) => status === 'pending')) {
    if (!result) move.refuse('A resource is still to land.');
    move.announce('landed', `Landed in ${result.resource}`, { detail: describeLanding(result) });
    return;
  }
  const unchanged = plan.checked?.files ? 'the resource takes no changes' : 'no changes';
  move.announce(
    'applied',
    `Applied: ${landedOf(plan).map(describeLanding).join(', ') || unchanged}`,
  );
  move.rest('applied');
}

/** Resources that have landed, and that the plan would now change in another way. */
export function contradictedBy(plan: Plan, shares: Record<string, string>): string[] {
  return landedOf(plan).flatMap(({ resource, hash }) =>
    shares[resource] === hash ? [] : resource,
  );
}

/** A plan below waits for a person, and the others for this branch must not wait with it. */
export function yieldTurn({ plan }: Move): void {
  plan.turnAt = null;
}
