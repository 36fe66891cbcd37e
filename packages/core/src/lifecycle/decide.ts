import { FENCED } from '../base/error-codes';
import { CoppiceError } from '../base/errors';
import type { Plan } from '../plan/plan';
import type { Phase } from '../plan/status';
import { land, recordIntent, withdrawIntent, yieldTurn } from './apply';
import {
  holdOrRetryApply,
  requestChanges,
  requireClearance,
  setCommitMessage,
  thaw,
  withdrawObjection,
} from './apply-gate';
import {
  finishExecution,
  recheck,
  recordBaseCheck,
  recordCheck,
  recordOpinion,
  respondToChecks,
  waive,
} from './checks';
import { acceptMerge, conflictChild, failChild, mergeChild, startChildren } from './children';
import type { Command, CommandOf, Report } from './commands';
import { addContributor, noteContributor } from './contributors';
import { abandon, cancel, resume, setBudget, shareBudget, wake } from './control';
import { childCorrected, correct, recast, revise } from './correction';
import { finishStep, grantPaths, keepSteps, replayStep, sendAhead, startStep } from './execute';
import { beginRework, carryOver, noteFollowUp } from './follow-up';
import { claim, fail, interrupt, park, postpone } from './leases';
import { say, takeUpMessages } from './messages';
import { addHandEdit } from './on-top';
import { recordDecisions, withdrawDecision } from './recording';
import { answer, approve, reject } from './replies';
import { constrain, rebase, requestRevision, revert } from './reversion';
import { restoreChild, rollback } from './rollback';
import { restAfterStops, setStepAside, stopStep } from './step-stops';
import {
  enforceInvariants,
  finishStrategy,
  pinBase,
  reopenStrategy,
  settleStrategy,
} from './strategize';
import { type Outcome, type Situation, TransitionBuilder } from './transition-builder';
import { addVariants, giveWay, joinGroup, passOver, pick } from './variants';

type Handlers<Types extends Command['type']> = {
  [Type in Types]?: (transition: TransitionBuilder, command: CommandOf<Type>) => void;
};

const IN_ANY_PHASE: Handlers<Report['type']> = {
  parked: park,
  postponed: postpone,
  failed: fail,
  interrupted: interrupt,
  ran_unisolated: ({ plan }) => {
    plan.isolated = false;
  },
};

/** What a worker may report in each phase. Nothing else moves a plan on, so none can be skipped. */
const REPORTS: Record<Phase, Handlers<Report['type']>> = {
  strategize: {
    ...IN_ANY_PHASE,
    base_pinned: pinBase,
    invariants_reconciled: enforceInvariants,
    decided: recordDecisions,
    withdrawn: withdrawDecision,
    strategy_settled: settleStrategy,
    strategy_outdated: reopenStrategy,
    strategy_finished: finishStrategy,
  },
  execute: {
    ...IN_ANY_PHASE,
    step_started: startStep,
    step_went_ahead: sendAhead,
    step_set_aside: setStepAside,
    step_stopped: stopStep,
    steps_stopped: restAfterStops,
    steps_kept: keepSteps,
    step_replayed: replayStep,
    decided: recordDecisions,
    step_finished: finishStep,
    revision_requested: requestRevision,
    paths_requested: grantPaths,
    messages_taken_up: takeUpMessages,
    carried: carryOver,
    children_started: startChildren,
    child_merged: mergeChild,
    child_conflicted: conflictChild,
    child_failed: failChild,
    check_ran: recordCheck,
    opinion_given: recordOpinion,
    base_check_ran: recordBaseCheck,
    checks_failed: respondToChecks,
    execution_finished: finishExecution,
  },
  apply: {
    ...IN_ANY_PHASE,
    intent_recorded: (transition, report) => {
      requireClearance(transition);
      recordIntent(transition, report);
    },
    apply_held: holdOrRetryApply,
    intent_withdrawn: withdrawIntent,
    landed: land,
    drifted: constrain,
  },
};

const REQUESTS: Required<Handlers<Exclude<Command['type'], Report['type']>>> = {
  approve,
  reject,
  answer,
  budget: setBudget,
  resume,
  revert,
  cancel,
  abandon,
  rollback,
  correct,
  revise,
  say,
  edit: addHandEdit,
  set_commit_message: setCommitMessage,
  waive,
  recheck,
  recast,
  try: addVariants,
  pick,
  joined_group: joinGroup,
  share_budget: shareBudget,
  give_way: giveWay,
  follow: noteFollowUp,
  begin_rework: beginRework,
  passed_over: passOver,
  request_changes: requestChanges,
  withdraw: withdrawObjection,
  thaw,
  contributed: addContributor,
  claim,
  wake,
  yield_turn: yieldTurn,
  rebase,
  conflict: constrain,
  merge: acceptMerge,
  restore_child: restoreChild,
  child_corrected: childCorrected,
};

const LOOKS_BACK: readonly Command['type'][] = ['correct', 'revise', 'rollback', 'restore_child'];

/** Whether deciding the command may consult superseded decisions. Most commands spare the read. */
export function needsHistory({ strategy: { request } }: Plan, command: Command): boolean {
  return LOOKS_BACK.includes(command.type) || (request !== null && request.cause !== 'start');
}

export type Ruling = { ok: true; outcome: Outcome } | { ok: false; refusal: CoppiceError };

function handlerFor(transition: TransitionBuilder, command: Command): unknown {
  if (!('epoch' in command)) return REQUESTS[command.type];
  const { plan } = transition;
  if (plan.lease.worker === null || plan.lease.epoch !== command.epoch) {
    transition.refuse('This worker no longer holds the plan.', FENCED);
  }
  return (
    REPORTS[plan.phase][command.type] ??
    transition.refuse(`${plan.phase} has no "${command.type}".`)
  );
}

/** The one state machine: what a command changes, or why it is refused. It alters no argument. */
export function decide(situation: Situation, command: Command): Ruling {
  const transition = new TransitionBuilder(situation);
  try {
    const handle = handlerFor(transition, command) as (
      transition: TransitionBuilder,
      command: Command,
    ) => void;
    handle(transition, command);
    noteContributor(transition, command);
    return { ok: true, outcome: transition.finish() };
  } catch (error) {
    if (error instanceof CoppiceError) return { ok: false, refusal: error };
    throw error;
  }
}

/** Whether deciding the command consults what the whole tree has spent. */
export function needsTreeUsage(plan: Plan, { type }: Command): boolean {
  return plan.parentId === null && ['correct', 'revise', 'child_corrected'].includes(type);
}
