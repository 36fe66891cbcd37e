import { z } from 'zod';
import { flag, listOf, uniqueBy } from './fields';
import { invariantSchema, namedInvariant } from './safeguards';
import { settingsSchema } from './settings';

const globalInvariant = invariantSchema.extend({ non_overridable: flag.default(false) });

/** The settings and the global invariants, as one file. What it leaves out goes back to its default. */
export const configurationSchema = z.strictObject({
  settings: settingsSchema.strict().prefault({}),
  invariants: listOf(z.preprocess(namedInvariant, globalInvariant))
    .superRefine(uniqueBy('name'))
    .default([]),
});
