import type { ErrorCode } from '../base/error-codes';
import { CoppiceError, type ErrorText } from '../base/errors';
import { hashOf } from '../base/hash';
import type { Person } from '../base/person';
import { copyData } from '../base/plain-data';
import type { CorrectionAttempt, Decision, Dependency, Draft } from '../decisions/decision';
import { DecisionTree } from '../decisions/tree';
import { ROOT_KEY } from '../definitions/names';
import type { Settings } from '../definitions/settings';
import type { ApplyControls } from '../plan/approvals';
import type { Checkpoint } from '../plan/checkpoint';
import type { JournalRow, NewJournalRow } from '../plan/journal';
import { idleLease } from '../plan/lease';
import type { Plan } from '../plan/plan';
import type { RunChange } from '../plan/run';
import type { Usage } from '../plan/status';
import { type Phase, type Status, WAITS_ON_PEOPLE, type Wait } from '../plan/status';
import type { Step } from '../plan/step';
import { listAsks } from '../plan/step';
import type { Command } from './commands';
import { toDecisionFields } from './drafts';

/** The world outside the plan, handed in so that the lifecycle needs no clock or I/O. */
export interface Surroundings {
  settings: Settings;
  now: number;
  newId: () => string;
}

export interface Situation extends Surroundings {
  plan: Plan;
  /** Those in force, and the superseded ones too whenever `needsHistory` says so. */
  decisions: readonly Decision[];
  /** Given whenever `needsControls` says so. */
  controls?: ApplyControls;
  /** Given whenever `needsTreeUsage` says so. */
  treeUsage?: Usage;
}

/** A command for another plan of the tree, decided in the same transaction. */
export interface CascadedCommand {
  planId: string;
  command: Command;
  /** Whether its refusal refuses the whole transaction. */
  required: boolean;
}

/** Everything that one command changes. */
export interface Outcome {
  plan: Plan;
  /** Decisions that are new or altered. */
  decisions: Decision[];
  dependencies: Dependency[];
  runs: RunChange[];
  journal: JournalRow[];
  checkpoints: Checkpoint[];
  newCorrections: CorrectionAttempt[];
  correctionStatus: { ids: string[]; status: CorrectionAttempt['status'] } | null;
  spawned: Outcome[];
  cascaded: CascadedCommand[];
}

export interface Authorship {
  origin: Decision['origin'];
  /** `run:ID`, `user:NAME` or `system`. */
  actor: string;
  contextHash?: string;
}

/** A transition under construction: a private copy of the plan, and the changes made so far. */
export class TransitionBuilder {
  readonly plan: Plan;
  readonly tree: DecisionTree;
  readonly outcome: Outcome;
  private readonly altered = new Map<string, Decision>();

  constructor(readonly situation: Situation) {
    const { spec, ...changing } = situation.plan;
    this.plan = { ...copyData(changing), spec };
    this.tree = new DecisionTree(situation.decisions);
    this.outcome = {
      plan: this.plan,
      decisions: [],
      dependencies: [],
      runs: [],
      journal: [],
      checkpoints: [],
      newCorrections: [],
      correctionStatus: null,
      spawned: [],
      cascaded: [],
    };
  }

  get now(): number {
    return this.situation.now;
  }

  get controls(): ApplyControls {
    const { controls } = this.situation;
    if (!controls) throw new Error('The approval rules and the freeze were not read.');
    return controls;
  }

  finish(): Outcome {
    this.plan.updatedAt = this.now;
    this.showFirstAsk();
    return { ...this.outcome, decisions: [...this.altered.values()] };
  }

  /** While its other steps go on, a plan waits for the first thing that a step has asked of people. */
  private showFirstAsk(): void {
    const { plan } = this;
    const { status, phase, lease } = plan;
    const isGoingOn = lease.dueAt !== null && status.waiting?.for !== 'retry';
    if (phase === 'execute' && status.state === 'processing' && isGoingOn)
      plan.status = { ...status, waiting: listAsks(plan)[0] ?? null };
  }

  refuse(text: string | ErrorText, code: ErrorCode = 'conflict'): never {
    throw new CoppiceError(code, text);
  }

  step(key: string): Step {
    const step = this.plan.steps.find((candidate) => candidate.key === key);
    return step ?? this.refuse(`The plan has no step "${key}".`);
  }

  /** Ends any lease, so that its holder can write nothing more, and leaves the plan at rest. */
  rest(status: Status): void {
    const { plan } = this;
    const { state, waiting } = status;
    plan.status = status;
    plan.lease = idleLease(plan.lease.epoch + 1);
    plan.completedAt = ['applied', 'cancelled', 'constrained'].includes(state) ? this.now : null;
    if (plan.parentId && waiting && WAITS_ON_PEOPLE.includes(waiting.for)) {
      this.send(plan.rootId, { type: 'yield_turn' });
    }
  }

  wait(state: 'queued' | 'processing' | 'complete', waiting: Wait): void {
    this.rest({ state, waiting, error: null });
  }

  end(state: 'applied' | 'cancelled'): void {
    this.rest({ state, waiting: null, error: null });
  }

  /** Hands the plan to the next free worker. It keeps its turn. */
  makeDue(state: 'queued' | 'processing', phase: Phase = this.plan.phase): void {
    const { plan } = this;
    const { turnAt } = plan.lease;
    this.rest({ state, waiting: null, error: null });
    plan.phase = phase;
    plan.lease = { ...plan.lease, dueAt: this.now, turnAt };
  }

  journal(row: NewJournalRow): number {
    this.plan.journalSeq += 1;
    this.outcome.journal.push({ ...row, seq: this.plan.journalSeq, at: this.now });
    return this.plan.journalSeq;
  }

  announce(
    type: string,
    message: string,
    more: { by?: Person; detail?: string; step?: string } = {},
  ): void {
    const entry = { kind: 'event' as const, type, message, detail: more.detail, by: more.by?.name };
    this.journal({ run: null, step: more.step ?? null, entry });
  }

  /** Moves the plan's content on by `changes`. Those of a step that is ahead are only recorded. */
  checkpoint(trigger: string, step: Step | undefined, more: Partial<Checkpoint> = {}): string {
    const { plan, situation } = this;
    const offered: readonly string[] = situation.settings['core.checkpoints.auto_create_on'];
    const id = situation.newId();
    this.outcome.checkpoints.push({
      id,
      planId: plan.id,
      parentId: plan.content.head ?? plan.content.base?.checkpoint ?? null,
      trigger,
      offered: offered.includes(trigger),
      seq: plan.journalSeq,
      run: null,
      step: step?.key ?? null,
      decisionId: step?.decisionId ?? null,
      changes: [],
      version: null,
      at: this.now,
      ...more,
      ...(step?.isAhead && { parentId: null, offered: false }),
    });
    if (!more.version && !step?.isAhead) plan.content.head = id;
    return id;
  }

  send(planId: string, command: Command, required = false): void {
    this.outcome.cascaded.push({ planId, command, required });
  }

  /** Tells the parent, if there is one, to look at its children. */
  wakeParent(): void {
    if (this.plan.parentId) this.send(this.plan.parentId, { type: 'wake', for: 'children' });
  }

  /** Adds a decision. One in force with the same key is superseded, and its children move over. */
  record(draft: Draft, author: Authorship, more: Partial<Decision> = {}): Decision {
    const { plan, tree } = this;
    const earlier = tree.find(draft.key);
    const parent = draft.key === ROOT_KEY ? undefined : tree.get(draft.parent ?? ROOT_KEY);
    const decision: Decision = {
      decision_id: this.situation.newId(),
      plan_id: plan.id,
      parent_decision_id: parent?.decision_id ?? null,
      sequence_number: ++plan.decisionSeq,
      ...toDecisionFields(draft),
      context_snapshot: {
        hot_context_hash:
          author.contextHash ?? hashOf([plan.goal, plan.content.base, plan.content.head]),
        hot_context_ref: `journal:${plan.id}/${plan.journalSeq}`,
        actor_state_ref: author.actor,
      },
      is_correction: false,
      corrects_decision_id: null,
      correction_reason: null,
      superseded_by: null,
      created_at: new Date(this.now).toISOString(),
      origin: author.origin,
      ...more,
    };
    const id = decision.decision_id;
    if (earlier) this.supersede([earlier], id);
    this.save(decision);
    for (const child of earlier ? tree.children(earlier) : []) {
      this.save({ ...child, parent_decision_id: id });
    }
    for (const need of decision.needs) this.link(tree.get(need).decision_id, id, 'decision', id);
    for (const other of earlier ? tree.all.filter((it) => it.needs.includes(draft.key)) : []) {
      this.link(id, other.decision_id, 'decision', other.decision_id);
    }
    return decision;
  }

  /** A key for a decision that the lifecycle itself makes, such as `reversion-2`. */
  freshKey(stem: string): string {
    let number = 1;
    while (this.tree.find(`${stem}-${number}`)) number += 1;
    return `${stem}-${number}`;
  }

  save(decision: Decision): void {
    this.tree.put(decision);
    this.altered.set(decision.decision_id, decision);
  }

  supersede(decisions: Iterable<Decision>, by: string): void {
    for (const decision of [...decisions]) this.save({ ...decision, superseded_by: by });
  }

  link(
    upstream: string,
    downstream: string,
    type: Dependency['dependency_type'],
    ref: string,
  ): void {
    this.outcome.dependencies.push({
      upstream_decision_id: upstream,
      downstream_decision_id: downstream,
      dependency_type: type,
      downstream_ref: ref,
    });
  }

  markCorrections(status: CorrectionAttempt['status']): void {
    const ids = this.plan.rebuild.openCorrections;
    if (ids.length > 0) this.outcome.correctionStatus = { ids, status };
  }
}
