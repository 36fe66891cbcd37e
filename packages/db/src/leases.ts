import type { Decision, Plan, Settings } from '@coppice/core';
import { loadFreeze } from './apply-controls';
import { countPlans } from './plans';
import { query, queryOne, type Sql } from './sql';
import { type Db, lock, type Store } from './store';
import { type Transition, transactInSql } from './transitions';

const SWEEP_LIMIT = 100;

/** Plans that a worker should look at: queued, past their retry time, or with a lapsed lease. */
export async function findDuePlans(db: Db): Promise<string[]> {
  // Children come first, since a full house of roots holds no child back.
  const rows = await query<{ id: string }>(
    db,
    `
    SELECT plan_id AS id FROM plans WHERE due_at <= now()
    ORDER BY turn_at NULLS LAST, depth DESC, due_at LIMIT ${SWEEP_LIMIT}`,
  );
  return rows.map((row) => row.id);
}

/** `$1` is the time. */
const RUNNING = 'worker IS NOT NULL AND due_at > $1::timestamptz';

const iso = (time: number): string => new Date(time).toISOString();

async function hasTurn(db: Sql, { id, lease: { turnAt } }: Plan, now: number): Promise<boolean> {
  if (turnAt === null) return true;
  const { target } = await queryOne<{ target: string }>(
    db,
    'SELECT target FROM plans WHERE plan_id = $1',
    [id],
  );
  await lock(db, target);
  // A turn is stamped before it commits, so a plan with a later one may already be under way.
  const ahead = `target = $2 AND turn_at IS NOT NULL AND ((turn_at, plan_id) < ($3::timestamptz, $4) OR ${RUNNING})`;
  return (await countPlans(db, ahead, [iso(now), target, iso(turnAt), id])) === 0;
}

export function concurrencySettingOf({
  parentId,
}: Plan): 'plan.tree-concurrency' | 'plan.concurrency' {
  return parentId ? 'plan.tree-concurrency' : 'plan.concurrency';
}

/** The running plans that share a limit with this one: all roots, or the children of its tree. */
export function countRunning(db: Sql, { parentId, rootId }: Plan, now: number): Promise<number> {
  return parentId
    ? countPlans(db, `${RUNNING} AND root_plan_id = $2 AND depth > 0`, [iso(now), rootId])
    : countPlans(db, `${RUNNING} AND depth = 0`, [iso(now)]);
}

async function hasRoom({ db, surroundings }: Transition<Sql>, plan: Plan): Promise<boolean> {
  const { now, settings } = surroundings;
  // The tree's lock does not cover other trees, and two roots must not take the last place.
  if (!plan.parentId) await lock(db, 'plan.concurrency');
  const limit = settings[concurrencySettingOf(plan)];
  return (await countRunning(db, plan, now)) < limit;
}

export interface Claim {
  plan: Plan;
  settings: Settings;
  /** All of its decisions, where they need not be read. */
  decisions?: Decision[];
}

/** Takes a plan for a worker, if it is due and the limits allow. */
export function claimPlan(
  store: Store,
  planId: string,
  worker: string,
): Promise<Claim | undefined> {
  return transactInSql(store, planId, async (transition) => {
    const { now, settings } = transition.surroundings;
    const plan = await transition.load(planId);
    if (plan.lease.dueAt === null || plan.lease.dueAt > now) return undefined;
    const mayRun = (await hasTurn(transition.db, plan, now)) && (await hasRoom(transition, plan));
    const outcome = await transition.attempt(planId, { type: 'claim', worker, mayRun });
    if (outcome instanceof Error || outcome.plan.lease.worker === null) return undefined;
    return { plan: outcome.plan, settings, decisions: await transition.decisionsAtHand(planId) };
  });
}

/** Returns false once the lease has passed to another worker, or a person has stopped the work. */
export async function renewLease(db: Db, plan: Plan, seconds: number): Promise<boolean> {
  const renewed = await query(
    db,
    `
    UPDATE plans SET due_at = now() + make_interval(secs => $3)
    WHERE plan_id = $1 AND epoch = $2 AND worker IS NOT NULL RETURNING epoch`,
    [plan.id, plan.lease.epoch, seconds],
  );
  return renewed.length > 0;
}

/** Sets going the plans that wait for a freeze that is gone. Workers also sweep, in case it is cut short. */
export async function thawPlans(store: Store): Promise<void> {
  const frozen = await query<{ id: string }>(
    store.db,
    "SELECT plan_id AS id FROM plans WHERE waiting_for = 'freeze' ORDER BY updated_at",
  );
  if (frozen.length === 0 || (await loadFreeze(store.db))) return;
  for (const { id } of frozen) {
    await transactInSql(store, id, (transition) => transition.attempt(id, { type: 'thaw' }));
  }
}
