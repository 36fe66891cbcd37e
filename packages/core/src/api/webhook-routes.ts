import { oc } from '@orpc/contract';
import { z } from 'zod';
import { cursor } from './route-parts';
import { WEBHOOK_EVENTS, WEBHOOK_FORMATS } from './webhook-events';

const address = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address' })
  .max(2000)
  .refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), 'must not hold a user name or password');

const fields = {
  url: address,
  format: z.enum(WEBHOOK_FORMATS),
  events: z.array(z.enum(WEBHOOK_EVENTS)).max(100).describe('Empty for all'),
  projects: z.array(z.string().max(200)).max(200).describe('Empty for all'),
  enabled: z.boolean(),
};

const attemptSchema = z.object({
  at: z.string(),
  status: z.int().nullable().describe('Null when there was no response'),
  detail: z.string().describe('The start of the response, or what went wrong'),
  duration_ms: z.int(),
});
export type DeliveryAttempt = z.infer<typeof attemptSchema>;

const deliveryViewSchema = z.object({
  delivery_id: z.string().describe('Sent as webhook-id, the same on every attempt'),
  event: z.string(),
  summary: z.string(),
  status: z.enum(['pending', 'delivered', 'failed']),
  attempts: z.array(attemptSchema),
  next_attempt_at: z.string().nullable(),
  created_at: z.string(),
});
export type DeliveryView = z.infer<typeof deliveryViewSchema>;

const webhookViewSchema = z.object({
  name: z.string(),
  ...fields,
  url: z.string(),
  version: z.int(),
  created_at: z.string(),
  last_delivery: deliveryViewSchema.nullable(),
});
export type WebhookView = z.infer<typeof webhookViewSchema>;

const withSecret = webhookViewSchema.extend({ secret: z.string().describe('Shown only now') });
const named = z.object({
  name: z.string().regex(/^[a-z0-9][\w.-]{0,63}$/i, 'must be a short name such as "team-chat"'),
});
const optional = z.object(fields).partial().shape;

const route = (method: 'GET' | 'POST' | 'PATCH' | 'DELETE', path: string, summary: string) =>
  oc.route({ method, path: `/webhooks${path}`, summary, tags: ['webhooks'] });

export const webhookRoutes = {
  list: route('GET', '', 'List webhooks').output(
    z.object({ webhooks: z.array(webhookViewSchema) }),
  ),
  create: route('POST', '', 'Add a webhook')
    .input(named.extend({ ...optional, url: address }))
    .output(withSecret),
  update: route('PATCH', '/{name}', 'Change a webhook')
    .input(
      named.extend({
        ...optional,
        version: z.int().optional().describe('Refuse if it has changed since this version'),
      }),
    )
    .output(webhookViewSchema),
  remove: route('DELETE', '/{name}', 'Delete a webhook and its log').input(named).output(named),
  rotate: route('POST', '/{name}/rotate', 'Replace the signing secret')
    .input(named)
    .output(withSecret),
  ping: route('POST', '/{name}/ping', 'Send a test event').input(named).output(deliveryViewSchema),
  deliveries: route('GET', '/{name}/deliveries', 'The delivery log, newest first')
    .input(
      named.extend({
        cursor,
        limit: z.int().min(1).max(200).default(30),
      }),
    )
    .output(
      z.object({ deliveries: z.array(deliveryViewSchema), next_cursor: z.string().nullable() }),
    ),
  redeliver: route('POST', '/{name}/deliveries/{delivery}/redeliver', 'Send a delivery again now')
    .input(
      named.extend({ delivery: z.string().max(100).describe('Its id, or a unique end of it') }),
    )
    .output(deliveryViewSchema),
};
