import { z } from 'zod';
import type { StrategyRules, Tool } from './tool';
import { badCall, defineTool } from './tool';

export const FINISH = 'finish';

export const summary = z.string().trim().min(1).max(50_000);

const strategyEnding = z.object({
  summary: summary.describe('The approach and its main risk, in a few sentences, for the reviewer'),
});

export const finishStrategy = (rules: StrategyRules): Tool<string> =>
  defineTool({
    name: FINISH,
    description: 'End the planning, once every decision is recorded.',
    input: strategyEnding,
    async run(input) {
      const unfinished = rules.whyUnfinished();
      if (unfinished) throw badCall(unfinished);
      return { kind: 'done', ending: input.summary };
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
  run: async (input) => ({ kind: 'done', ending: input.summary }),
});
