import { z } from 'zod';
import { MAX_VARIANTS } from '../plan/links';
import { usageSchema } from '../plan/status';
import { plan, route } from './route-parts';
import { planViewSchema } from './views';

const options = z
  .array(z.string().trim().min(1, 'must not be empty').max(100_000))
  .max(MAX_VARIANTS)
  .default([]);

const comparedSchema = z.object({
  plan_id: z.string(),
  choices: z
    .array(z.object({ decision: z.string(), choice: z.string() }))
    .describe('What it has for each decision that was tried in the group'),
  diff: z.object({ files: z.int(), added: z.int(), removed: z.int() }),
  checks: planViewSchema.shape.checks,
  usage: usageSchema.describe(
    'What it has spent itself. The work that it shares was paid for once',
  ),
  plan: planViewSchema,
});
export type Compared = z.infer<typeof comparedSchema>;

/** Trying other answers to a decision, side by side. */
export const variantRoutes = {
  try: route(
    'POST',
    '/variants',
    'Make one variant of a plan for each option, piece of guidance or actor',
  )
    .input(
      z.object({
        decision: z.string().describe('A decision id, a unique end of one, or PLAN/KEY'),
        choose: options,
        guidance: options,
        actors: options.describe('Each does the steps that carry the decision out'),
      }),
    )
    .output(z.object({ plans: z.array(planViewSchema) })),
  compare: route('GET', '/plans/{plan}/variants', 'The plan and its variants, oldest first')
    .input(plan)
    .output(z.object({ variants: z.array(comparedSchema) })),
  pick: route('POST', '/plans/{plan}/pick', 'Cancel the other variants')
    .input(plan)
    .output(planViewSchema),
};
