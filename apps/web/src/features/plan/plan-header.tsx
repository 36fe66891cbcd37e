import type { PlanView } from '@coppice/core';
import { CornerLeftUp } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { dollars, duration } from '@/ui/format';
import { useNow } from '@/ui/time';
import { PlanVerbs } from './plan-verbs';

function Byline({ plan }: { plan: PlanView }): ReactNode {
  const now = useNow(plan.settled ? null : 1000);
  const end = plan.settled ? Date.parse(plan.completed_at ?? plan.updated_at) : now;
  const facts = [
    `by ${plan.created_by}`,
    plan.attempt > 1 && `attempt ${plan.attempt}`,
    plan.usage.cost_usd && dollars(plan.usage.cost_usd),
    duration(Math.max(1000, end - Date.parse(plan.created_at))),
  ].filter(Boolean);
  return (
    <p className="text-muted text-xs md:truncate">
      {plan.parent_plan_id && (
        <Link href={`/plans/${plan.parent_plan_id}`} className="link mr-2">
          <CornerLeftUp className="mr-0.5 inline size-3" />
          Parent plan
        </Link>
      )}
      {[plan.project, ...facts].join(' · ')}
    </p>
  );
}

export function PlanHeader({ plan }: { plan: PlanView }): ReactNode {
  return (
    <header className="flex shrink-0 items-center gap-4 bg-surface px-4 max-md:py-3 md:sticky md:top-0 md:z-20 md:h-16 md:px-6">
      <div className="min-w-0 flex-1">
        <h1
          title={plan.title}
          className="wrap-anywhere font-semibold text-lg tracking-tight md:truncate"
        >
          {plan.title}
        </h1>
        <Byline plan={plan} />
      </div>
      <PlanVerbs plan={plan} />
    </header>
  );
}
