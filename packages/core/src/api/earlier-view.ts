import { isUndoneBy } from '../lifecycle/rollback';
import type { Checkpoint, Version } from '../plan/checkpoint';
import type { Plan } from '../plan/plan';
import { childIdsOf } from '../plan/step';
import { changesView, checkView, stepView } from './plan-view';
import type { EarlierView, StepView } from './views';

/**
 * What a plan's view would have said at a checkpoint. Only a saved version holds that whole. For
 * any other checkpoint, the steps are those of the `next` version, less the work that came later.
 */
export function earlierView(
  plan: Plan,
  checkpoint: Checkpoint,
  next: Version | null | undefined,
): EarlierView {
  const { version } = checkpoint;
  if (version) {
    const then = { ...plan, checks: version.checks };
    return {
      steps: version.steps.map(stepView),
      children: childIdsOf(version),
      checks: version.checks.results.map((result) => checkView(then, result)),
      changes: changesView(then),
    };
  }
  const steps = (next ?? plan).steps.map((step): StepView => {
    if (!isUndoneBy(checkpoint, step)) return stepView(step);
    const status =
      (step.startedSeq ?? checkpoint.seq + 1) <= checkpoint.seq ? 'running' : 'pending';
    const later = { summary: null, incomplete: null, stop: null, child: null, run: null };
    return { ...stepView({ ...step, ...later, status }), is_ready: false };
  });
  const children = steps.flatMap(({ child_plan_id }) => child_plan_id ?? []);
  return { steps, children, checks: [], changes: null };
}
