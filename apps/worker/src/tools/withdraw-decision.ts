import { z } from 'zod';
import { defineTool } from './tool';

export const withdrawDecision = defineTool({
  name: 'withdraw_decision',
  description: 'In a revision: remove a decision, all below it, and their changes.',
  input: z.object({ key: z.string() }),
  run: async ({ key }) => ({ kind: 'withdrawal', key, output: `Withdrew "${key}".` }),
});
