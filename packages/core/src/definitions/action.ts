import { z } from 'zod';
import { messageOf } from '../base/errors';
import { firstLine } from '../base/text';
import { compileInputs, placeholdersIn } from './arguments';
import { flag, globs, text } from './fields';
import { ownName, reference } from './names';
import { budgetSchema, checks, invariants, network } from './safeguards';

export const ACTION_STATES = ['available', 'archived'] as const;

export const actionFields = z.strictObject({
  name: ownName,
  short_description: text.optional(),
  long_description: text.optional(),
  definition_of_done: text,
  strategy_actor: reference,
  execution_actor: reference,
  estimation_actor: reference.optional(),
  invariant_actor: reference.optional(),
  review_actor: reference.optional(),
  reusable: flag.default(true),
  read_only: flag.default(false),
  inputs_schema: z.record(z.string(), z.unknown()).optional(),
  automation_profile: reference.optional(),
  invariants: invariants.default([]),
  checks: checks.default([]),
  protected: globs.default([]),
  network: network.optional(),
  budget: budgetSchema.optional(),
});

const PROSE = ['short_description', 'long_description', 'definition_of_done'] as const;

function checkInputs(action: z.infer<typeof actionFields>, context: z.RefinementCtx): void {
  const refuse = (field: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  try {
    const { names } = compileInputs(action.inputs_schema);
    for (const field of PROSE) {
      const unknown = placeholdersIn(action[field] ?? '').find((name) => !names.includes(name));
      // An action with no inputs may quote a template language in its prose.
      if (unknown && names.length > 0) {
        refuse(field, `uses {{${unknown}}}, which inputs_schema does not declare`);
      }
    }
  } catch (error) {
    refuse('inputs_schema', `is not a usable JSON Schema: ${messageOf(error)}`);
  }
}

export const actionSchema = actionFields.superRefine(checkInputs).transform((action) => ({
  ...action,
  short_description:
    action.short_description ?? firstLine(action.long_description ?? action.definition_of_done),
}));
export type Action = z.infer<typeof actionSchema>;
