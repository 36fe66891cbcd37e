import { z } from 'zod';
import { badCall, defineTool } from './tool';

export const requestRevision = defineTool({
  name: 'request_revision',
  description:
    "Give up this step and send the plan back to be planned again. Use it when the step cannot be done within the strategy's choices or the paths that it may write.",
  input: z.object({
    findings: z
      .string()
      .trim()
      .min(1)
      .max(50_000)
      .describe('What you found, and what the strategy would have to change'),
  }),
  mayWait: () => true,
  async run({ findings }, { inbox, hash, step }) {
    const refusal = inbox.replyTo(hash);
    if (refusal && !refusal.approved) {
      throw badCall(
        `A reviewer declined to revise the strategy: ${refusal.text}\nGo on with the step.`,
      );
    }
    return { kind: 'needs_revision', hash, findings: `The step "${step}" reports: ${findings}` };
  },
});
