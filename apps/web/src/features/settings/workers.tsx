import type { ApiOutputs } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { Server, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { Badge } from '@/ui/badge';
import { Loaded } from '@/ui/loaded';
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

export function Workers(): ReactNode {
  return (
    <Loaded query={useStatus()}>
      {({ workers }) =>
        workers.length === 0 ? (
          <NoWorkerNotice />
        ) : (
          <ul className="card divide-y">
            {workers.map(({ worker_id, host, providers, isolation_problem }) => (
              <li key={worker_id} className="flex items-center gap-3 px-4 py-2.5">
                <Server className="mt-0.75 self-start text-muted" />
                <div className="wrap-anywhere min-w-0 flex-1">
                  <p className="font-medium">{host}</p>
                  <p className="text-muted text-xs">
                    {providers.length > 0
                      ? `Has API keys for ${providers.join(', ')}.`
                      : 'Has no API key for a hosted provider.'}{' '}
                    {isolation_problem}
                  </p>
                </div>
                <Badge tone={isolation_problem ? 'warn' : 'ok'}>
                  {isolation_problem ? 'Cannot isolate' : 'Can isolate'}
                </Badge>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
