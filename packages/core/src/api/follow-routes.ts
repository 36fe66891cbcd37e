import { z } from 'zod';
import { plan, route } from './route-parts';
import { attachmentsSchema } from './steering-routes';
import { planViewSchema } from './views';

const undo = plan.extend({
  steps: z
    .array(z.string().max(500))
    .max(500)
    .default([])
    .describe('Their keys. Default: the whole plan'),
});

const undoPreviewSchema = z.object({
  steps: z
    .array(z.string())
    .describe('The steps that are taken back, with those that depend on them'),
  files: z.array(z.string()).describe('The files that they changed'),
  sql: z
    .array(z.object({ resource: z.string(), sql: z.string() }))
    .describe('What they ran on a database, which cannot be undone'),
  asks_for_sql: z.boolean().describe('Its actor will be asked for SQL that takes that back'),
});
export type UndoPreview = z.infer<typeof undoPreviewSchema>;

/** Work on a plan that has been applied. Each makes a new plan, and returns that. */
export const followRoutes = {
  follow: route(
    'POST',
    '/plans/{plan}/follow',
    'Start a plan that knows what this one decided and did',
  )
    .input(
      plan.extend({
        intent: z.string().trim().min(1, 'must not be empty').max(100_000),
        attachments: attachmentsSchema,
      }),
    )
    .output(planViewSchema),
  previewUndo: route(
    'POST',
    '/plans/{plan}/undo/preview',
    'What an undo would take back, and what it cannot',
  )
    .input(undo)
    .output(undoPreviewSchema),
  undo: route(
    'POST',
    '/plans/{plan}/undo',
    'Start a plan that takes back this one, or some of its steps',
  )
    .input(undo)
    .output(planViewSchema),
};
