import { z } from 'zod';
import type { ErrorCode } from '../base/error-codes';
import type { ErrorText } from '../base/errors';
import { GATES, type Gate } from '../definitions/profile';

export const PHASES = ['strategize', 'execute', 'apply'] as const;
export type Phase = (typeof PHASES)[number];

export const STATES = [
  'queued',
  'processing',
  'complete',
  'errored',
  'applied',
  'constrained',
  'cancelled',
] as const;
export type State = (typeof STATES)[number];

export const STATES_OF_PHASE: Record<Phase, readonly State[]> = {
  strategize: ['queued', 'processing', 'errored', 'complete', 'cancelled'],
  execute: ['queued', 'processing', 'errored', 'complete', 'cancelled'],
  apply: ['queued', 'processing', 'errored', 'applied', 'constrained', 'cancelled'],
};

export const FINAL_STATES: readonly State[] = ['applied', 'cancelled'];
export const RESUMABLE_STATES: readonly State[] = ['queued', 'processing', 'errored', 'complete'];

export const waitingSchema = z.object({
  for: z
    .enum(['approval', 'answer', 'children', 'budget', 'retry', 'resume', 'parent', 'freeze'])
    .describe('"parent": a finished child whose turn to merge has not come'),
  gate: z.enum(GATES).optional(),
  hash: z.string().optional(),
  reason: z.string(),
  detail: z
    .string()
    .optional()
    .describe('The pending decision, or the findings behind a reversion'),
  options: z.array(z.string()).optional().describe('Suggested answers to a question'),
  until: z.string().optional().describe('When a retry is due'),
});
export type Waiting = z.infer<typeof waitingSchema>;

/** A wait has just the fields of its kind, and any of them can be asked for. */
type Only<Fields extends Partial<Waiting>> = Fields & { reason: string } & {
  [Other in Exclude<keyof Waiting, keyof Fields | 'reason'>]?: undefined;
};

/** What a plan waits for. `Waiting` is the same, in the flat form that the API gives. */
export type Wait =
  | Only<{ for: 'approval'; gate: Gate; hash: string; detail?: string }>
  | Only<{ for: 'answer'; hash: string; options?: string[] }>
  | Only<{ for: 'retry'; until: string }>
  | Only<{ for: 'children' | 'budget' | 'resume' | 'parent' | 'freeze' }>;

export type Status =
  | { state: 'queued' | 'processing' | 'complete'; waiting: Wait | null; error: null }
  | { state: 'errored'; waiting: null; error: PlanError }
  | { state: 'constrained'; waiting: Wait | null; error: PlanError }
  | { state: 'applied' | 'cancelled'; waiting: null; error: null };

export const WAITS_ON_PEOPLE: readonly Waiting['for'][] = [
  'approval',
  'answer',
  'budget',
  'resume',
  'freeze',
];

/** As it is stored. One with no next actions, or from 0.1.0, may have only a code and a message. */
export interface PlanError extends Partial<ErrorText> {
  code: ErrorCode;
  message: string;
}

export const usageSchema = z.object({
  model_calls: z.int(),
  input_tokens: z.int(),
  output_tokens: z.int(),
  cost_usd: z.number().nullable(),
});
export type Usage = z.infer<typeof usageSchema>;

export const NO_USAGE: Usage = { model_calls: 0, input_tokens: 0, output_tokens: 0, cost_usd: 0 };

export function totalUsage(parts: readonly Usage[]): Usage {
  return parts.reduce(
    (sum, part) => ({
      model_calls: sum.model_calls + part.model_calls,
      input_tokens: sum.input_tokens + Math.round(part.input_tokens),
      output_tokens: sum.output_tokens + Math.round(part.output_tokens),
      cost_usd:
        sum.cost_usd === null || part.cost_usd === null ? null : sum.cost_usd + part.cost_usd,
    }),
    NO_USAGE,
  );
}

export function scaleUsage(usage: Usage, factor: number): Usage {
  return {
    model_calls: Math.round(usage.model_calls * factor),
    input_tokens: Math.round(usage.input_tokens * factor),
    output_tokens: Math.round(usage.output_tokens * factor),
    cost_usd: usage.cost_usd === null ? null : usage.cost_usd * factor,
  };
}

export const resultSchema = z.object({
  resource: z.string(),
  status: z.enum(['landed', 'unchanged', 'pending', 'failed']),
  commit: z.string().optional(),
  branch: z.string().optional(),
  url: z.string().optional().describe('The pull request'),
  base: z.string().optional().describe('The revision that the change was built on'),
  hash: z.string().optional().describe('A hash of the changes that landed'),
});
export type Result = z.infer<typeof resultSchema>;

export const estimateSchema = z.object({
  summary: z.string(),
  risk: z.enum(['low', 'medium', 'high']).nullable(),
  cost_usd: z.number().nullable(),
});
export type Estimate = z.infer<typeof estimateSchema>;

export const checkResultSchema = z.object({
  name: z.string(),
  required: z.boolean(),
  passed: z.boolean(),
  seq: z.int().describe('The journal entry that holds its output'),
  stopped: z.string().optional().describe('The limit that stopped it, as "was stopped for …"'),
});
export type CheckResult = z.infer<typeof checkResultSchema>;

export const STEP_STATUSES = ['pending', 'running', 'done', 'kept', 'failed'] as const;
export type StepStatus = (typeof STEP_STATUSES)[number];

/** How a step that had run before got its present result, from the cheapest way to the dearest. */
export const RUNGS = ['kept', 'replayed', 'merged', 'amended', 'fresh'] as const;
export type Rung = (typeof RUNGS)[number];

export const VERBS = [
  'approve',
  'reject',
  'answer',
  'budget',
  'resume',
  'revert',
  'correct',
  'rollback',
  'cancel',
  'abandon',
] as const;

export type Verb = (typeof VERBS)[number];

/** They are listed apart, since a program written for release 0.1.0 knows every one of `VERBS`. */
export const MORE_VERBS = [
  'say',
  'ask',
  'edit',
  'checkout',
  'setMessage',
  'waive',
  'recheck',
  'try',
  'pick',
  'follow',
  'undo',
] as const;
export type MoreVerb = (typeof MORE_VERBS)[number];
