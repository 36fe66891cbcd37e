import { type AuditEvent, type Caller, firstLine, withoutSecrets } from '@coppice/core';
import { storable, toJson } from './columns';
import type { Db } from './store';

/** Null for Coppice itself, and for someone who failed to sign in. */
export type AuditActor = (Pick<Caller, 'id' | 'name' | 'email'> & Partial<Caller>) | null;

function cleaned<Value>(value: Value): Value {
  const hide = (_: string, part: unknown) =>
    typeof part === 'string' ? withoutSecrets(part) : part;
  return storable(JSON.parse(JSON.stringify(value, hide)));
}

/** `db` is the transaction that makes the change, so that there is never one without the other. */
export async function appendAudit(db: Db, actor: AuditActor, event: AuditEvent): Promise<void> {
  const { before, after, summary, ...fields } = cleaned(event);
  await db.auditEntry.createMany({
    data: {
      ...fields,
      topic: event.event.slice(0, event.event.indexOf('.')),
      summary: firstLine(summary, 300),
      actorId: actor?.id,
      actorName: actor?.name,
      actorEmail: actor?.email,
      token: actor?.token?.name,
      before: before == null ? undefined : toJson(before),
      after: after == null ? undefined : toJson(after),
    },
  });
}
