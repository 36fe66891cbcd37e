import { type PlanView, RUNGS, type Rung, type StepView } from '@coppice/core';
import { lines, type Part, section } from '../terminal/layout';
import { style } from '../terminal/style';
import { type Offer, shortId, spent } from './words';

// What becomes of work that was done before.

export const RUNG_COLOURS: Record<Rung, (text: string) => string> = {
  kept: style.green,
  replayed: style.green,
  merged: style.green,
  amended: style.yellow,
  fresh: style.red,
};

/** Such as "3 kept, 1 amended". */
export function countRungs(steps: readonly { reuse: Rung | null }[]): string[] {
  return RUNGS.flatMap((rung) => {
    const total = steps.filter(({ reuse }) => reuse === rung).length;
    return total > 0 ? `${total} ${rung}` : [];
  });
}

/** A step's status, or what became of its earlier work where that says more. */
export function describeStepState({
  status,
  reuse,
  has_earlier_work,
  note,
  is_ready,
  waiting,
}: StepView): string {
  if (is_ready) return 'ready';
  if (waiting) return 'waiting';
  if (has_earlier_work) return note ? 'to update' : 'done before';
  return status === 'done' || status === 'kept' ? (reuse ?? status) : status;
}

/** A correction that came before any step had run leaves no first run to compare with. */
function findCorrectionOfWork({ correction, steps }: PlanView): PlanView['correction'] {
  return steps.some((step) => step.reuse || step.has_earlier_work) ? correction : null;
}

export function correctionSection(plan: PlanView): Part {
  const correction = findCorrectionOfWork(plan);
  if (!correction) return false;
  const { usage, first_run_usage: first } = correction;
  const added = plan.steps.filter(({ status, reuse }) => status === 'done' && !reuse).length;
  const counts = [...countRungs(plan.steps), ...(added > 0 ? [`${added} new`] : [])];
  const cost = `${plan.changes ? 'Cost' : 'Cost so far'}: ${spent(usage) || 'no model calls'}.`;
  return section(
    'Last correction',
    lines(
      counts.length > 0 && `Steps: ${counts.join(', ')}.`,
      spent(first) ? `${cost} The first run took ${spent(first)}.` : cost,
    ),
  );
}

export function correctionDiffOffer(plan: PlanView): Offer | undefined {
  const correction = findCorrectionOfWork(plan);
  if (!correction || !plan.changes || plan.read_only) return undefined;
  const command = `plan diff ${shortId(plan.plan_id)} --since ${shortId(correction.since)}`;
  return ['Read what the correction changed', command];
}
