import {
  type AuditEntry,
  type AuditFilter,
  type Caller,
  type FormerName,
  may,
  PRIVATE_TOPICS,
  qualify,
} from '@coppice/core';
import { literally } from './columns';
import { loadFormerNames } from './former-names';
import type { Prisma, AuditEntry as Row } from './generated/client';
import { findPlanId } from './plans';
import type { Db } from './store';

const DAY_MS = 24 * 3600 * 1000;

/** An entry has the name that its project had then, which may be another project's by now. */
function ofProjects(
  projects: readonly string[],
  former: readonly FormerName[],
): Prisma.AuditEntryWhereInput {
  const heldSince = new Map<string, Date | undefined>();
  const spans: Prisma.AuditEntryWhereInput[] = [];
  for (const { name, present, takenAt } of former.filter(({ kind }) => kind === 'project')) {
    const until = takenAt === null ? undefined : new Date(takenAt);
    if (projects.includes(present))
      spans.push({ project: name, at: { gte: heldSince.get(name), lt: until } });
    heldSince.set(name, until);
  }
  for (const [name, since] of heldSince)
    if (since && projects.includes(name)) spans.push({ project: name, at: { gte: since } });
  return { OR: [{ project: { in: projects.filter((name) => !heldSince.has(name)) } }, ...spans] };
}

function seenBy(caller: Caller, former: readonly FormerName[]): Prisma.AuditEntryWhereInput[] {
  const { projects, email } = caller;
  const isPublic = { topic: { notIn: [...PRIVATE_TOPICS] } };
  return [
    projects === 'all' ? {} : { OR: [{ project: null }, ofProjects(projects, former)] },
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
  const former = await loadFormerNames(db);
  const rows = await db.auditEntry.findMany({
    where: {
      seq: page.order === 'asc' ? { gt: page.cursor } : { lt: page.cursor },
      subject: plan && { in: await treeOf(db, caller, plan) },
      actorEmail: user?.toLowerCase(),
      [event?.includes('.') ? 'event' : 'topic']: event,
      at: {
        gte: since && new Date(since),
        lt: until && new Date(Date.parse(until) + (until.includes('T') ? 1 : DAY_MS)),
      },
      AND: [
        ...seenBy(caller, former),
        project ? ofProjects([qualify(project)], former) : {},
        search ? mentioning(search) : {},
      ],
    },
    orderBy: { seq: page.order },
    take: page.limit,
  });
  return rows.map(entryOf);
}

/** The addresses of those who made the entries that a caller may see. */
export async function listAuditPeople(db: Db, caller: Caller): Promise<string[]> {
  const where = { AND: seenBy(caller, await loadFormerNames(db)) };
  const rows = await db.auditEntry.groupBy({ by: ['actorEmail'], where });
  return rows.flatMap(({ actorEmail }) => actorEmail ?? []).sort();
}
