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

/** Work on a plan that has been applied. All but `refresh` and the preview make a new plan, and return that. */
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
  refresh: route('POST', '/plans/{plan}/refresh', 'Ask the code host about its pull requests now')
    .input(plan)
    .output(planViewSchema),
  mend: route('POST', '/plans/{plan}/mend', 'Start a round on its pull request')
    .input(
      plan.extend({
        resource: z
          .string()
          .max(100)
          .optional()
          .describe('Where it has several. Default: the first that has work'),
        only: z
          .enum(['conflict', 'ci', 'comments'])
          .optional()
          .describe('Default: a conflict if there is one, and otherwise both of the others'),
        threads: z
          .array(z.string().max(100))
          .max(500)
          .optional()
          .describe('Answer only these, also where the author has no write access'),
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
