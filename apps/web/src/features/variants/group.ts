import type { ApiOutputs, Compared } from '@coppice/core';
import { firstLine } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from '@/api/client';
import { pollWhileRunning } from '@/features/plans/plan-queries';

export interface Variant extends Compared {
  /** Its place in the group, oldest first. */
  letter: string;
}

function withLetters({ variants }: ApiOutputs['plans']['compare']): Variant[] {
  return variants.map((variant, index) => ({
    ...variant,
    letter: String.fromCharCode(65 + index),
  }));
}

/** A plan and its variants. */
export function useGroup(plan: string): UseQueryResult<Variant[]> {
  return useQuery(
    useApi().plans.compare.queryOptions({
      input: { plan },
      select: withLetters,
      refetchInterval: ({ state }) => pollWhileRunning(state.data?.variants.map((it) => it.plan)),
    }),
  );
}

export function nameOf({ letter, choices }: Variant): string {
  return `${letter}: ${choices.map(({ choice }) => firstLine(choice, 60)).join(', ')}`;
}
