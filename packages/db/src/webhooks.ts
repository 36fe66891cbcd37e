import {
  CoppiceError,
  suggest,
  type WebhookEvent,
  type WebhookFormat,
  type WebhookView,
} from '@coppice/core';
import { storable } from './columns';
import { deliveryView, enqueue } from './deliveries';
import type { Prisma } from './generated/client';
import { notify } from './notices';
import { query, type Sql } from './sql';
import { type Db, lock, newId } from './store';
import { SEALED, type Seal, type Vault } from './vault';

export type WebhookFields = Pick<WebhookView, 'url' | 'format' | 'events' | 'projects' | 'enabled'>;
/** Its `url` is sealed. */
export type StoredWebhook = WebhookView & { id: string };

const include = { deliveries: { orderBy: { id: 'desc' }, take: 1 } } as const;

function webhookOf(row: Prisma.WebhookGetPayload<{ include: typeof include }>): StoredWebhook {
  const { id, name, url, projects, enabled, version } = row;
  const [last] = row.deliveries;
  return {
    ...{ id, name, url, projects, enabled, version },
    format: row.format as WebhookFormat,
    events: row.events as WebhookView['events'],
    created_at: row.createdAt.toISOString(),
    last_delivery: last ? deliveryView(last) : null,
  };
}

type Hidden = Partial<Record<'url' | 'secret', string>>;

function sealHidden(seal: Seal, id: string, { url, secret }: Hidden): Hidden {
  return {
    url: url && seal(`webhook ${id} url`, url),
    secret: secret && seal(`webhook ${id} secret`, secret),
  };
}

/** A webhook's address or secret. A server of an earlier release may still be writing them in clear. */
export function openHidden(
  vault: Vault,
  { id, name }: { id: string; name: string },
  field: keyof Hidden,
  stored: string,
): string {
  if (!stored.startsWith(SEALED)) return stored;
  return vault.open(`webhook ${id} ${field}`, stored, `the webhook ${name}`);
}

/** The part of the upgrade that SQL cannot do, since it needs the key. */
export async function sealClearWebhooks(db: Db, vault: Vault): Promise<void> {
  await lock(db, 'webhooks');
  const inClear = (stored: string): string | undefined =>
    stored.startsWith(SEALED) ? undefined : stored;
  for (const { id, ...row } of await db.webhook.findMany()) {
    const [url, secret] = [inClear(row.url), inClear(row.secret)];
    if (!url && !secret) continue;
    const data = sealHidden(await vault.sealer(db), id, { url, secret });
    await db.webhook.update({ where: { id }, data });
  }
}

export async function listWebhooks(db: Db): Promise<StoredWebhook[]> {
  return (await db.webhook.findMany({ include, orderBy: { name: 'asc' } })).map(webhookOf);
}

/** The webhooks, held against other admins until the transaction ends. */
export async function lockWebhooks(db: Db): Promise<StoredWebhook[]> {
  await lock(db, 'webhooks');
  await notify(db, { type: 'webhooks' });
  return listWebhooks(db);
}

export function webhookNamed(webhooks: StoredWebhook[], name: string): StoredWebhook {
  const webhook = webhooks.find((it) => it.name === name);
  if (webhook) return webhook;
  const hint = suggest(
    name,
    webhooks.map((it) => it.name),
  );
  throw new CoppiceError('not_found', `There is no webhook "${name}".${hint}`);
}

export async function addWebhook(
  db: Db,
  vault: Vault,
  fields: WebhookFields & { name: string; secret: string },
): Promise<StoredWebhook> {
  const [id, clean] = [newId(), storable(fields)];
  const data = { ...clean, ...sealHidden(await vault.sealer(db), id, clean), id };
  return webhookOf(await db.webhook.create({ data, include }));
}

export async function saveWebhook(
  db: Db,
  vault: Vault,
  id: string,
  fields: Partial<WebhookFields & { secret: string }>,
): Promise<StoredWebhook> {
  const clean = storable(fields);
  const data = {
    ...clean,
    ...sealHidden(await vault.sealer(db), id, clean),
    version: { increment: 1 },
  };
  return webhookOf(await db.webhook.update({ where: { id }, data, include }));
}

export async function deleteWebhook(db: Db, id: string): Promise<void> {
  await db.webhook.delete({ where: { id } });
}

/** `db` is the transaction in which the events happen, so each is sent if and only if it did. */
export async function publish(db: Sql, events: readonly WebhookEvent[]): Promise<void> {
  if (events.length === 0) return;
  // With a lock: a webhook that is being deleted must not fail a plan's transition.
  const webhooks = await query<{ id: string; events: string[]; projects: string[] }>(
    db,
    'SELECT webhook_id AS id, events, projects FROM webhooks WHERE enabled FOR KEY SHARE',
  );
  const admits = (listed: string[], item: string | undefined): boolean =>
    listed.length === 0 || item === undefined || listed.includes(item);
  for (const event of events) {
    const interested = webhooks.filter(
      (it) => admits(it.events, event.type) && admits(it.projects, event.data.plan?.project),
    );
    for (const { id } of interested) await enqueue(db, id, event);
  }
}
