import { verdictOn } from '@coppice/core';
import { z } from 'zod';
import { defineTool } from './tool';

export const askUser = defineTool({
  name: 'ask_user',
  description:
    'Ask a person, and wait for the answer. Only for what the repository cannot tell you and a wrong guess would waste.',
  input: z.object({
    question: z.string().trim().min(1).max(10_000),
    options: z.array(z.string().min(1)).max(20).optional(),
  }),
  mayWait: () => true,
  async run({ question, options }, call) {
    const { job, hash } = call;
    const answer = verdictOn(job.plan, hash);
    if (!answer?.text) {
      await job.report({
        type: 'parked',
        waiting: { for: 'answer', hash, reason: question, options },
      });
      return { kind: 'reported' };
    }
    const draft = {
      key: `answer-${job.plan.verdicts.filter(({ gate }) => gate === 'question').indexOf(answer) + 1}`,
      type: 'user_intervention' as const,
      question,
      chosen: answer.text,
      alternatives: options?.filter((option) => option !== answer.text),
      confidence: 1,
      rationale: `Answered by ${answer.by.name}`,
    };
    const result = call.resultRow(`The answer: ${answer.text}`);
    await job.report({ type: 'decided', drafts: [draft], context: call.decisionContext(), result });
    return { kind: 'reported' };
  },
});
