import { hashOf } from '../base/hash';
import type { Run } from '../plan/run';
import type { EarlierStep, StepInputs } from '../plan/step-inputs';
import { asHeard } from '../plan/step-inputs';
import { firstReleaseDigest } from './first-release';

// Which of a step's inputs count, and how two sets of them differ.

/** A step depends on the changes of those that it needs, and on a summary only where there are none. */
export function resultOfEarlier(
  { kind }: StepInputs,
  { effect, summary, ignoredBy }: EarlierStep,
): string {
  // An actor's calls are replayed to find out what it makes of ignored files. A command is not told a summary.
  return hashOf(kind === 'command' ? [effect, ignoredBy] : (effect ?? [summary]));
}

/** A hash of all that counts. It is stored for a child plan, so a change here makes each look stale once. */
export function digestInputs(inputs: StepInputs): string {
  return hashOf({
    ...inputs,
    shown: undefined,
    follows: 'follows' in inputs ? inputs.follows.map(asHeard) : undefined,
    earlier: inputs.earlier.map((it) => [it.key, resultOfEarlier(inputs, it)]),
  });
}

export function areInputsSame(then: Run['inputs'], now: StepInputs): boolean {
  if (then.kind !== 'digest') return digestInputs(then) === digestInputs(now);
  // A step gets an effect only by new work, which a run of release 0.1.0 cannot have seen.
  const isAsReleased = now.earlier.every(
    ({ effect, ignoredBy }) => effect === null && ignoredBy === null,
  );
  return (
    then.hash === digestInputs(now) ||
    (isAsReleased && now.kind !== 'patch' && then.hash === firstReleaseDigest(now))
  );
}

/** The needed steps that have done other work than a run was told of. */
export function changedNeeds(then: Run['inputs'], now: StepInputs): EarlierStep[] {
  if (then.kind === 'digest') return now.earlier.filter(({ effect }) => effect !== null);
  const before = new Map(then.earlier.map((it) => [it.key, resultOfEarlier(now, it)]));
  return now.earlier.filter((it) => before.get(it.key) !== resultOfEarlier(now, it));
}

/** Whether nothing differs but what the needed steps did. */
export function differOnlyInNeeds(then: Run['inputs'], now: StepInputs): boolean {
  return (
    then.kind !== 'digest' &&
    then.kind !== 'patch' &&
    digestInputs({ ...then, earlier: now.earlier }) === digestInputs(now)
  );
}
