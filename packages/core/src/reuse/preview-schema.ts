import { z } from 'zod';
import { RUNGS, usageSchema } from '../plan/status';

export const correctionPreviewSchema = z.object({
  redo: z.array(z.string()),
  recheck: z.array(z.string()),
  keep: z.array(z.string()),
  steps: z.array(
    z.object({
      key: z.string(),
      plan_id: z.string(),
      decision_id: z.string(),
      verdict: z.enum(['redo', 'recheck', 'keep']),
      reuse: z
        .enum(RUNGS)
        .nullable()
        .describe('The rung that it is expected to take. Null if it has not run'),
      reason: z.string(),
      files: z.array(z.string()),
      usage: usageSchema.describe('What its last run cost'),
    }),
  ),
  superseded: z
    .array(z.string())
    .describe('Ids of the decision, and of those that hang on it and may be replaced'),
  redo_usage: usageSchema.describe('What the steps to redo cost last time'),
  estimated_usage: usageSchema.describe(
    'A rough figure for the whole correction, from what its steps cost',
  ),
  unlisted_option: z
    .object({ chosen: z.string(), recorded: z.array(z.string()) })
    .nullable()
    .describe('Set when the choice is none of the recorded options'),
});

export type CorrectionPreview = z.infer<typeof correctionPreviewSchema>;
