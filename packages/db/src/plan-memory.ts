import type { Decision, Outcome, PlanSpec, Step } from '@coppice/core';
import { isSameData } from '@coppice/core';
import { storable } from './columns';

// A transition needs a plan's spec, its steps and its decisions in force, which grow with the plan. So a
// process keeps those of the plans that it has lately changed, and reads them only if they are stale.

export interface PlanParts {
  /**
   * Every transition stores a new one with the plan. While the plan has this one, nobody else has
   * changed these parts, and the transaction that made them was committed.
   */
  stamp: string | null;
  spec: PlanSpec;
  steps: Step[];
  inForce: Decision[];
}

const PLANS_KEPT = 32;
const memory = new Map<string, PlanParts>();

export function recallParts(planId: string): PlanParts | undefined {
  return memory.get(planId);
}

export function rememberParts(planId: string, parts: PlanParts): void {
  memory.delete(planId);
  memory.set(planId, parts);
  const [oldest] = memory.keys();
  if (oldest && memory.size > PLANS_KEPT) memory.delete(oldest);
}

/** The parts as an outcome leaves them in the database. One that is unchanged stays the same object. */
export function partsAfter(
  { plan, decisions }: Outcome,
  stamp: string,
  before?: PlanParts,
): PlanParts {
  const steps = plan.steps.map((step, position) => {
    const earlier = before?.steps[position];
    return earlier && isSameData(earlier, step) ? earlier : storable(step);
  });
  const spec = plan.spec === before?.spec ? plan.spec : storable(plan.spec);
  if (decisions.length === 0) return { stamp, spec, steps, inForce: before?.inForce ?? [] };
  const all = [...(before?.inForce ?? []), ...storable(decisions)];
  const inForce = [...new Map(all.map((it) => [it.decision_id, it])).values()]
    .filter((it) => it.superseded_by === null)
    .sort((a, b) => a.sequence_number - b.sequence_number);
  return { stamp, spec, steps, inForce };
}
