import { CoppiceError, type WriteLimits } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { Draft, Work } from '@coppice/core/decisions';
import type { JSONSchema7 } from 'ai';
import { z } from 'zod';
import type { Edit } from '../files/edits';
import type { Image } from '../files/images';
import type { RunOutcome } from '../run/outcome';
import type { Inbox, RunIo, RunLog } from '../run/run-io';

/** The code of an error that goes back to the model as a failed call. */
export const BAD_CALL = 'bad_call';

/** One call of a tool, and all that the tool may use. */
export interface Call extends Pick<RunIo, 'workspace' | 'signal'> {
  inbox: Inbox;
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
  /** It is a recorded call that is made again, with no actor. */
  isReplay?: boolean;
}

export type ToolOutcome<Ending = never> =
  /** `edit` is already on disk, and is checkpointed with the result. */
  | {
      kind: 'result';
      output: string;
      failed?: boolean;
      log?: string;
      edit?: Edit;
      images?: Image[];
    }
  /** `output` is the result if the decision is recorded. */
  | { kind: 'decision'; draft: Draft; output: string }
  | { kind: 'withdrawal'; key: string; output: string }
  | RunOutcome<Ending>;

export interface Tool<Ending = never> {
  name: string;
  description: string;
  input: z.ZodType;
  /** What a model is shown, where that does not come from `input`. */
  schema?: JSONSchema7;
  /** Whether the call may leave the plan waiting. An outside agent is stopped before such a call. */
  mayWait?(input: unknown, log: RunLog): boolean;
  run(input: unknown, call: Call): Promise<ToolOutcome<Ending>>;
}

const schemas = new WeakMap<z.ZodType, JSONSchema7>();

export function defineTool<Input extends z.ZodType, Ending = never>(tool: {
  name: string;
  description: string;
  input: Input;
  mayWait?(input: z.output<Input>, log: RunLog): boolean;
  run(input: z.output<Input>, call: Call): Promise<ToolOutcome<Ending>>;
}): Tool<Ending> {
  return {
    ...tool,
    mayWait(input, log) {
      const parsed = tool.input.safeParse(input);
      return parsed.success && (tool.mayWait?.(parsed.data, log) ?? false);
    },
    run: (input, call) => tool.run(tool.input.parse(input), call),
  };
}

const FINE_PRINT = [
  'pattern',
  'minLength',
  'maxLength',
  'minimum',
  'maximum',
  'maxItems',
  'propertyNames',
];

/**
 * Bounds are checked when a tool runs, and would be paid for in every request. llama.cpp also makes
 * a grammar of a schema, and gives up on all of it at a long string's bound or a Unicode class.
 */
function withoutFinePrint({ jsonSchema }: { jsonSchema: Record<string, unknown> }): void {
  for (const keyword of FINE_PRINT) delete jsonSchema[keyword];
}

export function toJsonSchema(tool: Tool<unknown>): JSONSchema7 {
  const known = schemas.get(tool.input);
  if (known) return known;
  const { $schema: _dialect, ...schema } =
    tool.schema ??
    z.toJSONSchema(tool.input, { io: 'input', target: 'draft-7', override: withoutFinePrint });
  schemas.set(tool.input, schema as JSONSchema7);
  return schema as JSONSchema7;
}

export function badCall(advice: string): CoppiceError {
  return new CoppiceError(BAD_CALL, advice);
}

/** What a strategy's tools ask of the plan, so that they can advise their actor. */
export interface StrategyRules {
  /** Throws if a child plan could not be started with that action and those arguments. */
  requireChildAction(work: Extract<Work, { kind: 'child_action' }>): Promise<void>;
  whyUnfinished(): string | undefined;
}
