import {
  type Command,
  type CoppiceError,
  decide,
  type Entry,
  needsControls,
  type Origin,
  type Outcome,
  type Plan,
  type Surroundings,
  startPlan,
} from '@coppice/core';
import { needsHistory, needsTreeUsage } from '@coppice/core/lifecycle';
import { holdControls } from './apply-controls';
import { auditLanding } from './audit';
import { type DecisionRow, IN_FORCE, loadDecisions, loadDecisionsInForce } from './decisions';
import { saveOutcome } from './outcomes';
import { PLAN_FIELDS, type PlanRow, toPlan } from './plan-rows';
import { loadTreeUsage, noSuchPlan } from './plans';
import { SETTINGS, type StoredSettings, toSettings } from './settings';
import { inTransaction, query, queryOne, type Sql } from './sql';
import { type Db, newId, type Store } from './store';

const LOAD = `SELECT ${PLAN_FIELDS}, ${IN_FORCE} FROM plans WHERE plan_id = $1`;

/** A transaction in which plans change. All of it commits, or none. */
export class Transition<Connection extends Sql = Db> {
  readonly touched = new Map<string, Plan>();
  /** The events that it has journalled, in all of its plans. */
  readonly announced: Extract<Entry, { kind: 'event' }>[] = [];
  private readonly held = new Map<string, { plan: Plan; inForce: DecisionRow[] }>();

  constructor(
    readonly db: Connection,
    readonly surroundings: Surroundings,
    /** The plan whose row the transaction has locked already. */
    private readonly rootId: string | null,
  ) {}

  async start(origin: Origin): Promise<Plan> {
    const outcome = startPlan(this.surroundings, origin);
    await this.save(outcome);
    return outcome.plan;
  }

  /** Reads a plan and holds its row, so that its worker cannot append to the journal meanwhile. */
  async load(planId: string): Promise<Plan> {
    const known = this.touched.get(planId) ?? this.held.get(planId)?.plan;
    if (known) return known;
    if (planId !== this.rootId)
      await query(this.db, 'SELECT FROM plans WHERE plan_id = $1 FOR NO KEY UPDATE', [planId]);
    // Apart from the lock, since a statement that has waited for one sees other rows as they were.
    const [row] = await query<PlanRow & { decisions: DecisionRow[] }>(this.db, LOAD, [planId]);
    if (!row) throw noSuchPlan(planId);
    const plan = toPlan(row);
    this.held.set(planId, { plan, inForce: row.decisions });
    return plan;
  }

  /** Decides a command and all that follows from it, or throws its refusal. */
  async decide(planId: string, command: Command): Promise<Outcome> {
    const result = await this.attempt(planId, command);
    if (result instanceof Error) throw result;
    return result;
  }

  /** A refusal is returned, and has changed nothing. */
  async attempt(planId: string, command: Command): Promise<Outcome | CoppiceError> {
    const plan = await this.load(planId);
    const decisions = needsHistory(plan, command)
      ? await loadDecisions(this.db, planId)
      : await loadDecisionsInForce(this.db, planId, this.held.get(planId)?.inForce);
    const controls = needsControls(plan, command) ? await holdControls(this.db, plan) : undefined;
    const treeUsage = needsTreeUsage(plan, command)
      ? await loadTreeUsage(this.db, planId)
      : undefined;
    const ruling = decide({ ...this.surroundings, plan, decisions, controls, treeUsage }, command);
    if (!ruling.ok) return ruling.refusal;

    await this.save(ruling.outcome, plan);
    await auditLanding(this.db, plan, ruling.outcome.plan);
    for (const { planId: other, command: next, required } of ruling.outcome.cascaded) {
      await (required ? this.decide(other, next) : this.attempt(other, next));
    }
    return ruling.outcome;
  }

  /** `stored` is what the outcome was decided on, and is absent for a new plan. */
  private async save(outcome: Outcome, stored?: Plan): Promise<void> {
    await saveOutcome(this.db, outcome, stored);
    this.remember(outcome);
  }

  private remember({ plan, spawned, journal }: Outcome): void {
    for (const child of spawned) this.remember(child);
    for (const { entry } of journal) if (entry.kind === 'event') this.announced.push(entry);
    this.held.delete(plan.id);
    this.touched.set(plan.id, plan);
  }
}

// One statement, since every transition pays for it. The aggregate makes the clock wait for the lock.
const OPEN = `
  SELECT clock_timestamp() AS time, root, ${SETTINGS}
  FROM (SELECT min(plan_id) AS root FROM (
    SELECT plan_id FROM plans WHERE plan_id = (SELECT root_plan_id FROM plans WHERE plan_id = $1)
    FOR NO KEY UPDATE) AS roots) AS locked`;

interface Opening extends StoredSettings {
  time: Date;
  root: string | null;
}

type Work<Connection extends Sql, Result> = (transition: Transition<Connection>) => Promise<Result>;

async function runTransition<Connection extends Sql, Result>(
  db: Connection,
  planId: string | null,
  work: Work<Connection, Result>,
): Promise<{ result: Result; due: string[] }> {
  const { time, root, settings } = await queryOne<Opening>(db, OPEN, [planId]);
  const now = time.getTime();
  const transition = new Transition(db, { now, newId, settings: toSettings(settings) }, root);
  const result = await work(transition);
  const plans = [...transition.touched.values()];
  const due = plans.filter(({ lease }) => lease.dueAt !== null && lease.dueAt <= now);
  return { result, due: due.map(({ id }) => id) };
}

/**
 * The one way that a plan's state changes, apart from a worker's appends to its journal, the
 * renewal of its lease, and pruning. It locks the root of the tree that `planId` is in, so changes
 * to a tree happen one at a time. No model, git or shell call may run inside `work`.
 */
export async function transact<Result>(
  store: Store,
  planId: string | null,
  work: Work<Db, Result>,
): Promise<Result> {
  const { result, due } = await store.db.$transaction((db) => runTransition(db, planId, work));
  if (due.length > 0) store.wake(due);
  return result;
}

/** Like `transact`, at a fraction of the CPU, for work that needs none of Prisma's models. */
export async function transactInSql<Result>(
  store: Store,
  planId: string,
  work: Work<Sql, Result>,
): Promise<Result> {
  const { result, due } = await inTransaction(store.pool, (db) => runTransition(db, planId, work));
  if (due.length > 0) store.wake(due);
  return result;
}

export function dispatch(store: Store, planId: string, command: Command): Promise<Outcome> {
  return transactInSql(store, planId, (transition) => transition.decide(planId, command));
}

class DryRunResult<Result> extends Error {
  constructor(readonly result: Result) {
    super('Rolled back on purpose.');
  }
}

/** Like `transact`, but rolls back. A dry run is then refused exactly when the real one would be. */
export function dryRun<Result>(
  store: Store,
  planId: string,
  work: (transition: Transition) => Promise<Result>,
): Promise<Result> {
  const abandon = async (transition: Transition): Promise<never> => {
    throw new DryRunResult(await work(transition));
  };
  return transact(store, planId, abandon).catch((error) => {
    if (error instanceof DryRunResult) return error.result as Result;
    throw error;
  });
}
