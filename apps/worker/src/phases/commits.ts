import type { Change, TextSource } from '@coppice/core/content';
import { changesTo, combine, sameVersion } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import {
  commitMessageOf,
  commitMessageOfStep,
  landsStepByStep,
  netChanges,
  withTrailers,
} from '@coppice/core/plan';
import { loadTexts } from '@coppice/db';
import type { PlannedCommit } from '../resources/resource';
import type { Job } from './job';

/** Whether a state of a file shows no line that is neither in the base nor in the approved file. */
function isOnTheWay({ new: version }: Change, approved: Change, read: TextSource): boolean {
  if (sameVersion(version, approved.new)) return true;
  const [own, ...ends] = [version, approved.old, approved.new].map((it) => {
    const readable = it ? read(it) : { text: '' };
    return 'text' in readable ? readable.text.split('\n') : undefined;
  });
  const known = new Set(ends.flat());
  return own?.every((line) => line === '' || known.has(line)) ?? false;
}

/**
 * How a resource's share is cut into commits. What one step wrote and a later one took out again
 * was never approved, so a file stays out of the commits in which it has any such line.
 */
export async function planCommits(
  { plan, chain, db }: Job,
  resource: Resource,
): Promise<PlannedCommit[]> {
  const { project } = plan.spec;
  const own = chain.filter(({ planId }) => planId === plan.id);
  const changes = changesTo(project, resource, netChanges(own));
  const whole = [
    { message: withTrailers(plan, commitMessageOf(plan) ?? plan.spec.title), changes },
  ];
  if (!landsStepByStep(plan)) return whole;

  const approved = new Map(changes.map((change) => [change.path, change]));
  const committed = new Map<string, Change>();
  const commits: PlannedCommit[] = [];
  for (const step of plan.steps) {
    const through = own.slice(0, own.findLastIndex((it) => it.step === step.key) + 1);
    const news = changesTo(project, resource, netChanges(through)).flatMap((change) => {
      const final = approved.get(change.path);
      const isNew =
        !committed.has(change.path) ||
        !sameVersion(committed.get(change.path)?.new ?? null, change.new);
      return final && isNew ? [[change, final] as const] : [];
    });
    const read = await loadTexts(db, news.flat());
    const taken = news.filter(([change, final]) => isOnTheWay(change, final, read));
    for (const [change] of taken) committed.set(change.path, change);
    if (taken.length > 0)
      commits.push({
        message: withTrailers(plan, commitMessageOfStep(step)),
        changes: combine(committed.values()),
      });
  }
  const last = commits.at(-1);
  return last ? [...commits.slice(0, -1), { ...last, changes }] : whole;
}
