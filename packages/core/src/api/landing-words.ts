import { findResourceTraits } from '../definitions/resource';
import type { DatabaseReview, PlanView } from './views';

// How the dashboard and the CLI speak of where a plan lands.

type Target = PlanView['resources'][number];

/** What Apply does to a resource, to follow "Approving". */
export function effectOn(target: Target): string {
  if (target.apply === 'none') return `lands nothing in ${target.name} ("apply: none")`;
  // A newer server may name a type that this client does not know.
  return findResourceTraits(target.type)?.describeLanding(target) ?? `writes to ${target.name}`;
}

/** Some of its resources have landed, and the plan has stopped short of the rest. */
export function isPartlyApplied({ state, results }: Pick<PlanView, 'state' | 'results'>): boolean {
  return state !== 'applied' && results.some(({ status }) => status === 'landed');
}

export function destructiveStatements(
  databases: readonly DatabaseReview[],
): DatabaseReview['statements'] {
  return databases.flatMap(({ statements }) => statements.filter((it) => it.destructive));
}
