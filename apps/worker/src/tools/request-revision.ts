import { z } from 'zod';
import { badCall, defineTool } from './tool';

export const requestRevision = defineTool({
  name: 'request_revision',
  description: 'Send the plan back, if the step cannot be done within its decisions.',
  input: z.object({
    findings: z.string().trim().min(1).max(50_000),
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
