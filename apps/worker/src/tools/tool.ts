import {
  CoppiceError,
  type DecisionContext,
  type NewJournalRow,
  type Observation,
  type WriteLimits,
} from '@coppice/core';
import type { JSONSchema7 } from 'ai';
import { z } from 'zod';
import type { Job } from '../job';
import type { Edit } from '../sandbox/edits';

/** The code of an error that goes back to the model as a failed call. */
export const BAD_CALL = 'bad_call';

/** One call of a tool, and all that the tool may use. */
export interface Call {
  job: Job;
  /** The step that it is made in. Null in Strategize. */
  step: string | null;
  /** Null where nothing may be written. */
  limits: WriteLimits | null;
  /** How many characters of output the model has room for. */
  room: number;
  /** Names the call for good, so that a person's reply to it is found after a restart. */
  hash: string;
  /** The text that the model wrote along with the call. */
  reasoning: string;
  /** What the call saw of the files, whether or not it succeeds. */
  observed: Observation[];
  decisionContext(): DecisionContext;
  /** The journal entry for a result that has to be recorded together with a decision. */
  resultRow(output: string): NewJournalRow;
}

export type ToolOutcome<Ending = never> =
  /** `edit` is already on disk, and is checkpointed with the result. */
  | { kind: 'result'; output: string; failed?: boolean; log?: string; edit?: Edit }
  /** The tool has journalled its own result, or left the plan waiting. */
  | { kind: 'reported' }
  | { kind: 'finished'; ending: Ending };

export interface Tool<Ending = never> {
  name: string;
  description: string;
  input: z.ZodType;
  /** What a model is shown, where that does not come from `input`. */
  schema?: JSONSchema7;
  /** Whether the call may leave the plan waiting. An outside agent is stopped before such a call. */
  mayWait?(input: unknown, job: Job): boolean;
  run(input: unknown, call: Call): Promise<ToolOutcome<Ending>>;
}

const schemas = new WeakMap<Tool<unknown>, JSONSchema7>();

export function defineTool<Input extends z.ZodType, Ending = never>(tool: {
  name: string;
  description: string;
  input: Input;
  mayWait?(input: z.output<Input>, job: Job): boolean;
  run(input: z.output<Input>, call: Call): Promise<ToolOutcome<Ending>>;
}): Tool<Ending> {
  return {
    ...tool,
    mayWait(input, job) {
      const parsed = tool.input.safeParse(input);
      return parsed.success && (tool.mayWait?.(parsed.data, job) ?? false);
    },
    run: (input, call) => tool.run(tool.input.parse(input), call),
  };
}

/**
 * llama.cpp makes a grammar of a schema, and gives up on all of it at a long string's bound or a
 * Unicode class. The bounds are checked anyway when a tool runs.
 */
function withoutFinePrint({ jsonSchema }: { jsonSchema: Record<string, unknown> }): void {
  for (const keyword of ['pattern', 'minLength', 'maxLength']) delete jsonSchema[keyword];
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

export function schemaOf(tool: Tool<unknown>): JSONSchema7 {
  const known = schemas.get(tool);
  if (known) return known;
  const { $schema: _dialect, ...schema } =
    tool.schema ??
    z.toJSONSchema(tool.input, { io: 'input', target: 'draft-7', override: withoutFinePrint });
  schemas.set(tool, schema as JSONSchema7);
  return schema as JSONSchema7;
}

export function badCall(advice: string): CoppiceError {
  return new CoppiceError(BAD_CALL, advice);
}
