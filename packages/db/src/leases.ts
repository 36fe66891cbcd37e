import type { Plan, Settings } from '@coppice/core';
import { loadFreeze } from './apply-controls';
import { type Db, lock, type Store } from './store';
import { type Transition, transact } from './transitions';

const SWEEP_LIMIT = 100;

/** Plans that a worker should look at: queued, past their retry time, or with a lapsed lease. */
export async function findDuePlans(db: Db): Promise<string[]> {
  // Raw, for the database's clock. Children come first, since a full house of roots holds no child back.
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT plan_id AS id FROM plans WHERE due_at <= now()
    ORDER BY turn_at NULLS LAST, depth DESC, due_at LIMIT ${SWEEP_LIMIT}`;
  return rows.map((row) => row.id);
}

async function hasTurn(db: Db, { id, lease: { turnAt } }: Plan, now: number): Promise<boolean> {
  if (turnAt === null) return true;
  const { target } = await db.plan.findUniqueOrThrow({ where: { id }, select: { target: true } });
  await lock(db, target);
  const at = new Date(turnAt);
  // A turn is stamped before it commits, so a plan with a later one may already be under way.
  const underWay = { turnAt: { not: null }, worker: { not: null }, dueAt: { gt: new Date(now) } };
  const ahead = [{ turnAt: { lt: at } }, { turnAt: at, id: { lt: id } }, underWay];
  return (await db.plan.count({ where: { target, OR: ahead } })) === 0;
}

async function hasRoom({ db, surroundings }: Transition, plan: Plan): Promise<boolean> {
  const { now, settings } = surroundings;
  const running = { worker: { not: null }, dueAt: { gt: new Date(now) } };
  if (plan.parentId) {
    const siblings = await db.plan.count({
      where: { ...running, rootId: plan.rootId, depth: { gt: 0 } },
    });
    return siblings < settings['plan.tree-concurrency'];
  }
  // The tree's lock does not cover other trees, and two roots must not take the last place.
  await lock(db, 'plan.concurrency');
  return (await db.plan.count({ where: { ...running, depth: 0 } })) < settings['plan.concurrency'];
}

export interface Claim {
  plan: Plan;
  settings: Settings;
}

/** Takes a plan for a worker, if it is due and the limits allow. */
export function claimPlan(
  store: Store,
  planId: string,
  worker: string,
): Promise<Claim | undefined> {
  return transact(store, planId, async (transition) => {
    const { now, settings } = transition.surroundings;
    const plan = await transition.load(planId);
    if (plan.lease.dueAt === null || plan.lease.dueAt > now) return undefined;
    const mayRun = (await hasTurn(transition.db, plan, now)) && (await hasRoom(transition, plan));
    const outcome = await transition.attempt(planId, { type: 'claim', worker, mayRun });
    if (outcome instanceof Error || outcome.plan.lease.worker === null) return undefined;
    return { plan: outcome.plan, settings };
  });
}

/** Returns false once the lease has passed to another worker, or a person has stopped the work. */
export async function renewLease(db: Db, plan: Plan, seconds: number): Promise<boolean> {
  const renewed = await db.$executeRaw`
    UPDATE plans SET due_at = now() + make_interval(secs => ${seconds})
    WHERE plan_id = ${plan.id} AND epoch = ${plan.lease.epoch} AND worker IS NOT NULL`;
  return renewed > 0;
}

/** Sets going the plans that wait for a freeze that is gone. Workers also sweep, in case it is cut short. */
export async function thawPlans(store: Store): Promise<void> {
  const frozen = await store.db.plan.findMany({
    where: { waitingFor: 'freeze' },
    orderBy: { updatedAt: 'asc' },
    select: { id: true },
  });
  if (frozen.length === 0 || (await loadFreeze(store.db))) return;
  for (const { id } of frozen) {
    await transact(store, id, (transition) => transition.attempt(id, { type: 'thaw' }));
  }
}
