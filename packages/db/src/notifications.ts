import {
  type ApiOutputs,
  type Caller,
  firstLine,
  type NotificationKind,
  threadPath,
} from '@coppice/core';
import { storable } from './columns';
import type { Prisma } from './generated/client';
import { findById } from './ids';
import { notify } from './notices';
import { inProjects } from './plans';
import { type Db, newId } from './store';

export interface NewNotification {
  userId: string;
  kind: NotificationKind;
  planId: string;
  by: string;
  commentId?: string;
  note?: string;
}

export async function addNotifications(db: Db, news: NewNotification[]): Promise<void> {
  if (news.length === 0) return;
  await db.notification.createMany({ data: storable(news).map((it) => ({ ...it, id: newId() })) });
}

/** Someone who is taken off a project no longer sees what they were told of it. */
function visibleTo({ id, projects }: Caller): Prisma.NotificationWhereInput {
  return { userId: id, plan: inProjects(projects) };
}

export function countUnread(db: Db, caller: Caller): Promise<number> {
  return db.notification.count({ where: { ...visibleTo(caller), readAt: null } });
}

export async function listNotifications(
  db: Db,
  caller: Caller,
  { unread, cursor, limit }: { unread?: boolean; cursor?: string; limit: number },
  origin: string,
): Promise<ApiOutputs['notifications']['list']> {
  const rows = await db.notification.findMany({
    where: { ...visibleTo(caller), id: { lt: cursor }, readAt: unread ? null : undefined },
    include: { plan: { select: { title: true, project: true } }, comment: true },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const notifications = rows.slice(0, limit).map(({ plan, comment, ...row }) => ({
    notification_id: row.id,
    kind: row.kind as NotificationKind,
    by: row.by,
    plan_id: row.planId,
    ...plan,
    thread_id: comment?.threadId ?? null,
    text: firstLine(comment?.body ?? row.note ?? '', 200),
    read: row.readAt !== null,
    created_at: row.createdAt.toISOString(),
    url: origin + threadPath(row.planId, comment?.threadId),
  }));
  const next_cursor = rows.length > limit ? (notifications.at(-1)?.notification_id ?? null) : null;
  return { notifications, next_cursor, unread: await countUnread(db, caller) };
}

export async function markNotifications(
  db: Db,
  caller: Caller,
  { ids: references, read }: { ids?: string[]; read: boolean },
): Promise<void> {
  const query = (id: Prisma.StringFilter | string) =>
    db.notification.findMany({ where: { ...visibleTo(caller), id }, take: 2 });
  const named = await Promise.all(
    (references ?? []).map((it) => findById('notification', it, query)),
  );
  const ids = references && named.map(({ id }) => id);
  await db.notification.updateMany({
    where: { ...visibleTo(caller), id: { in: ids }, readAt: read ? null : { not: null } },
    data: { readAt: read ? new Date() : null },
  });
  await notify(db, { type: 'inbox', user_id: caller.id });
}
