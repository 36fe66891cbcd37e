import type { PlanView, StepView, Waiting } from '@coppice/core';

/** A step that is ready, or that waits, has the status `running` too. */
export function isAtWork({ status, is_ready, waiting }: StepView): boolean {
  return status === 'running' && !is_ready && !waiting;
}

export interface StepAsk {
  step: string;
  waiting: Waiting;
}

/** The questions and gates of steps that can be replied to now. A gate of the whole plan comes before them. */
export function openAsks({ steps, waiting: own }: PlanView): StepAsk[] {
  const asks = steps.flatMap(({ key, waiting }) => (waiting?.hash ? [{ step: key, waiting }] : []));
  const isHeldUp = own?.gate && !asks.some(({ waiting }) => waiting.hash === own.hash);
  return isHeldUp ? [] : asks;
}

/** The steps that have failed or paused while the plan has not, and that a resume would set going. */
export function stoppedSteps({ steps, state, waiting }: PlanView): StepView[] {
  if (state !== 'processing') return [];
  return steps.filter(
    (step) =>
      step.error || (step.waiting?.for === 'resume' && step.waiting.reason !== waiting?.reason),
  );
}

/** The plan's error, or that of a step which has failed while others go on. */
export function findError(plan: PlanView): PlanView['error'] {
  return plan.error ?? stoppedSteps(plan).find(({ error }) => error)?.error ?? null;
}
