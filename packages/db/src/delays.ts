import { count, type LiveOutput, type Plan } from '@coppice/core';
import { concurrencySettingOf, countRunning } from './leases';
import { loadSettings } from './settings';
import { query } from './sql';
import type { Db } from './store';

const PRINTING = `
  SELECT plan_id AS id, output FROM live_output JOIN plans USING (plan_id, epoch) WHERE plan_id = ANY ($1)`;

async function findSettingUp(db: Db, plans: readonly Plan[]): Promise<string[]> {
  const held = plans.filter(({ lease }) => lease.worker !== null).map(({ id }) => id);
  if (held.length === 0) return [];
  const rows = await query<{ id: string; output: LiveOutput[] }>(db, PRINTING, [held]);
  return rows
    .filter(({ output }) => output.some(({ kind }) => kind === 'setup'))
    .map(({ id }) => id);
}

/** Why no worker takes a plan that is due, if a limit is the reason. */
async function explainQueue(db: Db, plan: Plan, now: number): Promise<string | undefined> {
  const key = concurrencySettingOf(plan);
  const limit = (await loadSettings(db))[key];
  if ((await countRunning(db, plan, now)) >= limit) {
    const others = count(limit, plan.parentId ? 'child plan' : 'plan');
    return `Waiting for a free place: the setting ${key} lets only ${others} run at once.`;
  }
  return plan.lease.turnAt === null
    ? undefined
    : 'Waiting for its turn: plans land in one place one after another.';
}

/** What keeps each of these plans from its own work, other than a person. */
export async function loadDelays(
  db: Db,
  plans: readonly Plan[],
  now: number,
): Promise<Map<string, string>> {
  const settingUp = await findSettingUp(db, plans);
  const delays = new Map(settingUp.map((id) => [id, "Running the project's setup."]));
  // Roots wait for the same places, and so do the children of one tree.
  const known = new Map<string, string | undefined>();
  for (const plan of plans) {
    const { worker, dueAt, turnAt } = plan.lease;
    if (worker !== null || dueAt === null || plan.status.waiting) continue;
    const queue = `${plan.parentId && plan.rootId} ${turnAt === null}`;
    if (!known.has(queue)) known.set(queue, await explainQueue(db, plan, now));
    const delay = known.get(queue);
    if (delay) delays.set(plan.id, delay);
  }
  return delays;
}
