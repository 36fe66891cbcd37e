import type { Span } from '@coppice/core/api';
import { newSpan, Timeline } from '@coppice/core/api';
import { databaseNow, findPlan, loadChildren, loadJournal, viewPlans } from '@coppice/db';
import type { Context } from '../routes/route';

const PAGE = 200;

export async function readTimeline(
  { db, origin }: Context,
  input: { plan: string },
): Promise<{ spans: Span[] }> {
  const plan = await findPlan(db, input.plan);
  const timeline = new Timeline();
  for (let after = 0; after < plan.journalSeq; after += PAGE)
    for (const row of await loadJournal(db, plan.id, after, PAGE)) timeline.take(row);
  const children = await viewPlans(db, await loadChildren(db, plan), origin);
  const ofChildren = children.map(({ plan_id, created_at, updated_at, usage }) => {
    const key = plan.steps.find(({ child }) => child?.id === plan_id)?.key ?? plan_id;
    return { ...newSpan('child', key, Date.parse(created_at), Date.parse(updated_at)), usage };
  });
  return { spans: timeline.finish(plan.completedAt ?? (await databaseNow(db)), ofChildren) };
}
