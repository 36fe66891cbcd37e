import { oc } from '@orpc/contract';
import { z } from 'zod';
import { AUDIT_TOPICS, auditEntrySchema } from './audit/event';
import { AUDIT_FORMATS } from './audit/export';
import { line } from './route-parts';

const moment = z.union([z.iso.date(), z.iso.datetime({ offset: true })], {
  error: 'must be a day such as 2026-12-24, or a time such as 2026-12-24T09:00:00Z',
});

const filterSchema = z.object({
  project: line(200).optional(),
  plan: line(200).optional().describe('This plan, and the others of its tree'),
  user: line(254).optional().describe('The email address of whoever acted'),
  event: line(100)
    .refine(
      (event) => AUDIT_TOPICS.some((topic) => event === topic || event.startsWith(`${topic}.`)),
      `must be an event such as plan.approved, or one of: ${AUDIT_TOPICS.join(', ')}`,
    )
    .optional(),
  search: line(200).optional().describe('Part of a summary, subject, reason or name'),
  since: moment.optional().describe('A day is taken in UTC'),
  until: moment.optional().describe('A day is included whole'),
});
export type AuditFilter = z.infer<typeof filterSchema>;

export const auditRoutes = oc.tag('audit').router({
  list: oc
    .route({ method: 'GET', path: '/audit', summary: 'Audit entries, newest first' })
    .input(
      filterSchema.extend({
        cursor: z
          .string()
          .regex(/^\d{1,9}$/, 'must be the next_cursor of an earlier page')
          .optional(),
        limit: z.int().min(1).max(1000).default(50),
      }),
    )
    .output(z.object({ entries: z.array(auditEntrySchema), next_cursor: z.string().nullable() })),
  people: oc
    .route({
      method: 'GET',
      path: '/audit/people',
      summary: 'Everyone who has an entry, removed people too',
    })
    .output(z.object({ emails: z.array(z.string()) })),
  export: oc
    .route({
      method: 'GET',
      path: '/audit/export',
      summary: 'Every matching entry as a file, oldest first',
      outputStructure: 'detailed',
    })
    .input(filterSchema.extend({ format: z.enum(AUDIT_FORMATS).default('jsonl') }))
    .output(
      z.object({
        headers: z.record(z.string(), z.unknown()),
        body: z.unknown().describe('JSON Lines or CSV'),
      }),
    ),
});
