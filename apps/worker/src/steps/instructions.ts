import { takesTasks } from '@coppice/core/definitions';
import type { InstructionInputs } from '@coppice/core/plan';
import { stepBrief } from '../actors/briefs/step';
import { act } from '../actors/kinds';
import { EXECUTOR } from '../actors/prompts';
import { stepTools } from '../tools/toolsets';
import type { StepRunner } from './step-runner';

/** Hands a step to a model or an outside agent. */
export const instructionsRunner: StepRunner<InstructionInputs> = {
  async run(inputs, { key, actor, limits, amendment, landedSql }, io) {
    if (!takesTasks(actor)) throw new Error(`No model can run the step "${key}".`);
    const task = {
      actor,
      limits,
      step: key,
      system: EXECUTOR,
      brief: (room: number) => stepBrief(inputs, { amendment, actor, landedSql }, io, room),
      tools: stepTools(inputs.plan, {
        isAmending: amendment !== null,
        hasSetup: io.workspace.setup !== null,
      }),
    };
    return act(task, io);
  },
};
