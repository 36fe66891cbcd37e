import { queryOne } from './sql';
import type { Db } from './store';

/** Each kind of work that a worker sweeps for, and where there is some. */
const KINDS = {
  plans: 'plans WHERE due_at <= now()',
  frozenPlans: "plans WHERE waiting_for = 'freeze'",
  probes: 'actor_probes WHERE NOT taken',
  sideJobs: 'side_jobs WHERE due_at <= now()',
  hostWatches: 'host_watches WHERE due_at <= now() AND (held_until > now()) IS NOT TRUE',
  deliveries: 'webhook_deliveries WHERE due_at <= now()',
};

const DUE = `SELECT ${Object.entries(KINDS).map(([kind, rows]) => `EXISTS (SELECT FROM ${rows}) AS "${kind}"`)}`;

/** One statement, since an idle worker asks twice a second. */
export function findDueWork(db: Db): Promise<Record<keyof typeof KINDS, boolean>> {
  return queryOne(db, DUE);
}
