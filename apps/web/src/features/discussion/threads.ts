import type { PlanView, TeamView, ThreadView } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from '@/api/client';
import { mayAlso } from '@/features/plan/plan-data';

/** A root's page has the threads of its whole tree. */
export function useThreads(plan: string): UseQueryResult<ThreadView[]> {
  return useQuery(
    useApi().threads.list.queryOptions({ input: { plan }, select: ({ threads }) => threads }),
  );
}

export function useTeam(plan: string): UseQueryResult<TeamView> {
  return useQuery(useApi().reviews.team.queryOptions({ input: { plan } }));
}

export function placeOf({ anchor }: ThreadView): string {
  if (anchor.kind === 'line') return `${anchor.path}:${anchor.line}`;
  return anchor.kind === 'decision' ? `Decision ${anchor.key}` : 'The whole plan';
}

export function mayCorrectWith(plan: PlanView, thread: ThreadView): boolean {
  return plan.can.includes('correct') && !thread.outdated;
}

/** A message can pass on an outdated thread too, since it quotes the line. */
export function isSendable(plan: PlanView, thread: ThreadView): boolean {
  return !thread.resolved && (mayAlso(plan, 'say') || mayCorrectWith(plan, thread));
}
