import { oc } from '@orpc/contract';
import { z } from 'zod';

// What the routes of several areas have in common.

export const reason = z.string().trim().max(2000).optional().describe('Why, for the audit trail');

/** Text of one line, which is safe in a table, a header and a commit message. */
export function line(limit: number) {
  return z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(limit)
    .regex(/^[^\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]*$/u, 'must be one line of plain text');
}

export const plan = z.object({ plan: z.string().describe('A plan id, or a unique end of one') });

export const cursor = z.ulid('must be the next_cursor of an earlier page').optional();

export const done = z.object({ ok: z.literal(true) });

/** A route that is tagged with the first part of its path. */
export function route(
  method: 'GET' | 'POST' | 'PUT' | 'PATCH',
  path: `/${string}`,
  summary: string,
) {
  return oc.route({ method, path, summary, tags: [path.split('/')[1] ?? ''] });
}
