import { z } from 'zod';
import { STATES } from '../plan/status';
import { correctionPreviewSchema } from '../reuse/preview-schema';
import { editRoutes } from './edit-routes';
import { followRoutes } from './follow-routes';
import { cursor, plan, route } from './route-parts';
import { attachmentsSchema, steeringRoutes } from './steering-routes';
import { timelineSchema } from './timeline';
import { variantRoutes } from './variant-routes';
import {
  blameViewSchema,
  checkpointViewSchema,
  diffViewSchema,
  explanationSchema,
  logEntrySchema,
  planViewSchema,
  resumeSummarySchema,
  rollbackPreviewSchema,
  treeViewSchema,
} from './views';

const decision = z.object({
  decision: z.string().describe('A decision id, a unique end of one, or PLAN/KEY'),
});
const words = z.string().trim().min(1, 'must not be empty').max(100_000);
const version = z.string().optional().describe('A checkpoint: show the plan as it was there');
const approval = plan.extend({
  expect: z.string().optional().describe('Refuse unless the gate has this hash'),
});

const startOptions = {
  profile: z.string().optional(),
  invariants: z.array(words).max(100).optional(),
  budget_usd: z.number().min(0).optional(),
  attachments: attachmentsSchema,
  key: words.max(200).optional().describe('Return the unfinished plan with this key, if any'),
};

const startedSchema = planViewSchema.extend({
  warnings: z.array(z.string()).describe('What whoever started it should be told'),
});
export type StartedPlan = z.infer<typeof startedSchema>;

export const correctionSchema = decision.extend({
  choose: words.optional(),
  guidance: words.optional(),
  mode: z.enum(['revert', 'append']).default('revert'),
  strict: z.boolean().default(false),
  fresh: z.boolean().default(false).describe('The steps that carry it out drop their earlier work'),
  follow_up: z
    .boolean()
    .default(false)
    .describe('For an applied plan: make the correction in a new plan, and return that'),
});

const read = (name: string, summary: string) => route('GET', `/plans/{plan}/${name}`, summary);
const move = (verb: string, summary: string) =>
  route('POST', `/plans/{plan}/${verb}`, summary).output(planViewSchema);

export const planRoutes = {
  ...steeringRoutes,
  ...editRoutes,
  ...variantRoutes,
  ...followRoutes,
  list: route('GET', '/plans', 'List root plans, newest first')
    .input(
      z.object({
        project: z.string().optional(),
        state: z.enum(STATES).optional(),
        waiting: z.boolean().optional().describe('Only plans that wait for a person'),
        group: z
          .enum(['waiting', 'running', 'failed', 'finished'])
          .optional()
          .describe('failed: errored or constrained. finished: applied or cancelled'),
        search: z
          .string()
          .max(200)
          .optional()
          .describe('Words of a title, goal, action name or id, in any order'),
        order: z
          .enum(['started', 'ended'])
          .optional()
          .describe('The latest first. By `ended`, only plans that have ended'),
        cursor,
        limit: z.int().min(1).max(200).default(50),
      }),
    )
    .output(z.object({ plans: z.array(planViewSchema), next_cursor: z.string().nullable() })),
  use: route('POST', '/plans', 'Use an action on a project')
    .input(
      z.object({
        action: words,
        project: words,
        args: z.record(z.string(), z.unknown()).optional(),
        ...startOptions,
      }),
    )
    .output(startedSchema),
  do: route('POST', '/plans/do', 'Start a plan from a sentence')
    .input(
      z.object({
        intent: words.optional().describe('Needed unless there is an issue'),
        issue: z
          .string()
          .max(2000)
          .optional()
          .describe("The address of an issue in one of the project's repositories"),
        project: z.string().optional(),
        directory: z
          .string()
          .optional()
          .describe("With no project: a repository's root, registered if no project has it"),
        folder: z
          .string()
          .optional()
          .describe('A folder inside it, for a project that is part of a monorepo'),
        remotes: z
          .array(z.string())
          .max(100)
          .optional()
          .describe('Its remotes, for a project that is a URL'),
        actor: z.string().optional(),
        setup: words.optional(),
        checks: z.array(words).max(100).optional(),
        read_only: z.boolean().optional(),
        ...startOptions,
      }),
    )
    .output(startedSchema),
  get: route('GET', '/plans/{plan}', 'Show a plan').input(plan).output(planViewSchema),
  children: read('children', 'The child plans in force, in step order')
    .input(plan)
    .output(z.object({ plans: z.array(planViewSchema) })),
  tree: read('tree', 'The decisions and their dependencies')
    .input(plan.extend({ at: version }))
    .output(treeViewSchema),
  diff: read('diff', 'The changeset')
    .input(
      plan.extend({
        at: version,
        since: z.string().optional().describe('A checkpoint: show only what differs from it'),
        against: z
          .string()
          .max(100)
          .optional()
          .describe('One of its variants: show only what differs from that'),
        whole: z
          .boolean()
          .default(true)
          .describe('With false, `patch` is empty, and only each file has its own'),
        blame: z.boolean().optional().describe('Give `authors` for the files of several steps'),
        own: z
          .boolean()
          .optional()
          .describe("With `since`: leave out what other people's commits changed meanwhile"),
      }),
    )
    .output(diffViewSchema),
  blame: read('blame', 'Which step wrote each changed line of a file')
    .input(plan.extend({ path: z.string() }))
    .output(blameViewSchema),
  content: read('contents/{hash}', 'Download a file as it was before or after a change')
    .route({ outputStructure: 'detailed' })
    .input(
      plan.extend({
        hash: z.string().regex(/^[0-9a-f]{64}$/, 'must be the hash of a content in the diff'),
        name: z.string().max(255).optional().describe('The name to save it under'),
      }),
    )
    .output(z.object({ headers: z.record(z.string(), z.string()), body: z.file() })),
  log: read('log', 'The journal, oldest first')
    .input(
      plan.extend({
        after: z.int().min(0).default(0).describe('Only entries with a higher seq'),
        limit: z.int().min(1).max(1000).default(500),
      }),
    )
    .output(z.object({ entries: z.array(logEntrySchema), more: z.boolean() })),
  timeline: read('timeline', 'Where its time and money went').input(plan).output(timelineSchema),
  checkpoints: read('checkpoints', 'The checkpoints offered for rollback, oldest first')
    .input(plan)
    .output(z.object({ checkpoints: z.array(checkpointViewSchema) })),
  execute: move('execute', 'Approve the execute gate').input(approval),
  apply: move('apply', 'Approve the apply gate').input(approval),
  approve: move('approve', 'Approve whichever gate is open').input(approval),
  reject: move('reject', 'Send the plan back').input(approval.extend({ reason: words })),
  answer: move('answer', "Answer the actor's question").input(approval.extend({ text: words })),
  budget: move('budget', "Set the budget of the plan's tree").input(
    plan.extend({ usd: z.number().min(0).optional(), model_calls: z.int().min(0).optional() }),
  ),
  revert: move('revert', 'Go back to Strategize').input(plan.extend({ reason: words.optional() })),
  abandon: move('abandon', 'Cancel a plan whose Apply stopped with its outcome unknown').input(
    plan,
  ),
  cancel: move('cancel', 'Cancel the plan and its children').input(plan),
  resume: route('POST', '/plans/{plan}/resume', 'Continue after an error or a pause')
    .input(plan.extend({ dry_run: z.boolean().optional() }))
    .output(planViewSchema.extend({ resume: resumeSummarySchema })),
  previewRollback: read('rollback', 'What a rollback would undo')
    .input(plan.extend({ checkpoint: z.string() }))
    .output(rollbackPreviewSchema),
  rollback: move('rollback', 'Return to a checkpoint').input(
    plan.extend({ checkpoint: z.string() }),
  ),
};

export const decisionRoutes = {
  explain: route('GET', '/decisions/{+decision}', 'Why a decision was made, and what came of it')
    .input(decision)
    .output(explanationSchema),
  previewCorrection: route('POST', '/corrections/preview', 'What a correction would redo and keep')
    .input(correctionSchema)
    .output(correctionPreviewSchema),
  correct: route(
    'POST',
    '/corrections',
    "Correct a decision. Returns the root of the decision's tree",
  )
    .input(correctionSchema)
    .output(planViewSchema),
};
