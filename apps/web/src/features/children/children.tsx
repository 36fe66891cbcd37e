import type { PlanView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { ChevronDown, ChevronRight, GitFork } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { usePlace } from '@/features/plan/place';
import { pollWhileRunning } from '@/features/plans/plan-queries';
import { statusOf } from '@/features/plans/plan-status';
import { StatusIcon } from '@/ui/badge';
import { IconButton } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { duration } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Clock, useNow } from '@/ui/time';
import { TEXT } from '@/ui/tone';

type Span = [start: number, end: number];

const COLUMNS = 'grid items-center gap-x-4 gap-y-1 px-3 md:grid-cols-[22rem_minmax(0,1fr)_4rem]';
const INDENT_PX = 20;

function spanOf(plan: PlanView, now: number): Span {
  const end = plan.completed_at ?? (plan.settled ? plan.updated_at : null);
  return [Date.parse(plan.created_at), end ? Date.parse(end) : now];
}

function ChildrenOf(props: {
  plan: PlanView;
  children: (plans: PlanView[]) => ReactNode;
}): ReactNode {
  const query = useQuery(
    useApi().plans.children.queryOptions({
      input: { plan: props.plan.plan_id },
      refetchInterval: ({ state }) => pollWhileRunning(state.data?.plans),
    }),
  );
  return <Loaded query={query}>{({ plans }) => props.children(plans)}</Loaded>;
}

interface RowsProps {
  parent: PlanView;
  scale: Span;
  now: number;
  level: number;
}

function Row({ child, parent, scale, now, level }: RowsProps & { child: PlanView }): ReactNode {
  const [{ open }, move] = usePlace();
  const isOpen = open.includes(child.plan_id);
  const status = statusOf(child);
  const [start, end] = spanOf(child, now);
  const share = (time: number): string => `${(100 * time) / Math.max(1, scale[1] - scale[0])}%`;
  const step = parent.steps.find(({ child_plan_id }) => child_plan_id === child.plan_id);
  const toggled = isOpen ? open.filter((id) => id !== child.plan_id) : [...open, child.plan_id];
  return (
    <li>
      <div className={clsx(COLUMNS, 'border-t py-2 text-sm')}>
        <div
          className="flex min-w-0 items-center gap-2.5"
          style={{ marginLeft: level * INDENT_PX }}
        >
          <StatusIcon status={status} />
          <Link href={`/plans/${child.plan_id}`} className="group min-w-0 flex-1">
            <span className="block truncate font-medium group-hover:underline">{child.title}</span>
            <span className="block truncate text-muted text-xs">
              {[step?.key, status.label].filter(Boolean).join(' · ')}
            </span>
          </Link>
          {child.children.length > 0 && (
            <IconButton
              label={`Children of ${child.title}`}
              aria-expanded={isOpen}
              icon={isOpen ? ChevronDown : ChevronRight}
              onClick={() => move({ open: toggled })}
            />
          )}
        </div>
        <div className="relative h-2.5 overflow-hidden rounded-full bg-sunken">
          <div
            className={clsx(
              'absolute inset-y-0 min-w-1 rounded-full bg-current opacity-65',
              TEXT[status.tone],
            )}
            style={{ left: share(start - scale[0]), width: share(end - start) }}
          />
        </div>
        <p className="text-right text-muted text-xs tabular-nums">
          <span className="sr-only">
            Started at <Clock at={child.created_at} />, took
          </span>{' '}
          {duration(end - start)}
        </p>
      </div>
      {isOpen && (
        <ChildrenOf plan={child}>
          {(plans) => (
            <Rows plans={plans} parent={child} scale={scale} now={now} level={level + 1} />
          )}
        </ChildrenOf>
      )}
    </li>
  );
}

function Rows({ plans, ...rest }: RowsProps & { plans: PlanView[] }): ReactNode {
  return (
    <ul>
      {plans.map((child) => (
        <Row key={child.plan_id} child={child} {...rest} />
      ))}
    </ul>
  );
}

function Timeline({ parent, plans }: { parent: PlanView; plans: PlanView[] }): ReactNode {
  const now = useNow(parent.settled ? null : 1000);
  if (plans.length === 0) {
    return (
      <EmptyState icon={GitFork} title="No child plans">
        When a strategy splits its work into child plans, this shows what ran when.
      </EmptyState>
    );
  }
  const times = plans.flatMap((child) => spanOf(child, now));
  const scale: Span = [Math.min(...times), Math.max(...times)];
  return (
    <div className="card m-4 overflow-hidden md:mx-6">
      <div className={clsx(COLUMNS, 'caption bg-canvas py-1.5')}>
        <span className="max-md:hidden">Child plan</span>
        <span className="flex justify-between">
          <Clock at={new Date(scale[0]).toISOString()} />
          <Clock at={new Date(scale[1]).toISOString()} />
        </span>
        <span className="text-right max-md:hidden">Took</span>
      </div>
      <Rows plans={plans} parent={parent} scale={scale} now={now} level={0} />
    </div>
  );
}

export function Children({ plan }: { plan: PlanView }): ReactNode {
  return <ChildrenOf plan={plan}>{(plans) => <Timeline parent={plan} plans={plans} />}</ChildrenOf>;
}
