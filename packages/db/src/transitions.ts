import type { Copy, CopyOrigin, Decision, Original } from '@coppice/core';
import {
  type Command,
  type CoppiceError,
  childIdsOf,
  copyPlan,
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
import { isWholeTree, loadDecisions, loadDependencies } from './decisions';
import { loadSqlOfSteps } from './landed-sql';
import { loadStoredPlan, type StoredPlan, saveOutcome } from './outcomes';
import { loadTreeUsage } from './plans';
import { watchLanding } from './pull-requests';
import { SETTINGS, type StoredSettings, toSettings } from './settings';
import { inTransaction, query, queryOne, type Sql } from './sql';
import { type Db, newId, type Store } from './store';

type Event = Extract<Entry, { kind: 'event' }>;

function eventsOf({ spawned, journal }: Outcome): Event[] {
  const own = journal.flatMap(({ entry }) => (entry.kind === 'event' ? entry : []));
  return [...spawned.flatMap(eventsOf), ...own];
}

/** A transaction in which plans change. All of it commits, or none. */
export class Transition<Connection extends Sql = Db> {
  readonly touched = new Map<string, Plan>();
  /** The events that it has journalled, in all of its plans. */
  readonly announced: Event[] = [];
  private readonly held = new Map<string, StoredPlan>();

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

  /** Makes a new root with the decisions and the runs of a plan of the locked tree. */
  async copy(planId: string, origin: CopyOrigin): Promise<Copy> {
    const copy = copyPlan(this.surroundings, await this.loadOriginal(planId), origin);
    await this.save(copy.outcome);
    return copy;
  }

  private async loadOriginal(planId: string): Promise<Original> {
    const plan = await this.load(planId);
    const children: Original[] = [];
    for (const id of childIdsOf(plan)) children.push(await this.loadOriginal(id));
    const decisions = await loadDecisions(this.db, planId);
    return {
      plan,
      children,
      decisions,
      sql: await loadSqlOfSteps(this.db, plan),
      dependencies: await loadDependencies(this.db, planId),
    };
  }

  /** Reads a plan and holds its row, so that its worker cannot append to the journal meanwhile. */
  async load(planId: string): Promise<Plan> {
    return (await this.hold(planId)).plan;
  }

  /** All of a plan's decisions, if it has none but those in force, which are at hand. */
  async decisionsAtHand(planId: string): Promise<Decision[] | undefined> {
    const { plan, parts } = await this.hold(planId);
    return parts.inForce.length === plan.decisionSeq ? parts.inForce : undefined;
  }

  private async hold(planId: string): Promise<StoredPlan> {
    const known = this.held.get(planId);
    if (known) return known;
    if (planId !== this.rootId)
      await query(this.db, 'SELECT FROM plans WHERE plan_id = $1 FOR NO KEY UPDATE', [planId]);
    // Apart from the lock, since a statement that has waited for one sees other rows as they were.
    const stored = await loadStoredPlan(this.db, planId);
    this.held.set(planId, stored);
    return stored;
  }

  /** Decides a command and all that follows from it, or throws its refusal. */
  async decide(planId: string, command: Command): Promise<Outcome> {
    const result = await this.attempt(planId, command);
    if (result instanceof Error) throw result;
    return result;
  }

  /** A refusal is returned, and has changed nothing. */
  async attempt(planId: string, command: Command): Promise<Outcome | CoppiceError> {
    const stored = await this.hold(planId);
    const { plan, parts } = stored;
    const needsAll = needsHistory(plan, command) || !isWholeTree(parts.inForce);
    const decisions = needsAll ? await loadDecisions(this.db, planId) : parts.inForce;
    const controls = needsControls(plan, command) ? await holdControls(this.db, plan) : undefined;
    const treeUsage = needsTreeUsage(plan, command)
      ? await loadTreeUsage(this.db, planId)
      : undefined;
    const ruling = decide({ ...this.surroundings, plan, decisions, controls, treeUsage }, command);
    if (!ruling.ok) return ruling.refusal;

    await this.save(ruling.outcome, stored);
    await auditLanding(this.db, plan, ruling.outcome.plan);
    await watchLanding(this.db, plan, ruling.outcome.plan);
    for (const { planId: other, command: next, required } of ruling.outcome.cascaded) {
      await (required ? this.decide(other, next) : this.attempt(other, next));
    }
    return ruling.outcome;
  }

  /** `stored` is what the outcome was decided on, and is absent for a new plan. */
  private async save(outcome: Outcome, stored?: StoredPlan): Promise<void> {
    for (const saved of await saveOutcome(this.db, outcome, stored)) {
      this.held.set(saved.plan.id, saved);
      this.touched.set(saved.plan.id, saved.plan);
    }
    this.announced.push(...eventsOf(outcome));
  }
}

// One statement, since every transition pays for it. The aggregate makes the clock wait for the lock.
const OPEN = `
  SELECT clock_timestamp() AS time, root, ${SETTINGS}
  FROM (SELECT min(plan_id) AS root FROM (
    SELECT plan_id FROM plans WHERE plan_id = (
      SELECT coalesce(group_id, plan_id) FROM plans WHERE plan_id = (SELECT root_plan_id FROM plans WHERE plan_id = $1))
   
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
 * renewal of its lease, and pruning. It locks the root of the tree that `planId` is in, or the first of its
 * variants, so changes to a tree and its variants happen one at a time. No model, git or shell call may run inside `work`.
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
