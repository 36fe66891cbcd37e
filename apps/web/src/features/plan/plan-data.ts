import type { CheckpointView, DiffView, MoreVerb, PlanView, TreeView } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from '@/api/client';
import { pollWhileRunning } from '@/features/plans/plan-queries';

export function usePlan(plan: string): UseQueryResult<PlanView> {
  return useQuery(
    useApi().plans.get.queryOptions({
      input: { plan },
      refetchInterval: ({ state }) => pollWhileRunning(state.data && [state.data]),
    }),
  );
}

export function useTree(plan: string, at?: string | null): UseQueryResult<TreeView> {
  return useQuery(useApi().plans.tree.queryOptions({ input: { plan, at: at ?? undefined } }));
}

export function useDiff(
  plan: string,
  options: { at?: string | null; since?: string | null; against?: string; enabled?: boolean } = {},
): UseQueryResult<DiffView> {
  const input = {
    plan,
    at: options.at ?? undefined,
    since: options.since ?? undefined,
    against: options.against,
    whole: false,
    blame: !options.against,
    own: true,
  };
  return useQuery(useApi().plans.diff.queryOptions({ input, enabled: options.enabled }));
}

export function useCheckpoints(plan: string): UseQueryResult<CheckpointView[]> {
  return useQuery(
    useApi().plans.checkpoints.queryOptions({
      input: { plan },
      select: ({ checkpoints }) => checkpoints,
    }),
  );
}

/** Whether the reader can do this to the plan now. */
export function mayAlso(plan: PlanView, verb: MoreVerb): boolean {
  return plan.can_also.includes(verb);
}

/** The plan as it was when `tree` was in force. Nothing can be done to that. */
export function asInTree(plan: PlanView, { earlier }: TreeView): PlanView {
  return earlier ? { ...plan, ...earlier, can_also: [] } : plan;
}
