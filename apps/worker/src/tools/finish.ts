import { z } from 'zod';
import type { StrategyRules, Tool } from './tool';
import { badCall, defineTool } from './tool';

export const FINISH = 'finish';

export const summary = z.string().trim().min(1).max(50_000);

/** What an actor says as it ends a strategy or a step. */
export interface Finish {
  summary: string;
  incomplete?: string;
  commitMessage?: string;
}

/** Small models fill in every field, also to say that there is nothing to say. */
const NOTHING = /^(|none|nothing|no|false|null|n\/a|-)\.?$/i;

const remark = z.string().trim().max(10_000).optional();

function unlessNothing(text: string | undefined): string | undefined {
  return NOTHING.test(text ?? '') ? undefined : text;
}

const strategyEnding = z.object({
  summary: summary.describe('The approach and its main risk, briefly'),
  commit_message: remark.describe('For all of the work, in the style of the recent commits'),
});

export const finishStrategy = (rules: StrategyRules): Tool<Finish> =>
  defineTool({
    name: FINISH,
    description: 'End the planning.',
    input: strategyEnding,
    async run({ summary, commit_message }) {
      const unfinished = rules.whyUnfinished();
      if (unfinished) throw badCall(unfinished);
      return { kind: 'done', ending: { summary, commitMessage: unlessNothing(commit_message) } };
    },
  });

export const finishStep: Tool<Finish> = defineTool({
  name: FINISH,
  description: 'End the step.',
  input: z.object({
    summary: summary.describe(
      'What changed, as a commit subject. Below it, any names that later steps need. In a read-only plan, the full report',
    ),
    incomplete: remark.describe(
      'Only if part of the step is not done or could not be tried: what, and why',
    ),
  }),
  run: async ({ summary, incomplete }) => ({
    kind: 'done',
    ending: { summary, incomplete: unlessNothing(incomplete) },
  }),
});
