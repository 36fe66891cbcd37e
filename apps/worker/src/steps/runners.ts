import type { ChildInputs, StepInputs } from '@coppice/core/plan';
import { commandRunner } from './command';
import { instructionsRunner } from './instructions';
import { patchRunner } from './patch';
import type { StepRunner } from './step-runner';

/** A child plan has no runner, since it is a plan: Execute only starts it and merges it. */
export type RunnableInputs = Exclude<StepInputs, ChildInputs>;

const RUNNERS: {
  [Kind in RunnableInputs['kind']]: StepRunner<Extract<StepInputs, { kind: Kind }>>;
} = {
  instructions: instructionsRunner,
  command: commandRunner,
  patch: patchRunner,
};

export function runnerFor({ kind }: RunnableInputs): StepRunner<RunnableInputs> {
  return RUNNERS[kind];
}
