import { count, type DeliveryView } from '@coppice/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { CircleCheck, CircleX, Clock as ClockIcon, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { type Status, StatusBadge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { duration } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { ErrorNotice } from '@/ui/notice';
import { Ago, Clock } from '@/ui/time';

const STATUSES: Record<DeliveryView['status'], Status> = {
  delivered: { label: 'Delivered', tone: 'ok', icon: CircleCheck },
  pending: { label: 'Pending', tone: 'warn', icon: ClockIcon },
  failed: { label: 'Failed', tone: 'bad', icon: CircleX },
};

export function DeliveryBadge({ delivery }: { delivery: DeliveryView }): ReactNode {
  const status = STATUSES[delivery.status];
  const isRetrying = delivery.status === 'pending' && delivery.attempts.length > 0;
  return <StatusBadge status={isRetrying ? { ...status, label: 'Retrying' } : status} />;
}

function Delivery({ name, delivery }: { name: string; delivery: DeliveryView }): ReactNode {
  const { delivery_id, event, summary, attempts, next_attempt_at, created_at } = delivery;
  const again = useRequest(useApi().webhooks.redeliver.mutationOptions());
  return (
    <details>
      <summary className="-outline-offset-2 flex cursor-pointer items-center gap-2.5 px-4 py-2 hover:bg-canvas">
        <span className="flex w-23 shrink-0">
          <DeliveryBadge delivery={delivery} />
        </span>
        <code className="truncate text-xs sm:w-44 sm:shrink-0">{event}</code>
        <span className="min-w-0 flex-1 truncate text-muted max-sm:hidden">{summary}</span>
        <span className="ml-auto text-muted text-xs">
          <Ago at={created_at} />
        </span>
      </summary>
      <div className="space-y-2 bg-canvas px-4 py-2.5 text-xs">
        <p className="text-muted">
          <code className="select-all">{delivery_id}</code> · {count(attempts.length, 'attempt')}
          {next_attempt_at && (
            <>
              {' · next at '}
              <Clock at={next_attempt_at} />
            </>
          )}
        </p>
        {attempts.map((attempt) => (
          <p key={attempt.at} className="wrap-anywhere">
            <Clock at={attempt.at} /> ·{' '}
            <strong className="font-semibold">{attempt.status ?? 'No response'}</strong> in{' '}
            {duration(attempt.duration_ms)} <code className="text-muted">{attempt.detail}</code>
          </p>
        ))}
        <ErrorNotice error={again.error} />
        <Button
          icon={RotateCw}
          busy={again.isPending}
          onClick={() => again.mutate({ name, delivery: delivery_id })}
        >
          Redeliver
        </Button>
      </div>
    </details>
  );
}

export function Deliveries({ name }: { name: string }): ReactNode {
  const log = useInfiniteQuery(
    useApi().webhooks.deliveries.infiniteOptions({
      input: (cursor: string | undefined) => ({ name, cursor, limit: 10 }),
      initialPageParam: undefined,
      getNextPageParam: (page) => page.next_cursor ?? undefined,
      select: ({ pages }) => pages.flatMap((page) => page.deliveries),
    }),
  );
  return (
    <Loaded query={log}>
      {(deliveries) => (
        <>
          {deliveries.length === 0 && (
            <p className="px-4 py-3 text-muted">Nothing has been sent yet.</p>
          )}
          {deliveries.map((delivery) => (
            <Delivery key={delivery.delivery_id} name={name} delivery={delivery} />
          ))}
          {log.hasNextPage && (
            <div className="p-2">
              <Button
                variant="ghost"
                busy={log.isFetchingNextPage}
                onClick={() => log.fetchNextPage()}
              >
                Show older
              </Button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
