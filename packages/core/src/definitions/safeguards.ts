import { z } from 'zod';
import { firstLine } from '../base/text';
import { asFlag, flag, globs, listOf, number, text, uniqueBy } from './fields';

// The limits on a plan that both projects and actions can state.

const checkSchema = z.strictObject({ name: text, run: text, required: flag.default(true) });
export type Check = z.infer<typeof checkSchema>;
export const checks = z.array(checkSchema).superRefine(uniqueBy('name'));

export const invariantSchema = z.strictObject({
  name: text,
  text,
  check: text.optional(),
  protected: globs.default([]),
});
export type Invariant = z.infer<typeof invariantSchema>;

/** An invariant with no name is named by its text. */
export function namedInvariant(value: unknown): unknown {
  const fields = typeof value === 'string' ? { text: value } : value;
  const parsed = z
    .looseObject({ text: z.string(), name: z.unknown().optional() })
    .safeParse(fields);
  if (!parsed.success) return value;
  return { ...parsed.data, name: parsed.data.name ?? firstLine(parsed.data.text, 200) };
}

export const invariants = listOf(z.preprocess(namedInvariant, invariantSchema)).superRefine(
  uniqueBy('name'),
);

const host = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^((\*\.)?[a-z0-9_.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?$/, 'must be HOST or HOST:PORT');

export const network = z.preprocess(
  asFlag,
  z.union([z.boolean(), z.array(host)], { error: 'must be true, false or a list of HOST[:PORT]' }),
);
export type Network = z.infer<typeof network>;

export const budgetSchema = z.strictObject({
  usd: number(z.number().min(0)).optional(),
  model_calls: number(z.int().min(0)).optional(),
});
