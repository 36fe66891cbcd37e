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
  settingsSchema,
  startPlan,
  webhookEventsOf,
} from '@coppice/core';
import type { Situation } from '@coppice/core/lifecycle';
import { needsHistory, needsTreeUsage } from '@coppice/core/lifecycle';
import { holdControls } from './apply-controls';
import { auditLanding } from './audit';
import { storable, toJson } from './columns';
import { loadDecisions, loadDecisionsInForce, saveDecisions } from './decisions';
import { Prisma } from './generated/client';
import { notify } from './notices';
import { encode } from './plan-codec';
import { changedColumns, newRow } from './plan-rows';
import { loadPlan, loadTreeUsage } from './plans';
import { saveRuns } from './runs';
import { saveSteps } from './steps';
import { type Db, newId, type Store } from './store';
import { publish } from './webhooks';

/** A transaction in which plans change. All of it commits, or none. */
export class Transition {
  readonly touched = new Map<string, Plan>();
  /** The events that it has journalled, in all of its plans. */
  readonly announced: Extract<Entry, { kind: 'event' }>[] = [];
  private readonly held = new Map<string, Plan>();

  constructor(
    readonly db: Db,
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
    const known = this.touched.get(planId) ?? this.held.get(planId);
    if (known) return known;
    if (planId !== this.rootId)
      await this.db.$executeRaw`SELECT FROM plans WHERE plan_id = ${planId} FOR NO KEY UPDATE`;
    const plan = await loadPlan(this.db, planId);
    this.held.set(planId, plan);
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
    const load = needsHistory(plan, command) ? loadDecisions : loadDecisionsInForce;
    const decisions = await load(this.db, planId);
    const controls = needsControls(plan, command) ? await holdControls(this.db, plan) : undefined;
    const treeUsage = needsTreeUsage(plan, command)
      ? await loadTreeUsage(this.db, planId)
      : undefined;
    const ruling = decide({ ...this.surroundings, plan, decisions, controls, treeUsage }, command);
    if (!ruling.ok) return ruling.refusal;

    await this.save(ruling.outcome, { plan, decisions });
    await auditLanding(this.db, plan, ruling.outcome.plan);
    for (const { planId: other, command: next, required } of ruling.outcome.cascaded) {
      await (required ? this.decide(other, next) : this.attempt(other, next));
    }
    return ruling.outcome;
  }

  /** `stored` is what the outcome was decided on, and is absent for a new plan. */
  private async save(
    outcome: Outcome,
    stored?: Pick<Situation, 'plan' | 'decisions'>,
  ): Promise<void> {
    const { db } = this;
    const { plan, journal, checkpoints, dependencies } = outcome;
    const spec = plan.spec === stored?.plan.spec ? undefined : toJson(storable(plan.spec));
    if (stored)
      await db.plan.updateMany({ where: { id: plan.id }, data: { ...changedColumns(plan), spec } });
    else await db.plan.createMany({ data: newRow(plan) });
    await saveDecisions(db, outcome, new Set(stored?.decisions.map((it) => it.decision_id)));
    await saveRuns(db, outcome);
    await saveSteps(db, plan, stored?.plan.steps ?? []);
    for (const child of outcome.spawned) await this.save(child);

    if (dependencies.length > 0) {
      await db.decisionDependency.createMany({
        data: storable(dependencies),
        skipDuplicates: true,
      });
    }
    if (journal.length > 0) {
      const data = storable(journal).map(({ entry, observed, at, ...row }) => ({
        ...row,
        planId: plan.id,
        kind: entry.kind,
        entry: toJson(entry),
        observed: observed && toJson(observed),
        at: new Date(at),
      }));
      await db.journalEntry.createMany({ data });
    }
    if (checkpoints.length > 0) {
      const data = checkpoints.map(({ changes, version, at, ...row }) => ({
        ...row,
        changes: toJson(changes),
        version: version ? encode('version', version) : Prisma.DbNull,
        at: new Date(at),
      }));
      await db.checkpoint.createMany({ data });
    }
    for (const { entry } of journal) if (entry.kind === 'event') this.announced.push(entry);
    await publish(db, webhookEventsOf(outcome));
    this.touched.set(plan.id, plan);
  }
}

interface Opening {
  time: Date;
  root: string | null;
  stored: unknown;
}

/**
 * The one way that a plan's state changes, apart from a worker's appends to its journal, the
 * renewal of its lease, and pruning. It locks the root of the tree that `planId` is in, so changes
 * to a tree happen one at a time. No model, git or shell call may run inside `work`.
 */
export async function transact<Result>(
  store: Store,
  planId: string | null,
  work: (transition: Transition) => Promise<Result>,
): Promise<Result> {
  const { result, due } = await store.db.$transaction(async (db) => {
    // One statement, since every transition pays for it. The aggregate makes the clock wait for the lock.
    const [{ time, root, stored }] = await db.$queryRaw<[Opening]>`
      SELECT clock_timestamp() AS time, root, (SELECT json_object_agg(key, value) FROM settings) AS stored
      FROM (SELECT min(plan_id) AS root FROM (
        SELECT plan_id FROM plans WHERE plan_id = (SELECT root_plan_id FROM plans WHERE plan_id = ${planId})
        FOR NO KEY UPDATE) AS roots) AS locked`;
    const now = time.getTime();
    const settings = settingsSchema.parse(stored ?? {});
    const transition = new Transition(db, { now, newId, settings }, root);
    const result = await work(transition);

    const plans = [...transition.touched.values()];
    for (const plan of plans) {
      await notify(db, { type: 'plan', plan_id: plan.id, root_plan_id: plan.rootId });
    }
    return {
      result,
      due: plans.filter((plan) => plan.lease.dueAt !== null && plan.lease.dueAt <= now),
    };
  });
  if (due.length > 0) store.wake(due.map((plan) => plan.id));
  return result;
}

export function dispatch(store: Store, planId: string, command: Command): Promise<Outcome> {
  return transact(store, planId, (transition) => transition.decide(planId, command));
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
