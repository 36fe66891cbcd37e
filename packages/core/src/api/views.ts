import { z } from 'zod';
import { fileDiffSchema, lineAuthorSchema } from '../content/diff';
import { correctionAttemptSchema, decisionSchema, dependencySchema } from '../decisions/decision';
import { INVARIANT_SCOPES } from '../definitions/invariants';
import { GATES } from '../definitions/profile';
import { APPLY_MODES } from '../definitions/resource';
import { pullRequestViewSchema } from '../plan/pull-request';
import { opinionSchema } from '../plan/review';
import {
  checkResultSchema,
  estimateSchema,
  MORE_VERBS,
  PHASES,
  RUNGS,
  resultSchema,
  STATES,
  STEP_STATUSES,
  usageSchema,
  VERBS,
  waitingSchema,
} from '../plan/status';
import { errorViewSchema } from './error-view';
import { addressSchema, reviewViewSchema } from './review-view';

const stepViewSchema = z.object({
  key: z.string(),
  decision_id: z.string(),
  status: z.enum(STEP_STATUSES),
  runs: z.int().describe('Times that the actor started this key, afresh or to amend it'),
  reuse: z.enum(RUNGS).nullable().describe('How it got its result, if it had run before'),
  has_earlier_work: z
    .boolean()
    .describe('It is pending, and its earlier work will be reused as far as that holds'),
  summary: z.string().nullable(),
  incomplete: z.string().nullable().describe('What its actor says that it could not do'),
  note: z
    .string()
    .nullable()
    .describe('Why it is, or was, amended or redone, or "reads not fully known"'),
  child_plan_id: z.string().nullable(),
  is_ready: z
    .boolean()
    .describe('It has ended ahead of its turn, and is accepted once the steps before it are'),
  waiting: waitingSchema.nullable().describe('What it waits for, while other steps may go on'),
  error: errorViewSchema
    .nullable()
    .describe('Why it has failed, until the plan stops with that error'),
});
export type StepView = z.infer<typeof stepViewSchema>;

const targetSchema = z.object({
  branch: z.string().describe("What the plan is built on. Empty for a remote's default branch"),
  apply: z.enum(APPLY_MODES),
});

const checkViewSchema = checkResultSchema.extend({
  fails_at_base: z
    .boolean()
    .nullable()
    .describe("Whether it fails without the plan's changes. Null if not known"),
  base_seq: z.int().nullable().describe('The journal entry that holds its output on the base'),
  waived: z.object({ by: z.string(), reason: z.string() }).nullable(),
  may_be_waived: z.boolean(),
});
export type CheckView = z.infer<typeof checkViewSchema>;

export const attachmentViewSchema = z.object({
  name: z.string(),
  hash: z.string(),
  size: z.int(),
  media_type: z.string(),
});

const messageViewSchema = z.object({
  key: z.string(),
  by: z.string(),
  at: z.string(),
  text: z.string(),
  attachments: z.array(attachmentViewSchema),
  threads: z.array(z.string()),
  to: z.enum(['strategy', 'step', 'everyone']).describe('"everyone": it came with the goal'),
  step: z.string().nullable().describe('The step that acts on it. Null if it is to become one'),
  acted_on: z.boolean(),
});
export type MessageView = z.infer<typeof messageViewSchema>;

export const planViewSchema = z.object({
  plan_id: z.string(),
  parent_plan_id: z.string().nullable(),
  root_plan_id: z.string(),
  attempt: z.int(),
  created_at: z.string(),
  updated_at: z.string(),
  completed_at: z.string().nullable(),
  journal_pruned_at: z
    .string()
    .nullable()
    .describe('When its prompts, replies and outputs were removed'),
  created_by: z.string(),
  last_completed_step: z.int(),
  last_checkpoint_id: z.string().nullable(),
  interrupted: z.boolean().describe('Its worker stopped. The next worker continues it'),
  title: z.string(),
  goal: z.string(),
  definition_of_done: z.string(),
  action: z.string(),
  project: z.string(),
  target: targetSchema.describe('Of its first resource'),
  resources: z.array(
    targetSchema.extend({
      name: z.string(),
      type: z.string(),
      receives: z.boolean().describe('The checked changeset has something to land in it'),
    }),
  ),
  profile: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  key: z.string().nullable(),
  depth: z.int(),
  read_only: z.boolean(),
  phase: z.enum(PHASES),
  state: z.enum(STATES),
  waiting: waitingSchema.nullable(),
  error: errorViewSchema.nullable().describe('Set when it is errored or constrained'),
  settled: z.boolean().describe('Nothing more happens in it, or below it, without a person'),
  delay: z
    .string()
    .nullable()
    .describe('What it waits for that is no person, such as a free place or its setup'),
  blocked_on: z.array(z.string()).describe('Plans below it that wait for a person'),
  can: z.array(z.enum(VERBS)).describe('What a person can do to it now'),
  can_also: z
    .array(z.string())
    .describe(`More that a person can do, such as ${MORE_VERBS.join(', ')}`),
  strategy: z.string().nullable().describe("The strategy actor's summary"),
  estimate: estimateSchema.nullable(),
  report: z.string().nullable().describe("The steps' summaries, once Execute is complete"),
  steps: z.array(stepViewSchema),
  correction: z
    .object({
      since: z
        .string()
        .describe(
          "The checkpoint before it. As the diff's `since`, it gives just the lines that it changed",
        ),
      usage: usageSchema.describe('What has been spent since'),
      first_run_usage: usageSchema.describe('What was spent before the first correction'),
    })
    .nullable()
    .describe("A root's latest correction"),
  checks: z.array(checkViewSchema),
  opinion: opinionSchema.nullable().describe("The review actor's advice on the checked changes"),
  commit_message: z.string().nullable().describe('Without its trailers'),
  is_commit_message_edited: z.boolean(),
  commits_per_step: z
    .boolean()
    .describe('Each step lands as its own commit, and `commit_message` joins their messages'),
  messages: z.array(messageViewSchema),
  unverified: z.boolean().describe('It has no checks to run'),
  isolated: z.boolean().describe('False once a command has run without isolation'),
  changes: z
    .object({
      hash: z.string(),
      files: z.int(),
      destructive: z.int().describe('SQL statements that can destroy data'),
    })
    .nullable()
    .describe('The checked changeset, once Execute is complete'),
  approvals: z.array(
    z.object({
      gate: z.enum(GATES),
      hash: z.string(),
      by: z.string(),
      email: addressSchema,
      at: z.string(),
    }),
  ),
  review: reviewViewSchema.nullable().describe('Where its Apply stands. Null for a child plan'),
  follows: z
    .string()
    .nullable()
    .describe('The applied plan that it follows up, corrects or undoes'),
  followed_by: z.array(z.string()),
  pull_requests: z.array(pullRequestViewSchema).describe('Those that it opened, or is a round of'),
  issue: z
    .object({ number: z.int(), url: z.string() })
    .nullable()
    .describe('The issue that it started from'),
  variants: z
    .array(z.string())
    .describe('The other plans of its group, of which at most one lands'),
  trial: z
    .object({ decision: z.string(), choice: z.string() })
    .nullable()
    .describe('For a variant, what it tries'),
  children: z.array(z.string()),
  budget_used: usageSchema.describe('What the plans that share its budget have spent'),
  results: z.array(resultSchema),
  usage: usageSchema.describe('With the plans below it'),
  budget: z.object({ usd: z.number(), model_calls: z.int() }).describe('Shared by the whole tree'),
  url: z.string(),
});
export type PlanView = z.infer<typeof planViewSchema>;

const earlierViewSchema = planViewSchema.pick({
  steps: true,
  children: true,
  checks: true,
  changes: true,
});
export type EarlierView = z.infer<typeof earlierViewSchema>;

export const treeViewSchema = z.object({
  decisions: z.array(decisionSchema).describe('With superseded ones, which have superseded_by'),
  dependencies: z.array(dependencySchema),
  correction_attempts: z.array(correctionAttemptSchema),
  earlier: earlierViewSchema.optional().describe("With `at`: what the plan's view said then"),
  versions_below: z
    .record(z.string(), z.string())
    .optional()
    .describe(
      'With `at`: for each plan below that was rebuilt since, the checkpoint that has it as it was',
    ),
});
export type TreeView = z.infer<typeof treeViewSchema>;

const databaseReviewSchema = z.object({
  resource: z.string(),
  statements: z.array(
    z.object({
      sql: z.string(),
      line: z.int().describe('Where it starts in the script'),
      rows: z.int().nullable().describe('Rows that it affected in the copy'),
      destructive: z.string().nullable().describe('What it can destroy'),
    }),
  ),
  schema: z.array(
    z.object({
      object: z.string().describe('Such as "column public.users.email"'),
      old: z.string().nullable(),
      new: z.string().nullable(),
    }),
  ),
});
export type DatabaseReview = z.infer<typeof databaseReviewSchema>;

export const diffViewSchema = z.object({
  hash: z.string(),
  files: z.array(fileDiffSchema).describe("A database's SQL is the file NAME:changes.sql"),
  databases: z.array(databaseReviewSchema).describe('What that SQL did, once it is checked'),
  patch: z.string(),
});
export type DiffView = z.infer<typeof diffViewSchema>;

export const blameViewSchema = z.object({
  path: z.string(),
  ranges: z.array(lineAuthorSchema.extend({ decision_id: z.string() })),
});
export type BlameView = z.infer<typeof blameViewSchema>;

export const logEntrySchema = z.object({
  seq: z.int(),
  at: z.string(),
  kind: z
    .enum([
      'event',
      'start',
      'prompt',
      'reply',
      'tool',
      'command',
      'setup',
      'check',
      'kept',
      'done',
    ])
    .describe('"event" is a change of state; "command" is a playbook step; the rest are as named'),
  step: z.string().nullable(),
  by: z.string().nullable().describe('The person behind an event'),
  title: z.string().describe('One line'),
  body: z.string().describe('The prompt, reply, output or summary. May be empty'),
  tool: z.object({ name: z.string(), input: z.unknown() }).nullable(),
  failed: z.boolean(),
  duration_ms: z.int().nullable(),
  superseded: z.boolean().describe('Undone by a rollback, or part of a step that was redone'),
});
export type LogEntry = z.infer<typeof logEntrySchema>;

export const checkpointViewSchema = z.object({
  checkpoint_id: z.string(),
  trigger: z
    .string()
    .describe(
      'One of the four triggers, on_decision, or a saved version: before_correction, before_reversion, before_rollback, before_addition',
    ),
  decision_id: z.string().nullable(),
  step: z.string().nullable(),
  paths: z.array(z.string()),
  seq: z.int().describe('The journal entry that it follows'),
  created_at: z.string(),
});
export type CheckpointView = z.infer<typeof checkpointViewSchema>;

export const resumeSummarySchema = z.object({
  next_step: z.int().nullable().describe('One-based. Null when no step remains'),
  total_steps: z.int(),
  decision_id: z.string().nullable(),
  checkpoint_id: z.string().nullable(),
  sandbox_ref: z.string().nullable(),
  message: z.string(),
});
export type ResumeSummary = z.infer<typeof resumeSummarySchema>;

export const rollbackPreviewSchema = z.object({
  checkpoint_id: z.string(),
  steps: z.array(z.string()).describe('Steps whose work is undone, in whole or in part'),
  restored: z.array(z.string()).describe('Steps that get their earlier, finished work back'),
  files: z.array(z.string()).describe('Paths whose content changes'),
  children: z.array(z.string()).describe('Child plans that are set aside'),
  restored_children: z.array(z.string()).describe('Child plans that go back to an earlier version'),
});
export type RollbackPreview = z.infer<typeof rollbackPreviewSchema>;

export const explanationSchema = z.object({
  decision: decisionSchema,
  ancestors: z.array(decisionSchema).describe('From the root of the whole tree down to its parent'),
  invariants: z.array(decisionSchema),
  depends_on: z.array(decisionSchema),
  dependents: z.array(decisionSchema),
  earlier: z.array(decisionSchema).describe('Superseded decisions with the same key'),
  step: stepViewSchema.nullable().describe('The step that it is, or that it was made in'),
  saw: z.array(
    z.object({ kind: z.enum(['file', 'listing', 'search', 'command']), detail: z.string() }),
  ),
  changed: z.array(z.string()),
  usage: usageSchema,
});
export type Explanation = z.infer<typeof explanationSchema>;

export const invariantViewSchema = z.object({
  name: z.string(),
  text: z.string(),
  check: z.string().optional(),
  protected: z.array(z.string()),
  scope: z.enum(INVARIANT_SCOPES),
  owner: z.string().nullable().describe('The project or action'),
  non_overridable: z.boolean(),
  version: z.string().describe('Changes whenever the invariant does'),
});
export type InvariantView = z.infer<typeof invariantViewSchema>;

export const settingViewSchema = z.object({
  key: z.string(),
  value: z.unknown(),
  default: z.unknown(),
  version: z.string().describe('Changes whenever the value does'),
  description: z.string(),
});
export type SettingView = z.infer<typeof settingViewSchema>;

/** What a worker found on its machine. Only the names of keys, never their values. */
export const workerViewSchema = z.object({
  worker_id: z.string(),
  host: z.string(),
  version: z.string(),
  slots: z.int().describe('Plans that it may run at once'),
  started_at: z.string(),
  seen_at: z.string(),
  isolation_problem: z.string().nullable(),
  container_engine: z
    .string()
    .nullable()
    .describe('The engine that it uses, or could use in place of a bubblewrap that cannot run'),
  limits: z.record(z.string(), z.string()).describe('How it enforces each limit of a command'),
  secrets_problem: z.string().nullable().describe('Why it cannot open the stored secrets'),
  providers: z.array(z.string()).describe('Providers whose API key it has'),
  programs: z
    .array(z.string())
    .describe('The programs of known coding agents that are on its PATH'),
});
export type WorkerView = z.infer<typeof workerViewSchema>;
