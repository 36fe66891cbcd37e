import { listAsks } from '../plan/step';
import type { CommandOf } from './commands';
import { fail } from './leases';
import { setAside } from './steps';
import type { TransitionBuilder } from './transition-builder';

// A step may stop while others go on. The plan rests only when none of them can.

export function stopStep(
  transition: TransitionBuilder,
  { key, stop }: CommandOf<'step_stopped'>,
): void {
  const step = transition.step(key);
  step.stop = stop;
  if ('error' in stop) step.status = 'failed';
  else
    transition.announce('waiting', `Waiting for ${stop.wait.for}`, {
      detail: stop.wait.reason,
      step: key,
    });
}

export function setStepAside(
  transition: TransitionBuilder,
  { key, why }: CommandOf<'step_set_aside'>,
): void {
  const step = transition.step(key);
  if (!step.isAhead) transition.refuse(`The step "${key}" is not ahead of its turn.`);
  setAside(transition, step);
  transition.announce('set_aside', 'Waits for the steps before it', { step: key, detail: why });
}

/** A question comes before an error, since an errored plan could take no answer. */
export function restAfterStops(
  transition: TransitionBuilder,
  { keys }: CommandOf<'steps_stopped'>,
): void {
  const { plan } = transition;
  const stops = keys.flatMap((key) => transition.step(key).stop ?? []);
  // A reply has come since the worker looked.
  if (stops.length < keys.length) return;
  if (plan.lease.nudged) {
    transition.makeDue('processing');
    return;
  }
  const [asked] = listAsks(plan);
  const stop = asked ? { wait: asked } : (stops.find((it) => 'error' in it) ?? stops[0]);
  if (!stop) transition.refuse('No step has stopped.');
  if ('error' in stop) fail(transition, stop);
  else transition.wait('processing', stop.wait);
}
