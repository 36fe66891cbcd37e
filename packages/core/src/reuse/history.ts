import type { DecisionTree } from '../decisions/tree';
import type { Plan } from '../plan/plan';
import type { Run, RunResult } from '../plan/run';
import type { Step } from '../plan/step';

/** A plan with what its runs recorded, and the same for its children. */
export interface PlanHistory {
  plan: Plan;
  tree: DecisionTree;
  runs: ReadonlyMap<string, Run>;
  /** For a child, what its strategy actor saw and cost. */
  strategyRuns: readonly RunResult[];
  children: ReadonlyMap<string, PlanHistory>;
}

export function findChild(history: PlanHistory, step: Step): PlanHistory | undefined {
  return step.child ? history.children.get(step.child.id) : undefined;
}

/** A step's run or, for a child plan, the runs of its strategy and of all the steps in it. */
export function collectRuns(history: PlanHistory, step: Step): RunResult[] {
  const child = findChild(history, step);
  if (child)
    return [...child.strategyRuns, ...child.plan.steps.flatMap((it) => collectRuns(child, it))];
  const run = history.runs.get(step.run?.id ?? '');
  return run ? [run] : [];
}

/** What a step's work was given, in the form that it was recorded. */
export function recordedInputs(step: Step, run?: Run): Run['inputs'] | undefined {
  return step.child ? { kind: 'digest', hash: step.child.inherited } : run?.inputs;
}
