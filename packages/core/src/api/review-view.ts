import { z } from 'zod';
import type { ApprovalRules } from '../definitions/project';
import { tally } from '../plan/approvals';
import type { Plan } from '../plan/plan';
import type { Verdict } from '../plan/review';

export const personViewSchema = z.object({ id: z.string(), name: z.string() });

export const addressSchema = z.string().nullable().describe('Their address. Null for the owner');

const approvalSchema = personViewSchema.extend({
  email: addressSchema,
  hash: z.string(),
  at: z.string(),
});

export const reviewViewSchema = z.object({
  required: z.int().describe("Approvals of Apply that the project's rules ask for"),
  approved: z.array(approvalSchema).describe('Approvals that count'),
  void: z
    .array(approvalSchema)
    .describe('Approvals of other content, or by someone who then became an author'),
  excluded: z
    .array(personViewSchema.extend({ reason: z.string() }))
    .describe('Authors, where the project does not let them approve'),
  changes_requested: z.array(personViewSchema.extend({ reason: z.string(), at: z.string() })),
});
export type ReviewView = z.infer<typeof reviewViewSchema>;

export function reviewView(
  plan: Plan,
  rules: ApprovalRules | undefined,
  addresses: ReadonlyMap<string, string>,
): ReviewView {
  // Later rules say nothing of a change that has landed.
  const applied = plan.status.state === 'applied';
  const { required, counted, voided, excluded } = tally(
    plan,
    applied ? plan.review.passed?.rules : rules,
  );
  const time = (at: number): string => new Date(at).toISOString();
  const approval = ({ by, hash, at }: Verdict) => ({
    ...by,
    email: addresses.get(by.id) ?? null,
    hash,
    at: time(at),
  });
  return {
    required,
    approved: counted.map(approval),
    void: voided.map(approval),
    excluded: excluded.map(({ by, how }) => ({ ...by, reason: how })),
    changes_requested: plan.review.objections.map(({ by, reason, at }) => ({
      ...by,
      reason,
      at: time(at),
    })),
  };
}
