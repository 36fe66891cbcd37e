import { clip, firstLine, listSome } from '../base/text';
import type { Change } from '../content/changeset';
import { pathsOf } from '../content/changeset';
import type { Decision } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';
import { describeChoice } from '../decisions/wording';
import { ROOT_KEY } from '../definitions/names';
import type { Plan } from './plan';

const MAX_LENGTH = 6000;

/** What a follow-up's actors are told of the plan that it follows. */
export function describeEarlierPlan(
  plan: Plan,
  tree: DecisionTree,
  changeset: readonly Change[],
): string {
  const isChoice = (it: Decision): boolean =>
    it.key !== ROOT_KEY && it.decision_type !== 'invariant_enforced' && it.origin !== 'history';
  const work = plan.steps.map(
    ({ key, summary, incomplete }) =>
      `- ${key}: ${firstLine(summary ?? '', 300)}${incomplete ? ` Not done: ${firstLine(incomplete, 300)}` : ''}`,
  );
  return [
    `Its goal: ${clip(plan.goal, MAX_LENGTH / 4)}`,
    `It decided:\n${clip(tree.all.filter(isChoice).map(describeChoice).join('\n'), MAX_LENGTH / 2)}`,
    `It did:\n${clip(work.join('\n'), MAX_LENGTH / 2)}`,
    ...(changeset.length > 0 ? [`It changed: ${listSome(pathsOf(changeset), 30)}`] : []),
  ].join('\n');
}
