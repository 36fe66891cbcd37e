import type * as Rows from './generated/client';
import { Table } from './table';

// The tables that prepared statements read and write. A field that the schema gains is a type error here.

export const PLANS = new Table<Rows.Plan>('plans', ['id'], {
  id: 'plan_id',
  parentId: 'parent_plan_id',
  rootId: 'root_plan_id',
  depth: 'depth',
  key: 'key',
  title: 'title',
  action: 'action',
  project: 'project',
  target: 'target',
  attempt: 'attempt',
  createdBy: 'created_by',
  createdById: 'created_by_id',
  createdAt: 'created_at',
  updatedAt: 'updated_at',
  completedAt: 'completed_at',
  prunedAt: 'pruned_at',
  phase: 'phase',
  state: 'state',
  waitingFor: 'waiting_for',
  dueAt: 'due_at',
  worker: 'worker',
  epoch: 'epoch',
  turnAt: 'turn_at',
  journalSeq: 'journal_seq',
  decisionSeq: 'decision_seq',
  head: 'last_checkpoint_id',
  modelCalls: 'model_calls',
  inputTokens: 'input_tokens',
  outputTokens: 'output_tokens',
  costUsd: 'cost_usd',
  unpriced: 'unpriced',
  spec: 'spec',
  progress: 'progress',
});

export const STEPS = new Table<Rows.Step>('steps', ['planId', 'key'], {
  planId: 'plan_id',
  key: 'key',
  position: 'position',
  decisionId: 'decision_id',
  status: 'status',
  runs: 'runs',
  runId: 'run_id',
  journal: 'journal',
  summary: 'summary',
  note: 'note',
  child: 'child',
  reuse: 'reuse',
  effect: 'effect',
  ignored: 'ignored',
  incomplete: 'incomplete',
  granted: 'granted',
  isSentBack: 'is_sent_back',
  startedSeq: 'started_seq',
  endedSeq: 'ended_seq',
});

export const RUNS = new Table<Rows.Run>('runs', ['id'], {
  id: 'run_id',
  planId: 'plan_id',
  step: 'step',
  journal: 'journal',
  continues: 'continues',
  inputs: 'inputs',
  base: 'base',
  carryover: 'carryover',
  summary: 'summary',
  result: 'result',
});

export const DECISIONS = new Table<Rows.Decision>('decisions', ['decision_id'], {
  decision_id: 'decision_id',
  plan_id: 'plan_id',
  parent_decision_id: 'parent_decision_id',
  sequence_number: 'sequence_number',
  decision_type: 'decision_type',
  question: 'question',
  chosen_option: 'chosen_option',
  alternatives_considered: 'alternatives_considered',
  confidence_score: 'confidence_score',
  rationale: 'rationale',
  actor_reasoning: 'actor_reasoning',
  context_snapshot: 'context_snapshot',
  is_correction: 'is_correction',
  corrects_decision_id: 'corrects_decision_id',
  correction_reason: 'correction_reason',
  superseded_by: 'superseded_by',
  created_at: 'created_at',
  key: 'key',
  needs: 'needs',
  work: 'work',
  origin: 'origin',
});

export const DEPENDENCIES = new Table<Rows.DecisionDependency>(
  'decision_dependencies',
  ['upstream_decision_id', 'downstream_decision_id', 'downstream_ref'],
  {
    upstream_decision_id: 'upstream_decision_id',
    downstream_decision_id: 'downstream_decision_id',
    dependency_type: 'dependency_type',
    downstream_ref: 'downstream_ref',
  },
);

export const CORRECTIONS = new Table<Rows.CorrectionAttempt>(
  'correction_attempts',
  ['attempt_id'],
  {
    attempt_id: 'attempt_id',
    plan_id: 'plan_id',
    original_decision_id: 'original_decision_id',
    new_decision_id: 'new_decision_id',
    original_subtree_snapshot: 'original_subtree_snapshot',
    correction_reason: 'correction_reason',
    status: 'status',
    created_at: 'created_at',
    completed_at: 'completed_at',
  },
);

export const JOURNAL = new Table<Rows.JournalEntry>('journal', ['planId', 'seq'], {
  planId: 'plan_id',
  seq: 'seq',
  run: 'run',
  step: 'step',
  kind: 'kind',
  entry: 'entry',
  observed: 'observed',
  at: 'at',
});

export const CHECKPOINTS = new Table<Rows.Checkpoint>('checkpoints', ['id'], {
  id: 'checkpoint_id',
  planId: 'plan_id',
  parentId: 'parent_checkpoint_id',
  trigger: 'trigger',
  offered: 'offered',
  seq: 'seq',
  run: 'run',
  step: 'step',
  decisionId: 'decision_id',
  changes: 'changes',
  version: 'version',
  at: 'created_at',
});

export const AUDIT = new Table<Rows.AuditEntry>('audit', ['seq'], {
  seq: 'seq',
  at: 'at',
  actorId: 'actor_id',
  actorName: 'actor_name',
  actorEmail: 'actor_email',
  token: 'token',
  event: 'event',
  topic: 'topic',
  subject: 'subject',
  project: 'project',
  summary: 'summary',
  before: 'before',
  after: 'after',
  reason: 'reason',
});
