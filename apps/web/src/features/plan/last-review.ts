import type { ApiInputs, PlanView } from '@coppice/core';
import { useApi } from '@/api/client';
import { useMarks, useSaveMarks } from '@/features/changes/viewed-marks';

interface LastReview {
  /** Whether this person has reviewed any version of the plan. */
  exists: boolean;
  /** The checkpoint that they last reviewed, if the changeset is another one now. */
  outdated: string | null;
  record: () => void;
}

export function useLastReview(plan: PlanView): LastReview {
  const api = useApi();
  const { plan_id, changes, last_checkpoint_id: checkpoint } = plan;
  const review = useMarks(plan_id).data?.last_review;
  const save = useSaveMarks<ApiInputs['marks']['setReviewed']>(plan_id, (input) =>
    api.marks.setReviewed.call(input),
  );
  return {
    exists: !!review,
    outdated: review && review.hash !== changes?.hash ? review.checkpoint : null,
    record: () => {
      if (changes && checkpoint) save({ plan: plan_id, checkpoint, hash: changes.hash });
    },
  };
}
