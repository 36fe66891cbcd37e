import type { PlanView } from '@coppice/core';

/** Whether more than the next approval stands between the plan and Apply. */
export function needsMore({ review }: PlanView, reader: string): boolean {
  if (!review) return false;
  const others = review.approved.filter(({ id }) => id !== reader).length;
  return others + 1 < review.required || review.changes_requested.some(({ id }) => id !== reader);
}

/** Why the reader has no approval to give at the apply gate, if they have none. */
export function whyNoApproval(plan: PlanView, reader: string): string | undefined {
  const { review, waiting } = plan;
  if (!review || waiting?.gate !== 'apply') return undefined;
  const exclusion = review.excluded.find(({ id }) => id === reader);
  if (exclusion) return `You ${exclusion.reason}, so someone else must approve.`;
  const hasApproved = review.approved.some(({ id }) => id === reader);
  return hasApproved && needsMore(plan, reader) ? 'You have approved.' : undefined;
}

/** What instructing the agent or editing the work would cost the reader, if anything. */
export function describeAuthorship({ review }: PlanView, reader: string): string {
  const excluded = review?.excluded ?? [];
  const losesVote = excluded.length > 0 && !excluded.some(({ id }) => id === reader);
  return losesVote ? 'You become an author of the plan, and can no longer approve it.' : '';
}
