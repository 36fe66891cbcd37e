import { between, changesTo, pathsOf } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import type { Checkpoint, Plan } from '@coppice/core/plan';
import { commitMessageOf, commitMessageOfStep, netChanges, withTrailers } from '@coppice/core/plan';
import type { PlannedCommit } from '../resources/resource';

/**
 * How a resource's share is cut into commits. With one for each step, a file that is not among the
 * approved changes is in none of them, though one step made it and a later one removed it.
 */
export function planCommits(
  plan: Plan,
  chain: readonly Checkpoint[],
  resource: Resource,
): PlannedCommit[] {
  const { project } = plan.spec;
  const own = chain.filter(({ planId }) => planId === plan.id);
  const changes = changesTo(project, resource, netChanges(own));
  const whole = [
    { message: withTrailers(plan, commitMessageOf(plan) ?? plan.spec.title), changes },
  ];
  if (project.commit?.per !== 'step') return whole;

  const approved = new Set(pathsOf(changes));
  const commits: PlannedCommit[] = [];
  for (const step of plan.steps) {
    const through = own.slice(0, own.findLastIndex((it) => it.step === step.key) + 1);
    const soFar = changesTo(project, resource, netChanges(through)).filter(({ path }) =>
      approved.has(path),
    );
    const isEmpty =
      through.length === 0 || between(commits.at(-1)?.changes ?? [], soFar).length === 0;
    if (!isEmpty)
      commits.push({ message: withTrailers(plan, commitMessageOfStep(step)), changes: soFar });
  }
  const [last, isAlone] = [commits.at(-1), commits.length === 1];
  return last && !isAlone ? [...commits.slice(0, -1), { ...last, changes }] : whole;
}
