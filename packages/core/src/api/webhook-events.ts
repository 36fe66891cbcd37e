import { clip } from '../base/text';
import type { Outcome } from '../lifecycle/transition-builder';
import type { Plan } from '../plan/plan';
import { waitOfStep } from '../plan/step';

export const WEBHOOK_EVENTS = [
  'plan.started',
  'plan.waiting',
  'plan.approved',
  'plan.changes_requested',
  'plan.corrected',
  'plan.message_sent',
  'plan.edited',
  'plan.check_waived',
  'plan.applied',
  'plan.errored',
  'plan.cancelled',
  'pull_request.failed',
  'pull_request.reviewed',
  'pull_request.needs_person',
  'pull_request.merged',
  'pull_request.closed',
  'comment.added',
  'review.requested',
  'freeze.started',
  'freeze.lifted',
] as const;
export const WEBHOOK_FORMATS = ['json', 'slack'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** In the shape that Standard Webhooks recommends. */
export interface WebhookEvent {
  type: (typeof WEBHOOK_EVENTS)[number] | 'ping';
  timestamp: string;
  data: {
    summary: string;
    detail: string | null;
    by: string | null;
    plan: ReturnType<typeof planFacts> | null;
    thread_id?: string;
  };
}

const DETAIL_CHARACTERS = 2000;

function planFacts({ id, rootId, spec, phase, status, landing }: Plan) {
  const { state, waiting } = status;
  return {
    plan_id: id,
    root_plan_id: rootId,
    title: spec.title,
    project: spec.project.name,
    phase,
    state,
    waiting: waiting && { for: waiting.for, gate: waiting.gate, hash: waiting.hash },
    results: landing.results,
  };
}

export function webhookEvent(
  type: WebhookEvent['type'],
  at: number,
  facts: { summary: string; detail?: string; by?: string; plan?: Plan; thread_id?: string },
): WebhookEvent {
  const { detail, by = null, plan, ...rest } = facts;
  return {
    type,
    timestamp: new Date(at).toISOString(),
    data: {
      ...rest,
      detail: detail ? clip(detail, DETAIL_CHARACTERS) : null,
      by,
      plan: plan ? planFacts(plan) : null,
    },
  };
}

const FROM_JOURNAL: Record<string, WebhookEvent['type']> = {
  created: 'plan.started',
  gate_opened: 'plan.waiting',
  waiting: 'plan.waiting',
  approved: 'plan.approved',
  rejected: 'plan.changes_requested',
  changes_requested: 'plan.changes_requested',
  corrected: 'plan.corrected',
  said: 'plan.message_sent',
  edited: 'plan.edited',
  waived: 'plan.check_waived',
  applied: 'plan.applied',
  errored: 'plan.errored',
  cancelled: 'plan.cancelled',
};

/** A transition's news, once for each type. A child plan is news only when it needs a person. */
export function webhookEventsOf({ plan, journal }: Outcome): WebhookEvent[] {
  const events = journal.flatMap(({ entry, at, step: key }) => {
    const type = entry.kind === 'event' && FROM_JOURNAL[entry.type];
    if (!type || (plan.parentId && type !== 'plan.waiting')) return [];
    const { message: summary, detail, by } = entry;
    // An approval's detail is a hash, which means nothing in a chat.
    const told = type === 'plan.approved' ? undefined : detail;
    const event = webhookEvent(type, at, { summary, detail: told, by, plan });
    const [wait] = plan.steps.flatMap((step) => (step.key === key && waitOfStep(step)) || []);
    if (wait && event.data.plan)
      event.data.plan.waiting = { for: wait.for, gate: wait.gate, hash: wait.hash };
    return [event];
  });
  return [...new Map(events.map((event) => [event.type, event])).values()];
}

/** Slack reads `<…>` as a link or as a mention such as `<!channel>`. */
function escapeForSlack(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function slackMessage({ data }: WebhookEvent, url: string): object {
  const { summary, detail, by, plan } = data;
  const label = escapeForSlack(plan ? `${plan.title} (${plan.project})` : 'Coppice');
  const lines = [
    `<${url}|${label}>`,
    escapeForSlack(by ? `${by}: ${summary}` : summary),
    ...(detail?.split('\n').map((line) => `> ${escapeForSlack(line)}`) ?? []),
  ];
  // Servers that take Slack's format, such as Mattermost, also act on a bare @channel.
  const text = lines.join('\n').replace(/@(?=(channel|here|everyone|all)\b)/gi, '@\u200b');
  return { text, unfurl_links: false, unfurl_media: false };
}

/** The bytes that are signed and sent. `origin` is the dashboard's address. */
export function webhookBody(event: WebhookEvent, format: WebhookFormat, origin: string): string {
  const { plan, thread_id } = event.data;
  const url = plan ? origin + threadPath(plan.plan_id, thread_id) : origin;
  return JSON.stringify(
    format === 'slack' ? slackMessage(event, url) : { ...event, data: { ...event.data, url } },
  );
}

export function threadPath(planId: string, threadId?: string | null): string {
  return `/plans/${planId}${threadId ? `?tab=discussion&thread=${threadId}` : ''}`;
}
