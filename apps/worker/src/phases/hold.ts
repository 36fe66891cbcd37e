import { setMaxListeners } from 'node:events';
import type { DecisionTree } from '@coppice/core/decisions';
import type { Settings } from '@coppice/core/definitions';
import type { Outcome, Report } from '@coppice/core/lifecycle';
import type { Checkpoint, Message, Plan } from '@coppice/core/plan';
import type { Appended, Db, Spending } from '@coppice/db';
import { appendToJournal, dispatch, loadPlan, loadSpending, transact } from '@coppice/db';
import pLimit from 'p-limit';
import type { ProjectResources } from '../resources/project-resources';
import { LiveFeed } from './live-feed';
import type { Machine } from './machine';
import { reachResources } from './plan-sandbox';

export interface Loaded {
  plan: Plan;
  tree: DecisionTree;
  settings: Settings;
}

/** A worker's hold on one plan for one phase. Every write through it names the lease's epoch. */
export class Hold {
  plan: Plan;
  readonly tree: DecisionTree;
  readonly settings: Settings;
  readonly resources: ProjectResources;
  readonly feed: LiveFeed;
  readonly signal: AbortSignal;
  private readonly controller = new AbortController();
  private readonly epoch: number;
  private readonly earlierLosses: number;
  /** Several steps may write at once, and `plan` must never go back to an older state. */
  private readonly inTurn = pLimit(1);
  private lastSpending: Spending | null = null;
  /** Someone else has written to the journal since the plan was read, as sending a message does. */
  private isBehind = false;

  constructor(
    readonly machine: Machine,
    loaded: Loaded,
    signal: AbortSignal,
  ) {
    this.plan = loaded.plan;
    this.tree = loaded.tree;
    this.settings = loaded.settings;
    this.epoch = loaded.plan.lease.epoch;
    this.signal = AbortSignal.any([signal, this.controller.signal]);
    setMaxListeners(0, this.signal);
    this.resources = reachResources(machine, loaded.plan, this.signal);
    this.earlierLosses = this.resources.mirror.countLosses();
    this.feed = new LiveFeed(machine.store.db, loaded.plan);
  }

  /** False once a report has ended the phase, or left the plan waiting. */
  get held(): boolean {
    return this.plan.lease.epoch === this.epoch;
  }

  /** Once its mirror has been deleted under it, an error says nothing about the plan or its resources. */
  get hasLostMirror(): boolean {
    return this.resources.mirror.countLosses() > this.earlierLosses;
  }

  /** Stops every command and model call of the plan. */
  abort(reason: Error): void {
    this.controller.abort(reason);
  }

  /** What `alongside` writes is stored with the report, or not at all. Its checkpoints are added to `chain`. */
  report(
    report: Report,
    chain: Checkpoint[],
    alongside?: (db: Db) => Promise<void>,
  ): Promise<Outcome> {
    return this.inTurn(async () => {
      const [{ store }, { id }] = [this.machine, this.plan];
      const command = { ...report, epoch: this.epoch };
      const outcome = alongside
        ? await transact(store, id, async (transition) => {
            const decided = await transition.decide(id, command);
            await alongside(transition.db);
            return decided;
          })
        : await dispatch(store, id, command);
      this.plan = outcome.plan;
      this.isBehind = false;
      this.lastSpending = null;
      for (const decision of outcome.decisions) this.tree.put(decision);
      chain.push(...outcome.checkpoints.filter((checkpoint) => !checkpoint.version));
      return outcome;
    });
  }

  append(row: Appended): Promise<number> {
    return this.inTurn(async () => {
      const { id, rootId } = this.plan;
      const { seq, spending } = await appendToJournal(
        this.machine.store,
        { id, rootId, epoch: this.epoch },
        row,
      );
      this.isBehind ||= seq > this.plan.journalSeq + 1;
      this.plan.journalSeq = seq;
      if (!row.isAhead)
        this.plan.content.head = row.checkpoints?.at(-1)?.id ?? this.plan.content.head;
      this.lastSpending = spending;
      return seq;
    });
  }

  /** Reads what people have said to the plan since. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const plan = await loadPlan(this.machine.store.db, this.plan.id);
      this.isBehind = false;
      // Otherwise the lease's keeper is about to stop the job, and knows which calls may go on.
      if (plan.lease.epoch === this.epoch) this.plan = plan;
    });
  }

  async messages({ isFresh = false } = {}): Promise<Message[]> {
    if (isFresh || this.isBehind) await this.refresh();
    return this.plan.messages;
  }

  /** As of the entry that was just recorded, if that said, and else as of now. */
  async spending(): Promise<Spending> {
    const known = this.lastSpending;
    this.lastSpending = null;
    return known ?? loadSpending(this.machine.store, this.plan.rootId);
  }
}
