import { z } from 'zod';
import { defineTool } from './tool';

export const FINISH = 'finish';

export const summary = z.string().trim().min(1).max(50_000);

export const finishStrategy = defineTool({
  name: FINISH,
  description: 'End the planning, once every decision is recorded.',
  input: z.object({
    summary: summary.describe(
      'The approach and its main risk, in a few sentences, for the reviewer',
    ),
  }),
  async run(input, { job }) {
    await job.report({ type: 'strategy_settled', summary: input.summary });
    return { kind: 'finished', ending: input.summary };
  },
});

export const finishStep = defineTool({
  name: FINISH,
  description: 'End the step, once its work is done.',
  input: z.object({
    summary: summary.describe(
      'What now exists that later steps rely on: paths, names, signatures. In a read-only plan, the full report',
    ),
  }),
  run: async (input) => ({ kind: 'finished', ending: input.summary }),
});
