import { z } from 'zod';

export const liveOutputSchema = z.object({
  plan_id: z.string(),
  step: z.string().nullable(),
  stream: z.string().describe('Another for each command or reply'),
  kind: z.enum(['reply', 'command', 'setup']),
  title: z.string().describe('The command, or the call under way'),
  text: z.string().describe('The end of what it has printed'),
  offset: z.int().describe('How many characters came before `text`'),
});
export type LiveOutput = z.infer<typeof liveOutputSchema>;
