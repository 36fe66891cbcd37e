import {
  type AuditEvent,
  approversOf,
  type Caller,
  firstLine,
  type Plan,
  ROLES,
  withoutSecrets,
} from '@coppice/core';
import { landedResults } from '@coppice/core/plan';
import { storable } from './columns';
import { type Sql, writeTogether } from './sql';
import type { Db } from './store';
import { AUDIT } from './tables';

/** Null for Coppice itself, and for someone who failed to sign in. */
export type AuditActor = (Pick<Caller, 'id' | 'name' | 'email'> & Partial<Caller>) | null;

function cleaned<Value>(value: Value): Value {
  const hide = (_: string, part: unknown) =>
    typeof part === 'string' ? withoutSecrets(part) : part;
  return storable(JSON.parse(JSON.stringify(value, hide)));
}

/** `db` is the transaction that makes the change, so that there is never one without the other. */
export async function appendAudit(db: Sql, actor: AuditActor, event: AuditEvent): Promise<void> {
  const { summary, ...fields } = cleaned(event);
  const entry = {
    ...fields,
    topic: event.event.slice(0, event.event.indexOf('.')),
    summary: firstLine(summary, 300),
    actorId: actor?.id,
    actorName: actor?.name,
    actorEmail: actor?.email,
    token: actor?.token?.name,
  };
  await writeTogether(db, AUDIT.insert([entry]));
}

/** Records that a root reached its resources, or some of them, and on whose word. */
export async function auditLanding(db: Sql, before: Plan, plan: Plan): Promise<void> {
  const landed = (it: Plan): number => landedResults(it).length;
  const isApplied = plan.status.state === 'applied' && before.status.state !== 'applied';
  if (plan.parentId || !(isApplied || landed(plan) > landed(before))) return;
  const approvers = approversOf(plan);
  const names = approvers.map(({ name }) => name).join(', ');
  await appendAudit(db, null, {
    event: isApplied ? 'plan.applied' : 'plan.partly_applied',
    subject: plan.id,
    project: plan.spec.project.name,
    summary: `${isApplied ? 'Applied' : 'Applied in part'}: ${plan.spec.title}`,
    after: { hash: plan.checks.checked?.hash, results: plan.landing.results, approvers },
    reason: names ? `Approved by ${names}` : `Unasked, under ${plan.spec.profile.name}`,
  });
}

/**
 * Whether any account or token has ever been able to write without being an admin. The trail is
 * asked, and not the accounts, since an action or a correction outlasts its writer's role.
 */
export async function hasHadAuthors(db: Db): Promise<boolean> {
  const writers = ROLES.filter((role) => role !== 'viewer' && role !== 'admin');
  const grant = await db.auditEntry.findFirst({
    where: {
      topic: { in: ['user', 'token'] },
      OR: writers.map((role) => ({ after: { path: ['role'], equals: role } })),
    },
    select: { seq: true },
  });
  return grant !== null;
}
