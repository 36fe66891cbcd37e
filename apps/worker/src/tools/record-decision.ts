import { CoppiceError } from '@coppice/core/base';
import { type DecisionType, type Draft, isChildWork, type Work } from '@coppice/core/decisions';
import {
  DEFAULT_MAX_PARALLEL,
  globsSchema,
  keySchema,
  maxParallel,
  qualify,
} from '@coppice/core/definitions';
import { z } from 'zod';
import type { RunLog } from '../run/run-io';
import type { StrategyRules, Tool } from './tool';
import { badCall, type Call, defineTool, type ToolOutcome } from './tool';

const words = z.string().trim().min(1).max(50_000);
const writes = globsSchema.optional();

function choiceSchema<const Types extends readonly [DecisionType, ...DecisionType[]]>(
  types: Types,
) {
  return z.object({
    key: keySchema.describe('Short, lower-case. A key used again replaces its decision'),
    question: words,
    chosen_option: words.describe('In a few words'),
    alternatives_considered: z.array(words).max(20).optional(),
    confidence_score: z.coerce
      .number()
      .min(0)
      .max(1)
      .optional()
      .describe('0 to 1: the chance that a reviewer agrees'),
    rationale: z.string().max(50_000).optional(),
    parent: z.string().optional().describe('A key'),
    needs: z.array(z.string()).optional().describe('Keys'),
    type: z.enum(types).optional().describe('Seldom needed'),
  });
}

const strategySchema = choiceSchema([
  'strategy_choice',
  'resource_selection',
  'implementation_choice',
  'subplan_spawn',
  'subplan_parallel_spawn',
]).extend({
  step: z
    .object({
      instructions: words,
      reads: globsSchema.optional(),
      writes,
      fresh: z.boolean().optional().describe('In a revision: drop its earlier work'),
    })
    .optional()
    .describe('The work to do'),
  child: z
    .object({
      goal: words.optional(),
      definition_of_done: words.optional(),
      writes,
      action: z.string().optional(),
      args: z.record(z.string(), z.unknown()).optional(),
    })
    .optional()
    .describe('A child plan: a goal and a definition_of_done, or an action'),
  max_parallel: maxParallel.optional().describe('For subplan_parallel_spawn'),
});

const executionSchema = choiceSchema([
  'implementation_choice',
  'tool_invocation',
  'error_recovery',
]);

async function toWork(
  { type, step, child, max_parallel }: z.infer<typeof strategySchema>,
  rules: StrategyRules,
): Promise<Work | null> {
  if (step && child)
    throw badCall('Give "step" or "child", not both. For ordinary work, leave "child" out.');
  if (type === 'subplan_parallel_spawn') {
    if (step || child)
      throw badCall(
        'A parallel group has no work of its own. Record each child with "parent" set to its key.',
      );
    return { kind: 'group', max_parallel: max_parallel ?? DEFAULT_MAX_PARALLEL };
  }
  if (!child) {
    if (type === 'subplan_spawn' && !step)
      throw badCall('A subplan_spawn needs "child". For ordinary work, give "step" instead.');
    return step ? { kind: 'instructions', ...step } : null;
  }
  const { goal, definition_of_done, action, args = {} } = child;
  if (action) {
    const work = {
      kind: 'child_action' as const,
      action: qualify(action),
      args,
      writes: child.writes,
    };
    await rules.requireChildAction(work).catch((error) => {
      throw error instanceof CoppiceError ? badCall(error.message) : error;
    });
    return work;
  }
  if (!goal || !definition_of_done)
    throw badCall('"child" needs a goal and a definition_of_done, or an action.');
  return { kind: 'child_goal', goal, definition_of_done, writes: child.writes };
}

type Stated = z.infer<typeof strategySchema> | z.infer<typeof executionSchema>;

function meetsGate({ confidence_score }: Stated, log: RunLog): boolean {
  return log.isGated(confidence_score ?? null);
}

/** Whether it is a child plan follows from its work, whatever a model calls it. */
function decisionTypeOf({ type }: Stated, work: Work | null, isInStep: boolean): DecisionType {
  if (isChildWork(work)) return 'subplan_spawn';
  if (type && type !== 'subplan_spawn') return type;
  return work || isInStep ? 'implementation_choice' : 'strategy_choice';
}

function record(choice: Stated, work: Work | null, call: Call): ToolOutcome {
  const draft: Draft = {
    key: choice.key,
    type: decisionTypeOf(choice, work, call.step !== null),
    question: choice.question,
    chosen: choice.chosen_option,
    alternatives: choice.alternatives_considered,
    confidence: choice.confidence_score,
    rationale: choice.rationale,
    reasoning: call.reasoning || null,
    // Small models fill in every field, and these with the only key that they know.
    parent: (choice.parent !== choice.key && choice.parent) || undefined,
    needs: choice.needs?.filter((key) => key && key !== choice.key),
    work,
  };
  const next = work
    ? ' If that is all of the work, call finish.'
    : ' It has no "step", so no work comes of it by itself.';
  return { kind: 'decision', draft, output: `Recorded "${choice.key}".${call.step ? '' : next}` };
}

export const recordStrategyDecision = (rules: StrategyRules): Tool =>
  defineTool({
    name: 'record_decision',
    description: 'Add a choice, a step or a child plan to the strategy.',
    input: strategySchema,
    mayWait: meetsGate,
    run: async (choice, call) => record(choice, await toWork(choice, rules), call),
  });

export const recordStepDecision = defineTool({
  name: 'record_decision',
  description: 'Record a choice that was left open and that a reviewer might dispute.',
  input: executionSchema,
  mayWait: meetsGate,
  run: async (choice, call) => record(choice, null, call),
});
