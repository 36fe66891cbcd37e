import type { PlanView } from '@coppice/core';
import { isPathRequest } from '@coppice/core';
import { Check } from 'lucide-react';
import { useEffect } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { whyNoApproval } from '@/features/approvals/standing';
import { GATE_SUBJECTS } from '@/features/plans/plan-status';
import type { Command } from '@/ui/menu';
import { useLastReview } from './last-review';
import { useDiff, useTree } from './plan-data';

const CATCH_UP_MS = 1000;

interface Approval {
  /** Undefined while no gate is open. */
  command: Command | undefined;
  isBusy: boolean;
  error: Error | null;
  reset: () => void;
}

/** The tree and the diff are read apart from the plan. Until they catch up, its hash is not on screen. */
function useIsScreenBehind({ plan_id, waiting, changes, steps }: PlanView): boolean {
  const isApply = waiting?.gate === 'apply';
  const diff = useDiff(plan_id, { enabled: isApply });
  const tree = useTree(plan_id);
  const known = new Set(tree.data?.decisions.map((decision) => decision.decision_id));
  const lags = isApply
    ? diff.data?.hash !== changes?.hash
    : steps.some((step) => !known.has(step.decision_id));
  const isBehind = waiting?.gate !== undefined && lags;

  // The plan is also polled, so it can be ahead with no notice on its way to refresh the rest.
  const { refetch } = isApply ? diff : tree;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setInterval(() => refetch({ cancelRefetch: false }), CATCH_UP_MS);
    return () => clearInterval(timer);
  }, [isBehind, refetch]);
  return isBehind;
}

export function useApproval(plan: PlanView): Approval {
  const request = useRequest(useApi().plans.approve.mutationOptions());
  const review = useLastReview(plan);
  const isBehind = useIsScreenBehind(plan);
  const isAnswered = request.isSuccess && plan.updated_at < request.data.updated_at;
  const isSpared = whyNoApproval(plan, useAccount().id) !== undefined;
  const gate = plan.can.includes('approve') && !isSpared ? plan.waiting?.gate : undefined;
  return {
    command: gate && {
      label: isPathRequest(plan.waiting) ? 'Allow these paths' : `Approve ${GATE_SUBJECTS[gate]}`,
      icon: Check,
      run: () => {
        if (isBehind) return;
        review.record();
        request.mutate({ plan: plan.plan_id, expect: plan.waiting?.hash });
      },
    },
    isBusy: request.isPending || isAnswered || isBehind,
    error: request.error,
    reset: request.reset,
  };
}
