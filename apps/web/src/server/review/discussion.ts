import type { AuditEvent, Plan } from '@coppice/core';
import { appendAudit, type Db, findPlan, lock, noteDiscussion } from '@coppice/db';
import type { Context } from '../routes/route';

// What every change to a discussion goes through: a comment, a request for a review, or a sending.

/** Changes to one tree's discussion happen one at a time, and none while it is sent to the agent. */
export function lockDiscussion(db: Db, { rootId }: Plan): Promise<void> {
  return lock(db, `discussion ${rootId}`);
}

/** Runs `work` in a transaction, with a context whose `db` is that transaction. */
export function discuss<Result>(
  context: Context,
  reference: string,
  work: (context: Context, plan: Plan) => Promise<Result>,
): Promise<Result> {
  return context.store.db.$transaction(async (db) => {
    const plan = await findPlan(db, reference);
    await lockDiscussion(db, plan);
    await noteDiscussion(db, plan);
    return work({ ...context, db }, plan);
  });
}

export function auditOn(
  { db, caller }: Context,
  plan: Plan,
  event: Omit<AuditEvent, 'subject' | 'project'>,
): Promise<void> {
  const summary = `${event.summary}: ${plan.spec.title}`;
  return appendAudit(db, caller, {
    ...event,
    summary,
    subject: plan.id,
    project: plan.spec.project.name,
  });
}
