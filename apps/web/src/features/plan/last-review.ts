import type { PlanView } from '@coppice/core';
import { useLocalStorage } from 'usehooks-ts';

interface LastReview {
  /** The checkpoint that this browser last reviewed, if the changeset is another one now. */
  outdated: string | null;
  record: () => void;
}

export function useLastReview(plan: PlanView): LastReview {
  const [review, setReview] = useLocalStorage<{ checkpoint: string; hash: string } | null>(
    `review:${plan.plan_id}`,
    null,
  );
  const { changes, last_checkpoint_id: checkpoint } = plan;
  return {
    outdated: review && review.hash !== changes?.hash ? review.checkpoint : null,
    record: () => {
      if (changes && checkpoint) setReview({ checkpoint, hash: changes.hash });
    },
  };
}
