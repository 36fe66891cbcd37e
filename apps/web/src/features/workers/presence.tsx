import type { ApiOutputs } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { Notice } from '@/ui/notice';

/** Workers come and go without a notice. */
export function useStatus(): UseQueryResult<ApiOutputs['status']> {
  return useQuery(useApi().status.queryOptions({ staleTime: 5000, refetchInterval: 10_000 }));
}

export function NoWorkerNotice(): ReactNode {
  if (useStatus().data?.workers.length !== 0) return null;
  return (
    <Notice tone="warn" icon={Unplug}>
      <p>
        No worker is running, so plans cannot move. Start one with{' '}
        <code className="text-xs">agents worker</code>.
      </p>
    </Notice>
  );
}
