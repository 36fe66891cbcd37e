import { z } from 'zod';
import { usageSchema } from '../plan/status';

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
      reason: z.string(),
      files: z.array(z.string()),
      usage: usageSchema.describe('What its last run cost'),
    }),
  ),
  superseded: z.array(z.string()).describe('Ids of the decisions that would be replaced'),
  redo_usage: usageSchema,
});

export type CorrectionPreview = z.infer<typeof correctionPreviewSchema>;
