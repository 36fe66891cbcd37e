import type { WebhookEvent } from '@coppice/core/api';
import { webhookEvent } from '@coppice/core/api';
import { count, listSome } from '@coppice/core/base';
import type { Plan, PullRecord } from '@coppice/core/plan';
import { approversOf, numberOf } from '@coppice/core/plan';
import type { Transition } from '@coppice/db';
import { addNotifications, notify, peopleWhoSee, publish } from '@coppice/db';

type News = [type: WebhookEvent['type'], summary: string];

const VERDICTS = { approved: 'approved', changes_requested: 'requested changes' };

function listNews(before: PullRecord, now: PullRecord): News[] {
  const name = `Pull request ${numberOf(now)}`;
  const news: News[] = [];
  // Jobs that fail one after another on one commit are one piece of news.
  const isKnownToFail = before.ci === 'failed' && before.head === now.head;
  if (now.ci === 'failed' && !isKnownToFail)
    news.push([
      'pull_request.failed',
      `${name} failed CI: ${listSome(now.failures.map((it) => it.name))}`,
    ]);
  if (now.hasConflict && !before.hasConflict)
    news.push(['pull_request.failed', `${name} conflicts with ${now.base}`]);

  const verdicts = now.reviews.filter(
    (it) => !before.reviews.some(({ by, verdict }) => by === it.by && verdict === it.verdict),
  );
  const remarks = now.remarks.slice(before.remarks.length);
  const reviews = [
    ...verdicts.map(({ by, verdict }) => `${by} ${VERDICTS[verdict]}`),
    ...(remarks.length > 0
      ? [
          `${count(remarks.length, 'comment')} by ${listSome([...new Set(remarks.map(({ by }) => by))])}`,
        ]
      : []),
  ];
  if (reviews.length > 0)
    news.push(['pull_request.reviewed', `${name} was reviewed: ${listSome(reviews)}`]);
  if (now.needsPerson && now.needsPerson !== before.needsPerson)
    news.push(['pull_request.needs_person', `${name} needs a person. ${now.needsPerson}`]);
  if (now.state !== 'open' && now.state !== before.state)
    news.push([`pull_request.${now.state}`, `${name} was ${now.state}`]);
  return news;
}

/** Tells open pages, webhooks, and the people behind the plan. If nobody here started or approved it, those are the admins. */
export async function tellNews(
  { db, surroundings }: Transition,
  plan: Plan,
  host: string,
  before: PullRecord,
  now: PullRecord,
): Promise<void> {
  await notify(db, { type: 'plan', plan_id: plan.id, root_plan_id: plan.id });
  const news = before.isOld ? [] : listNews(before, now);
  if (news.length === 0) return;
  await publish(
    db,
    news.map(([type, summary]) =>
      webhookEvent(type, surroundings.now, { summary, detail: now.url, plan }),
    ),
  );
  const team = await peopleWhoSee(db, plan.spec.project.name);
  const involved = team.filter(({ id }) =>
    [plan.createdBy, ...approversOf(plan)].some((it) => it.id === id),
  );
  for (const { id: userId } of involved.length > 0
    ? involved
    : team.filter(({ role }) => role === 'admin')) {
    await addNotifications(
      db,
      news.map(([, note]) => ({ userId, kind: 'pull_request', planId: plan.id, by: host, note })),
    );
    await notify(db, { type: 'inbox', user_id: userId });
  }
}
