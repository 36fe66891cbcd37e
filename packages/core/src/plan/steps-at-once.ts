import { reachable } from '../base/graph';
import { mayOverlap } from '../base/paths';
import { databasesOf } from '../content/layout';
import type { Decision, StepDecision } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';
import { isCommand, isResumable } from '../decisions/work';
import type { Plan } from './plan';
import { writesOfStep } from './plan';
import type { Step } from './step';
import { isFinished } from './step';

// Which steps may start before those in front of them are done. A wrong guess costs time or a model
// call, and never changes the result, since each such run is judged in its turn.

/** How far past the first unfinished step to look, so that a long plan costs no more than a short one. */
const LOOKAHEAD = 64;
const ANYTHING = ['**'];

/** No step runs beside one of these, or passes it. */
function runsAlone({ spec }: Plan, { work, decision_type: type }: StepDecision): boolean {
  if (type === 'validation_response' || type === 'user_intervention') return true;
  if (isCommand(work)) return work.database !== undefined;
  const mayRunSql =
    !spec.readOnly && databasesOf(spec.project).some(({ apply }) => apply !== 'none');
  return mayRunSql || !isResumable(work);
}

function declaredReads({ work }: StepDecision): string[] {
  if (isCommand(work)) return work.reads ?? ANYTHING;
  return 'reads' in work ? (work.reads ?? []).map(withoutLines) : [];
}

/** An entry of a step's `reads` may end in `:FROM-TO`. */
export function withoutLines(name: string): string {
  return name.replace(/:\d+-\d+$/, '');
}

function declaredWrites(plan: Plan, step: StepDecision): string[] {
  return plan.spec.readOnly ? [] : (writesOfStep(plan, step) ?? ANYTHING);
}

function buildsOn(tree: DecisionTree, step: Decision, keys: ReadonlySet<string>): boolean {
  const sources = reachable([step], (it) => [...tree.ancestors(it), ...tree.needsOf(it)]);
  return [...sources].some((it) => it !== step && keys.has(it.key));
}

/** The steps after the first unfinished one that have nothing to do with any unfinished step before them. */
export function* stepsThatMayGoAhead(plan: Plan, tree: DecisionTree): Generator<Step> {
  const before = new Set<string>();
  const written = new Set<string>();
  for (const step of plan.steps.filter((it) => !isFinished(it)).slice(0, LOOKAHEAD)) {
    const decision = tree.step(step.key);
    if (runsAlone(plan, decision)) return;
    const writes = declaredWrites(plan, decision);
    const isInTheWay = (glob: string): boolean => [...written].some((it) => mayOverlap(it, glob));
    const isFree =
      before.size > 0 &&
      step.status === 'pending' &&
      !step.isAhead &&
      ![...declaredReads(decision), ...writes].some(isInTheWay) &&
      !buildsOn(tree, decision, before);
    if (isFree) yield step;
    before.add(step.key);
    for (const glob of writes) written.add(glob);
  }
}

/** What the unfinished steps before a step may yet write. */
export function writesBefore(plan: Plan, tree: DecisionTree, key: string): string[] {
  const before = plan.steps.slice(
    0,
    plan.steps.findIndex((step) => step.key === key),
  );
  return before
    .filter((step) => !isFinished(step))
    .flatMap((step) => declaredWrites(plan, tree.step(step.key)));
}
