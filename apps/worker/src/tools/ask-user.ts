import { z } from 'zod';
import { defineTool } from './tool';

export const askUser = defineTool({
  name: 'ask_user',
  description:
    'Ask a person what the repository cannot tell you, if a wrong guess would be costly.',
  input: z.object({
    question: z.string().trim().min(1).max(10_000),
    options: z.array(z.string().min(1)).max(20).optional(),
  }),
  mayWait: () => true,
  async run({ question, options }, { inbox, hash }) {
    const answer = inbox.replyTo(hash);
    if (!answer?.text)
      return { kind: 'waiting', wait: { for: 'answer', hash, reason: question, options } };
    // A terminal numbers the options.
    const isNumber = /^\d+$/.test(answer.text) && !options?.includes(answer.text);
    const chosen = (isNumber && options?.[Number(answer.text) - 1]) || answer.text;
    const draft = {
      key: `answer-${answer.number}`,
      type: 'user_intervention' as const,
      question,
      chosen,
      alternatives: options?.filter((option) => option !== chosen),
      confidence: 1,
      rationale: `Answered by ${answer.by.name}`,
    };
    return {
      kind: 'decision',
      draft,
      output: `The answer: ${chosen === answer.text ? chosen : `${answer.text}, which is the option "${chosen}"`}`,
    };
  },
});
