import type { Person } from '../base/person';
import type { Base, Revisions } from '../content/base';
import type { Change } from '../content/changeset';
import type { Draft } from '../decisions/decision';
import type { CorrectionBatch, CorrectionRequest } from '../decisions/impact';
import type { Actor } from '../definitions/actor';
import type { EffectiveInvariant } from '../definitions/invariants';
import type { Gate } from '../definitions/profile';
import type { Checkpoint } from '../plan/checkpoint';
import type { Checked } from '../plan/checks';
import type { CommandRecord, NewJournalRow } from '../plan/journal';
import type { Intent } from '../plan/landing';
import type { Rework } from '../plan/links';
import type { Message } from '../plan/messages';
import type { Contributor, Opinion, Reviewed } from '../plan/review';
import type { Carryover, RunResult, ScriptStep } from '../plan/run';
import type { Budget, PlanSpec } from '../plan/spec';
import type { Estimate, PlanError, Result, Usage, Wait } from '../plan/status';
import type { StepStop } from '../plan/step';

/** What a person can ask of a plan. */
export type PersonCommand = { by: Person } & (
  | { type: 'approve'; gate?: Gate; expect?: string }
  | { type: 'reject'; reason: string; expect?: string }
  | { type: 'answer'; text: string; expect?: string }
  | ({ type: 'budget' } & Partial<Budget>)
  | { type: 'resume' }
  | { type: 'revert'; reason?: string }
  | { type: 'cancel' }
  | { type: 'abandon' }
  /** `current` says whether the checkpoint is on the way to the plan's present content. */
  | { type: 'rollback'; checkpoint: Checkpoint; current: boolean }
  | ({ type: 'correct' } & CorrectionRequest)
  | ({ type: 'revise' } & CorrectionBatch & Pick<CorrectionRequest, 'mode' | 'strict'>)
  | ({ type: 'say'; step?: string } & Pick<
      Message,
      'text' | 'attachments' | 'threads' | 'paths' | 'isUrgent' | 'isApproved'
    >)
  | { type: 'edit'; changes: Change[]; summary: string; isApproved: boolean; suggestedBy?: Person }
  /** With null, the message is again made from the work. */
  | { type: 'set_commit_message'; text: string | null }
  | { type: 'waive'; check: string; reason: string }
  /** With no `check`, all of them. */
  | { type: 'recheck'; check?: string }
  /** Has another actor do the steps that carry a decision out. */
  | { type: 'recast'; decisionId: string; actor: Actor }
  /** The plans `ids` have just been made as variants of this one. */
  | { type: 'try'; ids: string[]; decision: string }
  | { type: 'pick' }
  /** The plan `id` has just been started as a follow-up of this one. */
  | { type: 'follow'; id: string; title: string }
  | { type: 'request_changes'; reason: string; isPassedOn?: boolean }
  /** `of` is the id of the person whose request it is, if not the asker's own. */
  | { type: 'withdraw'; of?: string; reason?: string; isPassedOn?: boolean }
);

/** Where a decision was made, and a hash of all that its actor had seen by then. */
export interface DecisionContext {
  run: string;
  step: string | null;
  hash: string;
}

/** A file that a step was seen to use, and the earlier step that wrote it. */
export type Source = [step: string, path: string];

/** A playbook step's command and what it changed, recorded together with the step's end. */
export interface CommandOutcome {
  row: NewJournalRow;
  changes: Change[];
}

/** How a changeset that was rebuilt on a moved target stands to the one that was approved. */
export interface AfterDrift {
  /** A hash of its lines with their context. */
  lines: string;
  /** Who has changed which of its files on the target. */
  causes: string[];
  /** Where it now changes or removes their lines, as PATH:LINE. */
  replaces: string[];
}

export interface ChildLaunch {
  key: string;
  /** Given to spawn a new child. Otherwise the step's own child continues. */
  spec?: PlanSpec;
  /** For a child that continues, its spec if what it inherits has changed. */
  inherits?: PlanSpec;
  /** Whether the parent's content differs from the base that the child had. */
  moved: boolean;
}

/** What the worker that holds the lease reports. */
export type Report =
  | { type: 'base_pinned'; revisions: Revisions }
  | { type: 'invariants_reconciled'; invariants: EffectiveInvariant[]; context: DecisionContext }
  /** `result` is the tool result that is journalled with the decisions, or not at all. */
  | { type: 'decided'; drafts: Draft[]; context: DecisionContext; result?: NewJournalRow }
  /** A playbook passes all its `keys`, and what it no longer decides is withdrawn. */
  | {
      type: 'strategy_settled';
      summary: string;
      commitMessage?: string;
      heard?: string[];
      keys?: string[];
    }
  | { type: 'strategy_outdated'; paths: string[] }
  | { type: 'strategy_finished'; estimate: Estimate | null }
  | { type: 'withdrawn'; key: string; result: NewJournalRow }
  /** `changes` puts earlier work in place, or takes back that of a run that starts over. */
  | {
      type: 'step_started';
      key: string;
      redo?: string;
      sources: Source[];
      changes?: Change[];
      carryover?: Carryover;
      /** For a step that starts ahead of its turn, the accepted content that it works on. */
      aheadOn?: Base;
    }
  | { type: 'step_went_ahead'; key: string }
  | { type: 'step_set_aside'; key: string; why: string }
  | { type: 'step_stopped'; key: string; stop: StepStop }
  /** These steps have stopped, and no other can go on. */
  | { type: 'steps_stopped'; keys: string[] }
  | {
      type: 'step_replayed';
      key: string;
      how: 'replayed' | 'merged';
      script: ScriptStep[];
      uncertain: boolean;
      effect: string | null;
      usage: Usage;
    }
  | { type: 'steps_kept'; kept: { key: string; changes: Change[]; uncertain: boolean }[] }
  | {
      type: 'step_finished';
      key: string;
      summary: string;
      incomplete?: string;
      /** What did not merge, in words for an actor, which gets it as a step of its own. */
      leftOver?: string;
      /** The keys of the messages that its run was told. */
      heard?: string[];
      result: RunResult;
      effect: string | null;
      sources: Source[];
      command?: CommandOutcome;
    }
  | { type: 'revision_requested'; findings: string; hash: string }
  | { type: 'paths_requested'; key: string; paths: string[]; reason: string; hash: string }
  | { type: 'messages_taken_up' }
  | { type: 'carried'; revisions: Revisions; changes: Change[] }
  | { type: 'children_started'; launches: ChildLaunch[] }
  | {
      type: 'child_merged';
      key: string;
      hash: string;
      changes: Change[];
      summary: string;
      incomplete?: string;
      confidence: number | null;
      work: string;
      effect: string | null;
      uncertain: boolean;
    }
  | { type: 'child_conflicted'; key: string; paths: string[] }
  | { type: 'child_failed'; key: string }
  | {
      type: 'check_ran';
      hash: string;
      name: string;
      required: boolean;
      record: CommandRecord;
      wasStopped?: boolean;
    }
  | { type: 'opinion_given'; opinion: Opinion; lines: string }
  | { type: 'base_check_ran'; name: string; record: CommandRecord }
  | { type: 'checks_failed'; findings: string }
  | ({ type: 'execution_finished'; afterDrift?: AfterDrift } & Checked)
  | { type: 'ran_unisolated' }
  | { type: 'intent_recorded'; intent: Intent }
  | { type: 'intent_withdrawn' }
  | { type: 'apply_held' }
  /** `next` opens as this one closes, so that nothing comes between two resources. */
  | { type: 'landed'; result?: Result; next?: Intent }
  | { type: 'drifted'; findings: string; reviewed?: Reviewed }
  | { type: 'parked'; waiting: Wait }
  | { type: 'postponed'; error: PlanError; afterMs?: number }
  | { type: 'failed'; error: PlanError; resource?: string }
  | { type: 'interrupted' };

/** What the scheduler, or another plan of the tree, asks of a plan. */
export type SystemCommand =
  /** `mayRun` is false while a concurrency limit, or another plan's turn, holds it back. */
  | { type: 'claim'; worker: string; mayRun: boolean }
  | { type: 'wake'; for: 'children' | 'budget' }
  | { type: 'rebase'; base: Base; strict: boolean; mayMerge: boolean; spec?: PlanSpec }
  | { type: 'conflict'; base: Base; findings: string }
  | { type: 'merge'; hash: string }
  | { type: 'restore_child'; checkpoint: Checkpoint; by: Person }
  | { type: 'yield_turn' }
  | { type: 'thaw' }
  /** `sql` is what the undone steps have landed. */
  | { type: 'begin_rework'; rework: Rework; sql?: string }
  | { type: 'joined_group'; groupId: string; members: string[] }
  | { type: 'share_budget'; budget: Budget }
  /** Another plan of its group is about to land. */
  | { type: 'give_way' }
  /** Another plan of its group has been picked, or has landed. */
  | { type: 'passed_over'; by: Person }
  | ({ type: 'contributed' } & Contributor)
  | ({ type: 'child_corrected'; childId: string; by: Person } & Pick<
      CorrectionRequest,
      'mode' | 'strict'
    >);

export type Command = PersonCommand | (Report & { epoch: number }) | SystemCommand;
export type CommandOf<Type extends Command['type']> = Extract<
  PersonCommand | Report | SystemCommand,
  { type: Type }
>;
