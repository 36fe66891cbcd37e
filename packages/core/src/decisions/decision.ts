import { z } from 'zod';
import { isGroup, type StepWork, type Work, workSchema } from './work';

export const DECISION_TYPES = [
  'prompt_definition',
  'invariant_enforced',
  'strategy_choice',
  'resource_selection',
  'subplan_spawn',
  'subplan_parallel_spawn',
  'implementation_choice',
  'tool_invocation',
  'error_recovery',
  'validation_response',
  'user_intervention',
] as const;
export type DecisionType = (typeof DECISION_TYPES)[number];

export const decisionSchema = z.object({
  decision_id: z.string(),
  plan_id: z.string(),
  parent_decision_id: z.string().nullable(),
  sequence_number: z.int(),
  decision_type: z.enum(DECISION_TYPES),
  question: z.string().nullable(),
  chosen_option: z.string(),
  alternatives_considered: z.array(z.string()),
  confidence_score: z.number().nullable(),
  rationale: z.string().nullable(),
  actor_reasoning: z.string().nullable(),
  context_snapshot: z.object({
    hot_context_hash: z.string(),
    hot_context_ref: z.string().describe('journal:PLAN/SEQ, the last entry before the decision'),
    actor_state_ref: z.string().describe('run:ID for an actor, user:NAME for a person, or system'),
  }),
  is_correction: z.boolean(),
  corrects_decision_id: z.string().nullable(),
  correction_reason: z.string().nullable(),
  superseded_by: z.string().nullable(),
  created_at: z.string(),
  key: z.string().describe('Unique among the decisions in force in a plan'),
  needs: z.array(z.string()).describe('Keys of the decisions that this one builds on'),
  work: workSchema.nullable(),
  origin: z
    .enum(['strategy', 'execution', 'history'])
    .describe('Part of the approved strategy, made within a step, or a record of an event'),
});
export type Decision = z.infer<typeof decisionSchema>;

export const dependencySchema = z.object({
  upstream_decision_id: z.string(),
  downstream_decision_id: z.string(),
  dependency_type: z
    .enum(['decision', 'plan', 'artifact'])
    .describe('A declared need, a spawned child plan, or a file that a step was seen to use'),
  downstream_ref: z.string(),
});
export type Dependency = z.infer<typeof dependencySchema>;

export const correctionAttemptSchema = z.object({
  attempt_id: z.string(),
  plan_id: z.string(),
  original_decision_id: z.string(),
  new_decision_id: z.string().nullable(),
  original_subtree_snapshot: z
    .string()
    .nullable()
    .describe('The checkpoint of the earlier version'),
  correction_reason: z.string().nullable(),
  status: z.enum(['pending', 'executing', 'completed', 'failed']),
  created_at: z.string(),
  completed_at: z.string().nullable(),
});
export type CorrectionAttempt = z.infer<typeof correctionAttemptSchema>;

/** A decision as its maker states it. The lifecycle adds its identity and context. */
export interface Draft {
  key: string;
  type: DecisionType;
  question: string | null;
  chosen: string;
  alternatives?: string[];
  confidence?: number | null;
  rationale?: string | null;
  reasoning?: string | null;
  /** The key of the parent. Default: the root. */
  parent?: string;
  needs?: string[];
  work?: Work | null;
}

export type StepDecision = Decision & { work: StepWork };

export function isStep(decision: Decision): decision is StepDecision {
  return decision.work !== null && !isGroup(decision.work);
}

/** A copy of a plan has decisions that were made in the original. */
export function wasMadeIn({ context_snapshot }: Decision, planId: string): boolean {
  return context_snapshot.hot_context_ref.startsWith(`journal:${planId}/`);
}

/** The last journal entry before the decision was made. */
export function journalPosition(decision: Decision): number {
  return Number(decision.context_snapshot.hot_context_ref.split('/').at(-1));
}
