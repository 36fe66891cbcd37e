import { type DeliveryAttempt, webhookBody } from '@coppice/core/api';
import { messageOf } from '@coppice/core/base';
import {
  type ClaimedDelivery,
  claimDelivery,
  type Db,
  type DeliveryFate,
  findWebhooksWithWork,
  loadServerOrigin,
  openHidden,
  recordAttempt,
  type Vault,
} from '@coppice/db';
import { Webhook } from 'standardwebhooks';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const BACKOFF_MS = [5000, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR];
const TIMEOUT_MS = 10_000;
const CLAIM_SECONDS = 30;
const DETAIL_CHARACTERS = 300;

type Reply = Pick<DeliveryAttempt, 'status' | 'detail'> & { retryAfterMs?: number };

/** Only the first piece is read, so that a response without end costs nothing. */
async function startOf({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const piece = await reader?.read().catch(() => undefined);
  await reader?.cancel().catch(() => undefined);
  return new TextDecoder().decode(piece?.value).slice(0, DETAIL_CHARACTERS);
}

async function post(delivery: ClaimedDelivery, origin: string): Promise<Reply> {
  const { id, event, url, format, secret } = delivery;
  const body = webhookBody(event, format, origin);
  const now = new Date();
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: 'POST',
      body,
      signal,
      // An admin chose this address, and not wherever it points to.
      redirect: 'manual',
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Coppice',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': new Webhook(secret).sign(id, now, body),
      },
    });
    const { status, headers } = response;
    const start = await startOf(response);
    const isRedirect = status >= 300 && status < 400;
    return {
      status,
      detail: isRedirect ? 'Redirects are not followed. Give the final address.' : start,
      retryAfterMs: Number(headers.get('retry-after')) * 1000 || undefined,
    };
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const detail = signal.aborted ? `No response in ${TIMEOUT_MS / 1000} s.` : messageOf(cause);
    return { status: null, detail: detail || 'Could not connect.' };
  }
}

function fateOf(
  { event, failures }: ClaimedDelivery,
  { status, retryAfterMs = 0 }: Reply,
): DeliveryFate {
  if (status !== null && status >= 200 && status < 300) return { status: 'delivered' };
  const backoff = BACKOFF_MS[failures];
  // Someone is waiting to see how a test went, and 410 says that the receiver is gone for good.
  if (backoff === undefined || event.type === 'ping' || status === 410) return { status: 'failed' };
  return { status: 'pending', afterMs: Math.max(backoff, Math.min(retryAfterMs, HOUR)) };
}

/** Delivers webhooks: one at a time for each, so that a slow receiver delays only its own. */
export class WebhookSender {
  private readonly busy = new Set<string>();

  constructor(
    private readonly db: Db,
    private readonly vault: Vault,
  ) {}

  async sweep(): Promise<void> {
    const idle = (await findWebhooksWithWork(this.db)).filter(({ id }) => !this.busy.has(id));
    await Promise.all(idle.filter((it) => this.canOpen(it)).map((it) => this.drain(it)));
  }

  /** Without the key, deliveries wait for it or for another worker, and use up no attempt. */
  private canOpen(webhook: { id: string; name: string; secret: string }): boolean {
    try {
      openHidden(this.vault, webhook, 'secret', webhook.secret);
      return true;
    } catch {
      return false;
    }
  }

  private async drain(webhook: { id: string; name: string }): Promise<void> {
    const { db, vault } = this;
    const { id: webhookId } = webhook;
    this.busy.add(webhookId);
    try {
      const origin = (await loadServerOrigin(db)) ?? '';
      for (;;) {
        const delivery = await claimDelivery(db, webhookId, CLAIM_SECONDS);
        if (!delivery) return;
        const started = new Date();
        const url = openHidden(vault, webhook, 'url', delivery.url);
        const secret = openHidden(vault, webhook, 'secret', delivery.secret);
        const reply = await post({ ...delivery, url, secret }, origin);
        const { status, detail } = reply;
        const duration_ms = Date.now() - started.getTime();
        const attempt = { at: started.toISOString(), status, detail, duration_ms };
        await recordAttempt(db, delivery, attempt, fateOf(delivery, reply));
      }
    } finally {
      this.busy.delete(webhookId);
    }
  }
}
