import { randomBytes } from 'node:crypto';
import {
  type ApiInputs,
  type ApiOutputs,
  type AuditEvent,
  adviseInWords,
  CoppiceError,
  type DeliveryView,
  webhookEvent,
} from '@coppice/core';
import {
  addWebhook,
  appendAudit,
  type Db,
  databaseNow,
  deleteWebhook,
  enqueue,
  listWebhooks,
  loadCatalog,
  lockWebhooks,
  openHidden,
  requeue,
  type StoredWebhook,
  saveWebhook,
  type Vault,
  webhookNamed,
} from '@coppice/db';
import type { Context } from '../routes/route';

type Inputs = ApiInputs['webhooks'];
type Outputs = ApiOutputs['webhooks'];
type Audited<Result> = [Result, Omit<AuditEvent, 'subject'>];

const MAX_WEBHOOKS = 50;

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

function withAddress(vault: Vault, webhook: StoredWebhook): StoredWebhook {
  return { ...webhook, url: openHidden(vault, webhook, 'url', webhook.url) };
}

/** A webhook whose key is lost is listed all the same, so that it can be removed. */
export async function readWebhooks({ db, vault }: Context): Promise<StoredWebhook[]> {
  return (await listWebhooks(db)).map((webhook) => {
    try {
      return withAddress(vault, webhook);
    } catch {
      return { ...webhook, url: 'Unknown: the key that encrypted it is not here' };
    }
  });
}

/** Only the host, since whoever has a Slack address can post with it. */
function audited({ url, format, events, projects, enabled }: StoredWebhook): object {
  return { host: new URL(url).host, format, events, projects, enabled };
}

async function fullNames(db: Db, projects: string[]): Promise<string[]> {
  const catalog = await loadCatalog(db);
  return [...new Set(projects.map((name) => catalog.get('project', name).body.name))];
}

function change<Result>(
  { store, caller }: Context,
  name: string,
  work: (db: Db, webhooks: StoredWebhook[]) => Promise<Audited<Result>>,
): Promise<Result> {
  return store.db.$transaction(async (db) => {
    const [result, event] = await work(db, await lockWebhooks(db));
    await appendAudit(db, caller, { ...event, subject: name });
    return result;
  });
}

export function createWebhook(
  context: Context,
  input: Inputs['create'],
): Promise<Outputs['create']> {
  const { name, url, format = 'json', events = [], projects = [], enabled = true } = input;
  const { vault } = context;
  return change(context, name, async (db, webhooks) => {
    if (webhooks.some((it) => it.name === name)) {
      const text = adviseInWords(
        `There is a webhook "${name}" already.`,
        [{ do: 'update_webhook', webhook: name }],
        (update) => `Change it with: ${update}`,
      );
      throw new CoppiceError('conflict', text);
    }
    if (webhooks.length >= MAX_WEBHOOKS) {
      throw new CoppiceError(
        'conflict',
        `There are ${MAX_WEBHOOKS} webhooks, the most allowed. Delete one first.`,
      );
    }
    const secret = newSecret();
    const fields = { name, url, format, events, enabled, projects: await fullNames(db, projects) };
    const webhook = withAddress(vault, await addWebhook(db, vault, { ...fields, secret }));
    const summary = `Added the webhook ${name}`;
    return [
      { ...webhook, secret },
      { event: 'webhook.created', summary, after: audited(webhook) },
    ];
  });
}

export function updateWebhook(
  context: Context,
  input: Inputs['update'],
): Promise<Outputs['update']> {
  const { name, version, ...fields } = input;
  const { vault } = context;
  return change(context, name, async (db, webhooks) => {
    const before = withAddress(vault, webhookNamed(webhooks, name));
    if (version !== undefined && version !== before.version) {
      const message = `Someone changed the webhook "${name}" after you opened it. Open it again, then make your change.`;
      throw new CoppiceError('conflict', message);
    }
    const projects = fields.projects && (await fullNames(db, fields.projects));
    const after = withAddress(
      vault,
      await saveWebhook(db, vault, before.id, { ...fields, projects }),
    );
    const summary = `Changed ${after.url === before.url ? '' : 'the address of '}the webhook ${name}`;
    return [
      after,
      { event: 'webhook.updated', summary, before: audited(before), after: audited(after) },
    ];
  });
}

export function removeWebhook(context: Context, name: string): Promise<Outputs['remove']> {
  return change(context, name, async (db, webhooks) => {
    const webhook = webhookNamed(webhooks, name);
    // One whose key is lost can be deleted too.
    const isLost = await context.vault.findProblem(db);
    const before = isLost ? undefined : audited(withAddress(context.vault, webhook));
    await deleteWebhook(db, webhook.id);
    const summary = `Deleted the webhook ${name}`;
    return [{ name }, { event: 'webhook.deleted', summary, before }];
  });
}

export function rotateSecret(context: Context, name: string): Promise<Outputs['rotate']> {
  return change(context, name, async (db, webhooks) => {
    const secret = newSecret();
    const { vault } = context;
    const { id } = webhookNamed(webhooks, name);
    const webhook = withAddress(vault, await saveWebhook(db, vault, id, { secret }));
    const summary = `Replaced the secret of the webhook ${name}`;
    return [
      { ...webhook, secret },
      { event: 'webhook.rotated', summary },
    ];
  });
}

function enabledId(webhooks: StoredWebhook[], name: string): string {
  const { id, enabled } = webhookNamed(webhooks, name);
  if (enabled) return id;
  const text = adviseInWords(
    `The webhook "${name}" is paused.`,
    [{ do: 'enable_webhook', webhook: name }],
    (enable) => `Turn it on with: ${enable}`,
  );
  throw new CoppiceError('conflict', text);
}

export function ping(context: Context, name: string): Promise<DeliveryView> {
  return change(context, name, async (db, webhooks) => {
    const summary = `Tested the webhook ${name}`;
    const event = webhookEvent('ping', await databaseNow(db), { summary, by: context.caller.name });
    return [
      await enqueue(db, enabledId(webhooks, name), event),
      { event: 'webhook.pinged', summary },
    ];
  });
}

export function redeliver(
  context: Context,
  { name, delivery }: Inputs['redeliver'],
): Promise<DeliveryView> {
  return change(context, name, async (db, webhooks) => {
    const queued = await requeue(db, enabledId(webhooks, name), delivery);
    const summary = `Sent the delivery ${queued.delivery_id} to the webhook ${name} again`;
    return [queued, { event: 'webhook.redelivered', summary }];
  });
}
