import { count } from '../base/text';
import type { CostFigures, CostReport, PlanOutcome } from './cost-routes';

// How the dashboard and the CLI speak of a report of costs.

export const OUTCOME_LABELS: Record<PlanOutcome, string> = {
  applied: 'Applied',
  failed: 'Failed',
  cancelled: 'Cancelled',
  not_picked: 'Not picked',
  open: 'Open',
};

/** A cost that leaves calls out is never shown as if it were whole. */
export function describeCost(
  { cost_usd, unpriced_plans }: CostFigures,
  dollars: (amount: number) => string,
): string {
  if (unpriced_plans === 0) return dollars(cost_usd);
  return cost_usd === 0 ? 'Unknown' : `${dollars(cost_usd)} or more`;
}

export function describeUnpriced({ total, by_actor }: CostReport): string | undefined {
  if (total.unpriced_plans === 0) return undefined;
  const actors = by_actor.filter((it) => it.unpriced_plans > 0).map(({ actor }) => actor);
  return `${count(total.unpriced_plans, 'plan')} made calls that have no known price, so the real cost may be higher. Actors: ${actors.join(', ')}.`;
}

/** The steps that a rebuild got with no new work. */
export function countReused({ reuse }: CostFigures): { reused: number; steps: number } {
  const reused = reuse.kept + reuse.replayed + reuse.merged;
  return { reused, steps: reused + reuse.amended + reuse.fresh };
}
