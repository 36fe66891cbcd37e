import type { CommentView } from '@coppice/core/api';
import type { Plan, PullRecord, PullRequest, Round } from '@coppice/core/plan';
import { isFinal, landedResults, newPullRecord, openerOf } from '@coppice/core/plan';
import type { Plan as Row } from './generated/client';
import { addWatch, askForLooks } from './host-watches';
import { decode } from './plan-codec';
import type { Db, Sql } from './sql';
import { query } from './sql';
import { PLANS } from './tables';
import type { Thread } from './threads';
import { findThread, HOST_PREFIX } from './threads';

/** Starts to follow each pull request that a transition has landed, and has a round's end looked at. */
export async function watchLanding(db: Sql, before: Plan, plan: Plan): Promise<void> {
  const planId = openerOf(plan);
  const earlier = landedResults(before).map(({ resource }) => resource);
  for (const result of landedResults(plan)) {
    if (!result.url || earlier.includes(result.resource)) continue;
    const id = `pull ${plan.id} ${result.resource}`;
    await addWatch(db, { id, kind: 'pull_request', planId, record: newPullRecord(result) });
  }
  if (plan.links.round && isFinal(plan) && !isFinal(before)) await askForLooks(db, planId);
}

const PULL_REQUESTS = `
  SELECT watch_id AS id, plan_id AS "openedBy", record, problem, checked_at AS "checkedAt",
    ARRAY(SELECT thread_id FROM threads WHERE threads.plan_id = host_watches.plan_id AND resolved_at IS NULL) AS "openThreads"
  FROM host_watches WHERE kind = 'pull_request' AND plan_id = ANY ($1) ORDER BY watch_id`;

type PullRow = Omit<PullRequest, keyof PullRecord | 'checkedAt'> & {
  record: PullRecord;
  checkedAt: Date | null;
};

export async function loadPullRequests(
  db: Sql,
  openers: readonly string[],
): Promise<PullRequest[]> {
  if (openers.length === 0) return [];
  const rows = await query<PullRow>(db, PULL_REQUESTS, [openers]);
  return rows.map(({ record, checkedAt, ...row }) => ({
    ...record,
    ...row,
    checkedAt: checkedAt?.toISOString() ?? null,
  }));
}

const ROUNDS = `SELECT ${PLANS.only('id', 'title', 'state', 'completedAt', 'progress')} FROM plans WHERE round_of = ANY ($1) ORDER BY plan_id`;

/** The rounds on the pull requests that these plans opened, oldest first. */
export async function loadRounds(
  db: Sql,
  openers: readonly string[],
): Promise<(Round & { openedBy?: string })[]> {
  if (openers.length === 0) return [];
  return (await query<Row>(db, ROUNDS, [openers])).map(
    ({ id, title, state, completedAt, progress }) => {
      const { links, landing } = decode('progress', progress);
      return {
        planId: id,
        title,
        state: state as Round['state'],
        results: landing.results,
        endedAt: completedAt?.getTime() ?? null,
        cause: null,
        ...links.round,
      };
    },
  );
}

/** Says whether a model may read a comment. One from a code host must be trusted, or have been sent by a reviewer. */
export async function loadReadable(
  db: Sql,
  plan: Plan,
  sending: readonly string[] = [],
): Promise<(comment: CommentView) => boolean> {
  const rounds = await loadRounds(db, [plan.id]);
  const sent = new Set([...sending, ...rounds.flatMap(({ cause }) => cause?.remarks ?? [])]);
  const remarks = (await loadPullRequests(db, [plan.id])).flatMap((pull) => pull.remarks);
  const cleared = new Set(
    remarks.filter((it) => it.isTrusted || sent.has(it.id)).map((it) => it.commentId),
  );
  return ({ author, comment_id }) => !author.id.startsWith(HOST_PREFIX) || cleared.has(comment_id);
}

export async function findThreadForActor(db: Db, plan: Plan, reference: string): Promise<Thread> {
  const thread = await findThread(db, plan, reference);
  return { ...thread, comments: thread.comments.filter(await loadReadable(db, plan)) };
}
