import type { ApiInputs, ApiOutputs, PlanView } from '@coppice/core';
import type { UseQueryOptions } from '@tanstack/react-query';
import type { Api } from '@/api/client';

export type PlanGroup = NonNullable<ApiInputs['plans']['list']['group']>;
export type PlanPage = ApiOutputs['plans']['list'];

const LEASE_POLL_MS = 4000;

/** A lease that runs out sends no notice, so a plan at work is read again now and then. */
export function pollWhileRunning(plans: PlanView[] | undefined): number | false {
  return plans?.some((plan) => !plan.settled) ? LEASE_POLL_MS : false;
}

export function listQuery(api: Api, input: ApiInputs['plans']['list']): UseQueryOptions<PlanPage> {
  return {
    ...api.plans.list.queryOptions({
      input: input.group === 'finished' ? { ...input, order: 'ended' } : input,
    }),
    refetchInterval: (query) => pollWhileRunning(query.state.data?.plans),
  };
}

export function groupQuery(api: Api, group: PlanGroup): UseQueryOptions<PlanPage> {
  return listQuery(api, { group, limit: group === 'finished' ? 5 : 20 });
}

export function countOf(page: PlanPage): string {
  return `${page.plans.length}${page.next_cursor ? '+' : ''}`;
}
