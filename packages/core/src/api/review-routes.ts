import { oc } from '@orpc/contract';
import { z } from 'zod';
import { correctionPreviewSchema } from '../reuse/preview-schema';
import { personViewSchema } from './review-view';
import { cursor, plan } from './route-parts';
import { planViewSchema } from './views';

const MAX_COMMENT_CHARACTERS = 10_000;

const prose = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(MAX_COMMENT_CHARACTERS, `must be at most ${MAX_COMMENT_CHARACTERS} characters`);
const someone = z.string().trim().min(1).max(320).describe('An address, a handle, a name or an id');
const threadId = z.string().max(100).describe('A thread id, or a unique end of one');
const commentId = z.string().max(100).describe('A comment id, or a unique end of one');
const side = z.enum(['old', 'new']);
const deed = z.object({ by: z.string(), at: z.string() });

const commentViewSchema = z.object({
  comment_id: z.string(),
  author: personViewSchema,
  by_actor: z.boolean().describe('A model or an agent wrote it'),
  body: z.string().describe('Markdown'),
  mentions: z.array(personViewSchema.extend({ handle: z.string() })).describe('Who was notified'),
  version: z.int(),
  created_at: z.string(),
  edited_at: z.string().nullable(),
});
export type CommentView = z.infer<typeof commentViewSchema>;

const threadViewSchema = z.object({
  thread_id: z.string(),
  plan_id: z.string(),
  anchor: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('plan') }),
    z.object({ kind: z.literal('decision'), decision_id: z.string(), key: z.string() }),
    z.object({
      kind: z.literal('line'),
      path: z.string(),
      side,
      line: z.int().describe('Where it is now, or where it was if the thread is outdated'),
      excerpt: z.array(z.string()).describe('The line as it was, after those that preceded it'),
    }),
  ]),
  outdated: z.boolean().describe('Its line or decision has changed since'),
  resolved: deed.nullable(),
  sent: deed.nullable().describe('When it was last sent to the agent'),
  question: z
    .object({ state: z.enum(['pending', 'answered', 'failed']), error: z.string().nullable() })
    .nullable()
    .describe('Of the latest question that was asked in it'),
  taken_up: z
    .object({
      step: z.string(),
      summary: z.string().nullable().describe('Null until the step is done'),
    })
    .nullable()
    .describe('The step that answers it, if it was passed on in a message'),
  comments: z.array(commentViewSchema),
  url: z.string(),
});
export type ThreadView = z.infer<typeof threadViewSchema>;

export const sendSchema = plan.extend({
  threads: z.array(threadId).min(1).max(100),
  mode: z.enum(['revert', 'append']).default('revert'),
  strict: z.boolean().default(false),
});

const sendPreviewSchema = correctionPreviewSchema.extend({
  hash: z.string().describe('Of what the agent would be told'),
  corrections: z.array(
    z.object({
      key: z.string(),
      decision_id: z.string(),
      guidance: z.string(),
      threads: z.array(z.string()),
    }),
  ),
  unsendable: z.array(z.object({ thread_id: z.string(), reason: z.string() })),
});
export type SendPreview = z.infer<typeof sendPreviewSchema>;

const teamViewSchema = z.object({
  people: z
    .array(personViewSchema.extend({ handle: z.string(), may_approve: z.boolean() }))
    .describe('Everyone who may see the plan'),
  requested: z.array(personViewSchema.extend(deed.shape)).describe('Unanswered review requests'),
});
export type TeamView = z.infer<typeof teamViewSchema>;

const freezeViewSchema = z.object({ freeze: deed.extend({ reason: z.string() }).nullable() });
export type FreezeView = z.infer<typeof freezeViewSchema>;

const NOTIFICATION_KINDS = [
  'mention',
  'reply',
  'comment',
  'review_request',
  'changes_requested',
  'pull_request',
] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** What follows the name of the person behind each kind. */
export const NOTIFICATION_WORDS: Record<NotificationKind, string> = {
  mention: 'mentioned you',
  reply: 'replied',
  comment: 'commented',
  review_request: 'asked for your review',
  changes_requested: 'requested changes',
  pull_request: 'has news of a pull request',
};

const notificationViewSchema = z.object({
  notification_id: z.string(),
  kind: z.enum(NOTIFICATION_KINDS),
  by: z.string(),
  plan_id: z.string(),
  title: z.string(),
  project: z.string(),
  thread_id: z.string().nullable(),
  text: z.string().describe('The start of the comment or note. May be empty'),
  read: z.boolean(),
  created_at: z.string(),
  url: z.string(),
});
export type NotificationView = z.infer<typeof notificationViewSchema>;

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';
const route = (method: Method, path: `/${string}`, summary: string) =>
  oc.route({ method, path, summary, tags: ['review'] });
const onPlan = (method: Method, path: string, summary: string) =>
  route(method, `/plans/{plan}/${path}`, summary);

const reviews = {
  requestChanges: onPlan('POST', 'request-changes', 'Block Apply. The agent is told nothing')
    .input(plan.extend({ reason: prose }))
    .output(planViewSchema),
  withdraw: onPlan('POST', 'withdraw', 'Withdraw your request for changes')
    .input(plan)
    .output(planViewSchema),
  dismiss: onPlan('POST', 'dismiss', "Dismiss someone's request for changes")
    .input(plan.extend({ person: someone, reason: prose }))
    .output(planViewSchema),
  team: onPlan('GET', 'team', 'Whom one can mention, and who was asked for a review')
    .input(plan)
    .output(teamViewSchema),
  request: onPlan('POST', 'review-requests', 'Ask people for a review')
    .input(plan.extend({ people: z.array(someone).min(1).max(20), note: prose.optional() }))
    .output(teamViewSchema),
  unrequest: onPlan('POST', 'review-requests/remove', 'Take back a request for a review')
    .input(plan.extend({ person: someone }))
    .output(teamViewSchema),
};

const threads = {
  list: onPlan('GET', 'threads', 'The threads of a plan, oldest first; for a root, of its tree')
    .input(plan)
    .output(z.object({ threads: z.array(threadViewSchema) })),
  create: onPlan('POST', 'threads', 'Comment on the plan, a decision, or a line of the diff')
    .input(
      plan.extend({
        body: prose,
        decision: z.string().optional().describe('A decision id, or PLAN/KEY'),
        path: z.string().max(4096).optional().describe('As the diff gives it'),
        line: z.int().min(1).optional(),
        side: side.default('new'),
        fingerprint: z
          .string()
          .optional()
          .describe('From the diff: refuse if that side has changed since'),
      }),
    )
    .output(threadViewSchema),
  reply: onPlan('POST', 'threads/{thread}/comments', 'Reply in a thread')
    .input(plan.extend({ thread: threadId, body: prose }))
    .output(threadViewSchema),
  resolve: onPlan('POST', 'threads/{thread}/resolve', 'Resolve a thread, or reopen it')
    .input(plan.extend({ thread: threadId, resolved: z.boolean().default(true) }))
    .output(threadViewSchema),
  edit: onPlan('PUT', 'comments/{comment}', 'Edit your comment')
    .input(
      plan.extend({
        comment: commentId,
        body: prose,
        version: z.int().optional().describe('Refuse if it has been edited since this version'),
      }),
    )
    .output(threadViewSchema),
  remove: onPlan('DELETE', 'comments/{comment}', "Delete your comment, or as an admin anyone's")
    .input(plan.extend({ comment: commentId }))
    .output(z.object({ comment_id: z.string() })),
  previewSend: onPlan('POST', 'send/preview', 'What sending threads to the agent would do')
    .input(sendSchema)
    .output(sendPreviewSchema),
  send: onPlan('POST', 'send', 'Turn threads into one correction. Returns the root plan')
    .input(
      sendSchema.extend({
        expect: z.string().optional().describe('Refuse unless the preview still has this hash'),
      }),
    )
    .output(planViewSchema),
};

const freeze = {
  get: route('GET', '/freeze', 'Whether applies are frozen').output(freezeViewSchema),
  start: route('PUT', '/freeze', 'Freeze all applies')
    .input(z.object({ reason: prose.max(500) }))
    .output(freezeViewSchema),
  lift: route('DELETE', '/freeze', 'Lift the freeze').output(freezeViewSchema),
};

const unread = z.object({ unread: z.int() });

const notifications = {
  list: route('GET', '/notifications', 'Your notifications, newest first')
    .input(
      z.object({
        unread: z.boolean().optional().describe('Only those not yet read'),
        cursor,
        limit: z.int().min(1).max(200).default(50),
      }),
    )
    .output(
      unread.extend({
        notifications: z.array(notificationViewSchema),
        next_cursor: z.string().nullable(),
      }),
    ),
  mark: route('POST', '/notifications/read', 'Mark notifications as read, or as unread')
    .input(
      z.object({
        ids: z
          .array(z.string().max(100))
          .max(200)
          .optional()
          .describe('Ids, or unique ends of them. Default: all'),
        read: z.boolean().default(true),
      }),
    )
    .output(unread),
};

export const reviewRoutes = { reviews, threads, freeze, notifications };
