import type {
  ApiOutputs,
  DeliveryAttempt,
  DeliveryView,
  WebhookEvent,
  WebhookFormat,
} from '@coppice/core';
import { fromJson, storable, storableJson, toDate, toJson } from './columns';
import type { WebhookDelivery as Row } from './generated/client';
import { findById } from './ids';
import { notify } from './notices';
import { query, queryOne, type Sql } from './sql';
import { type Db, databaseNow, newId } from './store';

// A delivery is its own outbox, like a plan: `due_at` is its next attempt, or the end of a claim.

const ATTEMPTS_KEPT = 20;

type ShownRow = Pick<Row, 'id' | 'event' | 'status' | 'attempts' | 'dueAt' | 'createdAt'>;

export function deliveryView(row: ShownRow): DeliveryView {
  const { type, data } = fromJson<WebhookEvent>(row.event);
  return {
    delivery_id: row.id,
    event: type,
    summary: [data.summary, data.plan?.title].filter(Boolean).join(' · '),
    status: row.status as DeliveryView['status'],
    attempts: fromJson<DeliveryAttempt[]>(row.attempts),
    next_attempt_at: row.dueAt?.toISOString() ?? null,
    created_at: row.createdAt.toISOString(),
  };
}

export async function enqueue(
  db: Sql,
  webhookId: string,
  event: WebhookEvent,
): Promise<DeliveryView> {
  const row = await queryOne<ShownRow>(
    db,
    `
    INSERT INTO webhook_deliveries (delivery_id, webhook_id, event, due_at)
    VALUES ($1, $2, $3::json, $4::timestamptz)
    RETURNING delivery_id AS id, event, status, attempts, due_at AS "dueAt", created_at AS "createdAt"`,
    [newId(), webhookId, storableJson(event), new Date(event.timestamp).toISOString()],
  );
  return deliveryView(row);
}

export async function listDeliveries(
  db: Db,
  webhookId: string,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<ApiOutputs['webhooks']['deliveries']> {
  const rows = await db.webhookDelivery.findMany({
    where: { webhookId, id: { lt: cursor } },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const deliveries = rows.slice(0, limit).map(deliveryView);
  const next_cursor = rows.length > limit ? (deliveries.at(-1)?.delivery_id ?? null) : null;
  return { deliveries, next_cursor };
}

export async function requeue(db: Db, webhookId: string, reference: string): Promise<DeliveryView> {
  const { id } = await findById('delivery', reference, (id) =>
    db.webhookDelivery.findMany({ where: { webhookId, id }, take: 2 }),
  );
  const dueAt = new Date(await databaseNow(db));
  const data = { status: 'pending', failures: 0, dueAt, epoch: { increment: 1 } };
  return deliveryView(await db.webhookDelivery.update({ where: { id }, data }));
}

export function findWebhooksWithWork(
  db: Db,
): Promise<{ id: string; name: string; secret: string }[]> {
  return query(
    db,
    `
    SELECT DISTINCT webhook_id AS id, name, secret FROM webhook_deliveries JOIN webhooks USING (webhook_id)
    WHERE due_at <= now() AND enabled`,
  );
}

export interface ClaimedDelivery {
  id: string;
  epoch: number;
  /** Attempts that have failed since it was last queued. */
  failures: number;
  attempts: DeliveryAttempt[];
  event: WebhookEvent;
  format: WebhookFormat;
  /** These two are sealed. */
  url: string;
  secret: string;
}

/** Takes a webhook's oldest due delivery. It is due again after `seconds`, in case this worker dies. */
export async function claimDelivery(
  db: Db,
  webhookId: string,
  seconds: number,
): Promise<ClaimedDelivery | undefined> {
  // Raw, because Prisma has no SKIP LOCKED.
  const [row] = await db.$queryRaw<ClaimedDelivery[]>`
    UPDATE webhook_deliveries SET epoch = epoch + 1, due_at = now() + make_interval(secs => ${seconds})
    FROM webhooks WHERE webhooks.webhook_id = ${webhookId} AND enabled AND delivery_id = (
      SELECT delivery_id FROM webhook_deliveries WHERE webhook_id = ${webhookId} AND due_at <= now()
      ORDER BY delivery_id LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING delivery_id AS id, epoch, failures, attempts, event, url, format, secret`;
  return row;
}

export type DeliveryFate =
  { status: 'delivered' | 'failed' } | { status: 'pending'; afterMs: number };

export async function recordAttempt(
  db: Db,
  { id, epoch, attempts }: ClaimedDelivery,
  attempt: DeliveryAttempt,
  fate: DeliveryFate,
): Promise<void> {
  const dueAt = fate.status === 'pending' ? (await databaseNow(db)) + fate.afterMs : null;
  await db.webhookDelivery.updateMany({
    where: { id, epoch },
    data: {
      status: fate.status,
      dueAt: toDate(dueAt),
      failures: { increment: fate.status === 'delivered' ? 0 : 1 },
      attempts: toJson(storable([...attempts, attempt].slice(-ATTEMPTS_KEPT))),
    },
  });
  await notify(db, { type: 'webhooks' });
}

export async function pruneDeliveries(db: Db, before: Date): Promise<void> {
  await query(
    db,
    'DELETE FROM webhook_deliveries WHERE created_at < $1::timestamptz AND due_at IS NULL',
    [before.toISOString()],
  );
}
