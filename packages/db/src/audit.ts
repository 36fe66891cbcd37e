import {
  type AuditEntry,
  type AuditEvent,
  type AuditFilter,
  approversOf,
  type Caller,
  firstLine,
  may,
  type Plan,
  PRIVATE_TOPICS,
  qualify,
  ROLES,
  withoutSecrets,
} from '@coppice/core';
import { literally, storable, toJson } from './columns';
import type { Prisma, AuditEntry as Row } from './generated/client';
import { findPlanId } from './plans';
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

/** Records that a root reached its resources, or some of them, and on whose word. */
export async function auditLanding(db: Db, before: Plan, plan: Plan): Promise<void> {
  const landed = ({ results }: Plan): number =>
    results.filter(({ status }) => status === 'landed').length;
  const isApplied = plan.state === 'applied' && before.state !== 'applied';
  if (plan.parentId || !(isApplied || landed(plan) > landed(before))) return;
  const approvers = approversOf(plan);
  const names = approvers.map(({ name }) => name).join(', ');
  await appendAudit(db, null, {
    event: isApplied ? 'plan.applied' : 'plan.partly_applied',
    subject: plan.id,
    project: plan.spec.project.name,
    summary: `${isApplied ? 'Applied' : 'Applied in part'}: ${plan.spec.title}`,
    after: { hash: plan.checked?.hash, results: plan.results, approvers },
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

const DAY_MS = 24 * 3600 * 1000;

function seenBy(caller: Caller): Prisma.AuditEntryWhereInput[] {
  const { projects, email } = caller;
  const isPublic = { topic: { notIn: [...PRIVATE_TOPICS] } };
  return [
    projects === 'all' ? {} : { OR: [{ project: null }, { project: { in: [...projects] } }] },
    may(caller, 'manage_people') ? {} : { OR: [isPublic, { subject: email }] },
  ];
}

async function treeOf(db: Db, caller: Caller, reference: string): Promise<string[]> {
  const id = await findPlanId(db, reference, caller.projects);
  const where = { root: { tree: { some: { id } } } };
  return (await db.plan.findMany({ where, select: { id: true } })).map((plan) => plan.id);
}

function mentioning(search: string): Prisma.AuditEntryWhereInput {
  const text = { contains: literally(search), mode: 'insensitive' } as const;
  return { OR: [{ summary: text }, { subject: text }, { reason: text }, { actorName: text }] };
}

function entryOf(row: Row): AuditEntry {
  const { seq, token, event, subject, project, summary, before, after, reason } = row;
  const { actorId: id, actorName: name, actorEmail: email } = row;
  const actor = id ? { id, name: name ?? '', email: email ?? '' } : null;
  const at = row.at.toISOString();
  return { seq, at, actor, token, event, subject, project, summary, before, after, reason };
}

/** A page of the entries that a caller may see, past the entry `cursor` in the given order. */
export async function listAudit(
  db: Db,
  caller: Caller,
  { project, plan, user, event, search, since, until }: AuditFilter,
  page: { order: 'asc' | 'desc'; limit: number; cursor?: number },
): Promise<AuditEntry[]> {
  const rows = await db.auditEntry.findMany({
    where: {
      seq: page.order === 'asc' ? { gt: page.cursor } : { lt: page.cursor },
      project: project && qualify(project),
      subject: plan && { in: await treeOf(db, caller, plan) },
      actorEmail: user?.toLowerCase(),
      [event?.includes('.') ? 'event' : 'topic']: event,
      at: {
        gte: since && new Date(since),
        lt: until && new Date(Date.parse(until) + (until.includes('T') ? 1 : DAY_MS)),
      },
      AND: [...seenBy(caller), search ? mentioning(search) : {}],
    },
    orderBy: { seq: page.order },
    take: page.limit,
  });
  return rows.map(entryOf);
}
