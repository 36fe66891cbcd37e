import { isFinal, type Person, type Plan, type TeamView } from '@coppice/core';
import { type Db, databaseNow } from './store';

/** A request is answered by any later reply of its reviewer at a gate, or a request for changes. */
export async function loadOpenRequests(db: Db, plan: Plan): Promise<TeamView['requested']> {
  if (isFinal(plan)) return [];
  const rows = await db.reviewRequest.findMany({
    where: { planId: plan.id },
    orderBy: { at: 'asc' },
  });
  const replies = [
    ...plan.review.verdicts.filter(({ gate }) => gate !== 'question'),
    ...plan.review.objections,
  ];
  return rows
    .filter(
      (row) => !replies.some(({ by, at }) => by.id === row.reviewerId && at >= row.at.getTime()),
    )
    .map(({ reviewerId, reviewer, by, at }) => ({
      id: reviewerId,
      name: reviewer,
      by,
      at: at.toISOString(),
    }));
}

export async function saveReviewRequest(
  db: Db,
  planId: string,
  reviewer: Person,
  by: string,
): Promise<void> {
  const key = { planId, reviewerId: reviewer.id };
  // The clock that stamps the replies.
  const fields = { reviewer: reviewer.name, by, at: new Date(await databaseNow(db)) };
  await db.reviewRequest.upsert({
    where: { planId_reviewerId: key },
    create: { ...key, ...fields },
    update: fields,
  });
}

export async function deleteReviewRequest(db: Db, planId: string, userId: string): Promise<void> {
  await db.reviewRequest.deleteMany({ where: { planId, reviewerId: userId } });
  await db.notification.deleteMany({
    where: { planId, userId, kind: 'review_request', readAt: null },
  });
}
