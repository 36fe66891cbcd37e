import { z } from 'zod';
import { asNumber, asWord, text } from './fields';
import { ownName, reference } from './names';

export const GATES = [
  'decisions',
  'execute',
  'child_plans',
  'revert_from_execute',
  'revert_from_apply',
  'apply',
] as const;
export type Gate = (typeof GATES)[number];

const thresholdSchema = z.preprocess(
  (value) => asWord(asNumber(value)),
  z.union([z.enum(['auto', 'ask']), z.number().min(0).max(1)], {
    error: 'must be auto, ask or a number from 0 to 1',
  }),
);
export type Threshold = z.infer<typeof thresholdSchema>;

const GATE_ALIASES = {
  delete_content: 'revert_from_execute',
  access_network: 'revert_from_apply',
} as const satisfies Record<string, Gate>;

const threshold = thresholdSchema.optional();

const gatesSchema = z
  .strictObject({
    decisions: threshold,
    execute: threshold,
    child_plans: threshold,
    revert_from_execute: threshold,
    revert_from_apply: threshold,
    apply: threshold,
    delete_content: threshold,
    access_network: threshold,
  })
  .superRefine((gates, context) => {
    for (const [alias, gate] of Object.entries(GATE_ALIASES)) {
      if (alias in gates && gate in gates) {
        const message = `is another name for ${gate}. Keep one of the two`;
        context.addIssue({ code: 'custom', path: [alias], message });
      }
    }
  });

export const profileSchema = z.strictObject({
  name: ownName,
  description: text.optional(),
  extends: reference.optional(),
  gates: gatesSchema.default({}),
});
export type Profile = z.infer<typeof profileSchema>;
