import type { Anchor, CommentView, Person, Plan } from '@coppice/core';
import { fromJson, storable, toJson } from './columns';
import type { Prisma } from './generated/client';
import { findById } from './ids';
import { notify } from './notices';
import { type Db, newId } from './store';

export interface Thread {
  id: string;
  planId: string;
  anchor: Anchor;
  resolved: { by: string; at: string } | null;
  sent: { by: string; at: string } | null;
  comments: CommentView[];
}

type Words = Pick<CommentView, 'body' | 'mentions'>;

const ACTOR_PREFIX = 'actor:';
/** Starts the id of someone who is known only to a code host. */
export const HOST_PREFIX = 'host:';

const include = { comments: { orderBy: { id: 'asc' } } } as const;

function threadOf(row: Prisma.ThreadGetPayload<{ include: typeof include }>): Thread {
  const deed = (by: string | null, at: Date | null) =>
    at ? { by: by ?? '', at: at.toISOString() } : null;
  return {
    id: row.id,
    planId: row.planId,
    anchor: fromJson<Anchor>(row.anchor),
    resolved: deed(row.resolvedBy, row.resolvedAt),
    sent: deed(row.sentBy, row.sentAt),
    comments: row.comments.map((comment) => ({
      comment_id: comment.id,
      author: { id: comment.authorId, name: comment.author },
      by_actor: comment.authorId.startsWith(ACTOR_PREFIX),
      body: comment.body,
      mentions: fromJson<Words['mentions']>(comment.mentions),
      version: comment.version,
      created_at: comment.createdAt.toISOString(),
      edited_at: comment.editedAt?.toISOString() ?? null,
    })),
  };
}

export async function loadThreads(db: Db, { id, parentId }: Plan): Promise<Thread[]> {
  const where = parentId ? { planId: id } : { plan: { rootId: id } };
  return (await db.thread.findMany({ where, include, orderBy: { id: 'asc' } })).map(threadOf);
}

/** Looks only in the plan's tree, which is all that the caller is known to see. */
export async function findThread(db: Db, { rootId }: Plan, reference: string): Promise<Thread> {
  const query = (id: Prisma.StringFilter | string) =>
    db.thread.findMany({ where: { id, plan: { rootId } }, include, take: 2 });
  return threadOf(await findById('thread', reference, query));
}

export async function findComment(
  db: Db,
  plan: Plan,
  reference: string,
): Promise<{ thread: Thread; comment: CommentView }> {
  const { id, threadId } = await findById('comment', reference, (id) =>
    db.comment.findMany({ where: { id, thread: { plan: { rootId: plan.rootId } } }, take: 2 }),
  );
  const thread = await findThread(db, plan, threadId);
  return { thread, comment: thread.comments.find((it) => it.comment_id === id) as CommentView };
}

export async function noteDiscussion(db: Db, { id, rootId }: Plan): Promise<void> {
  await notify(db, { type: 'discussion', plan_id: id, root_plan_id: rootId });
}

export async function addThread(db: Db, planId: string, anchor: Anchor): Promise<Thread> {
  const data = { id: newId(), planId, anchor: toJson(storable(anchor)) };
  return threadOf(await db.thread.create({ data, include }));
}

export async function addComment(
  db: Db,
  threadId: string,
  by: Person,
  words: Words,
): Promise<string> {
  const { body, mentions } = storable(words);
  const id = newId();
  await db.comment.createMany({
    data: { id, threadId, authorId: by.id, author: by.name, body, mentions },
  });
  return id;
}

export async function saveComment(db: Db, id: string, words: Words): Promise<void> {
  const data = { ...storable(words), version: { increment: 1 }, editedAt: new Date() };
  await db.comment.update({ where: { id }, data });
}

/** A thread goes with its last comment. */
export async function deleteComment(db: Db, id: string): Promise<void> {
  const { threadId } = await db.comment.delete({ where: { id } });
  await db.thread.deleteMany({ where: { id: threadId, comments: { none: {} } } });
}

export async function markResolved(db: Db, id: string, by: string | null): Promise<void> {
  const data = { resolvedBy: by, resolvedAt: by === null ? null : new Date() };
  await db.thread.update({ where: { id }, data });
}

export async function markSent(db: Db, ids: string[], by: string): Promise<void> {
  await db.thread.updateMany({
    where: { id: { in: ids } },
    data: { sentBy: by, sentAt: new Date() },
  });
}

/** What a model or an agent says in a thread. It mentions nobody, whatever its text has in it. */
export function addActorComment(
  db: Db,
  threadId: string,
  actor: string,
  body: string,
): Promise<string> {
  return addComment(
    db,
    threadId,
    { id: ACTOR_PREFIX + actor, name: actor },
    { body, mentions: [] },
  );
}
