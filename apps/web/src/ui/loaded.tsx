import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { explainError, isRefusal } from '@/api/refusal';
import { Button } from './button';
import { EmptyState } from './empty-state';

export function Skeleton(): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="space-y-3 p-4 motion-safe:animate-pulse">
      <div className="h-4 w-2/5 rounded bg-sunken" />
      <div className="h-4 w-4/5 rounded bg-sunken" />
      <div className="h-4 w-3/5 rounded bg-sunken" />
    </div>
  );
}

function titleOf(error: Error): string {
  if (isRefusal(error, 'forbidden')) return 'You have no access to this';
  return isRefusal(error, 'not_found') ? 'Not found' : 'This could not be shown';
}

export function Failure({ error, retry }: { error: Error; retry: () => void }): ReactNode {
  return (
    <div role="alert">
      <EmptyState
        icon={CircleAlert}
        title={titleOf(error)}
        action={!isRefusal(error) && <Button onClick={retry}>Try again</Button>}
      >
        {explainError(error)}
      </EmptyState>
    </div>
  );
}

/** Shows a query's data. What was read before stays on screen when a later read fails, unless it is refused. */
export function Loaded<Data>(props: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { data, error, refetch } = props.query;
  if (data !== undefined) return props.children(data);
  return error ? <Failure error={error} retry={() => void refetch()} /> : <Skeleton />;
}
