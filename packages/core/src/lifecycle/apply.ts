import { SYSTEM } from '../base/person';
import { landedResults } from '../plan/landing';
import type { Plan } from '../plan/plan';
import type { Result } from '../plan/status';
import type { CommandOf } from './commands';
import { passOverVariants } from './control';
import type { TransitionBuilder } from './transition-builder';

export function enterApply(transition: TransitionBuilder): void {
  const { plan } = transition;
  if (plan.parentId) {
    transition.wait('queued', {
      for: 'parent',
      reason: 'It is merged once its siblings have finished.',
    });
    plan.phase = 'apply';
    transition.wakeParent();
    return;
  }
  const { resources } = plan.spec.project;
  const receives = (name: string): boolean =>
    Object.hasOwn(plan.checks.checked?.shares ?? {}, name);
  plan.landing.results = resources.map(
    ({ name }) =>
      landedResults(plan).find(({ resource }) => resource === name) ?? {
        resource: name,
        status: receives(name) ? 'pending' : 'unchanged',
      },
  );
  transition.makeDue('queued', 'apply');
  if (resources.some((it) => it.apply === 'merge' && receives(it.name)))
    plan.lease.turnAt ??= transition.now;
}

export function recordIntent(
  transition: TransitionBuilder,
  { intent }: CommandOf<'intent_recorded'>,
): void {
  const { plan } = transition;
  for (const id of plan.links.variants) transition.send(id, { type: 'give_way' }, true);
  plan.landing.intent = intent;
}

/** The worker has made sure that nothing of the change is in the target. */
export function withdrawIntent(transition: TransitionBuilder): void {
  transition.plan.landing.intent = null;
}

function describeLanding({ resource, commit, branch, url }: Result): string {
  return url ?? (commit ? `${commit.slice(0, 12)} on ${branch}` : resource);
}

export function land(transition: TransitionBuilder, { result, next }: CommandOf<'landed'>): void {
  const { plan } = transition;
  // A change that has landed must be recorded, and its intent has kept the variants out.
  passOverVariants(transition, SYSTEM, result === undefined);
  plan.landing.intent = next ?? null;
  plan.landing.results = plan.landing.results.map((it) =>
    it.resource === result?.resource ? result : it,
  );
  if (plan.landing.results.some(({ status }) => status === 'pending')) {
    if (!result) transition.refuse('A resource is still to land.');
    transition.announce('landed', `Landed in ${result.resource}`, {
      detail: describeLanding(result),
    });
    return;
  }
  const unchanged = plan.checks.checked?.files ? 'the resource takes no changes' : 'no changes';
  transition.announce(
    'applied',
    `Applied: ${landedResults(plan).map(describeLanding).join(', ') || unchanged}`,
  );
  transition.end('applied');
}

/** Resources that have landed, and that the plan would now change in another way. */
export function contradictedBy(plan: Plan, shares: Record<string, string>): string[] {
  return landedResults(plan).flatMap(({ resource, hash }) =>
    shares[resource] === hash ? [] : resource,
  );
}

/** A plan below waits for a person, and the others for this branch must not wait with it. */
export function yieldTurn({ plan }: TransitionBuilder): void {
  plan.lease.turnAt = null;
}
