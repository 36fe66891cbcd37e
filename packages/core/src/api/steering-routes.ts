import { z } from 'zod';
import { MAX_ATTACHMENTS } from './attachment-limits';
import { liveOutputSchema } from './live-view';
import { line, plan, route } from './route-parts';
import { attachmentViewSchema, planViewSchema } from './views';

export const attachmentsSchema = z
  .array(z.object({ name: line(255), content: z.base64().describe('In base64') }))
  .max(MAX_ATTACHMENTS)
  .optional()
  .describe('PNG, JPEG, GIF or WebP images, and UTF-8 text files');

const text = z.string().trim().max(20_000);

const move = (method: 'POST' | 'PUT', path: string, summary: string) =>
  route(method, `/plans/{plan}/${path}`, summary).output(planViewSchema);

/** Ways to work with a plan, short of correcting it. */
export const steeringRoutes = {
  say: move('POST', 'say', 'Steer the actor at work, or add a step to finished work').input(
    plan.extend({
      text: text.default('').describe('May be empty if it has threads'),
      step: z.string().max(500).optional().describe('The key of the step that it is for'),
      threads: z.array(z.string().max(100)).max(100).default([]).describe('Threads to pass on'),
      attachments: attachmentsSchema,
      interrupt: z.boolean().default(false).describe('Stop the call under way'),
    }),
  ),
  attachment: route(
    'GET',
    '/plans/{plan}/attachments/{hash}',
    'A file that was attached to the plan',
  )
    .input(plan.extend({ hash: z.string().max(64) }))
    .output(attachmentViewSchema.extend({ content: z.string().describe('In base64') })),
  ask: route(
    'POST',
    '/plans/{plan}/ask',
    'Ask a question, which is answered in a thread and changes nothing',
  )
    .input(
      plan.extend({
        text: z.string().trim().min(1, 'must not be empty').max(10_000),
        decision: z.string().optional().describe('A decision id, or PLAN/KEY'),
        path: z.string().max(4096).optional(),
        line: z.int().min(1).optional(),
        side: z.enum(['old', 'new']).default('new'),
        fingerprint: z.string().optional(),
        thread: z.string().max(100).optional().describe('Ask in this thread, instead of a new one'),
      }),
    )
    .output(
      z.object({
        thread_id: z.string(),
        answer: z.string().nullable().describe('Null, since it comes later, in the thread'),
      }),
    ),
  live: route(
    'GET',
    '/plans/{plan}/live',
    'What is being printed now; for a root, in its whole tree',
  )
    .input(plan)
    .output(z.object({ outputs: z.array(liveOutputSchema) })),
  setMessage: move('PUT', 'message', 'Set the commit message').input(
    plan.extend({
      text: text.min(1, 'must not be empty').nullable().describe('Null for the proposed one'),
    }),
  ),
  waive: move('POST', 'waive', 'Go on in spite of a check that fails on the base too').input(
    plan.extend({
      check: z.string().max(100_000),
      reason: z.string().trim().min(1, 'must not be empty').max(1000),
    }),
  ),
  recheck: move('POST', 'recheck', 'Run a check again, or all of them').input(
    plan.extend({ check: z.string().max(100_000).optional() }),
  ),
};
