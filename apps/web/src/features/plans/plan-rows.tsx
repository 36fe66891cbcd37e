import { count, firstLine, type PlanView } from '@coppice/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge, StatusIcon } from '@/ui/badge';
import { dollars } from '@/ui/format';
import { Ago } from '@/ui/time';
import { statusOf, stepProgress } from './plan-status';
import { findError } from './step-standing';

function factsOf(plan: PlanView): string[] {
  const passed = plan.checks.filter((check) => check.passed).length;
  const question = plan.waiting?.for === 'answer' ? plan.waiting.reason : undefined;
  const trouble = question ?? findError(plan)?.summary;
  if (trouble) return [plan.project, firstLine(trouble, 160)];
  return [
    plan.project,
    `by ${plan.created_by}`,
    plan.changes ? count(plan.changes.files, 'file') : '',
    !plan.changes && plan.phase === 'execute' ? stepProgress(plan) : '',
    plan.checks.length > 0 ? `checks ${passed}/${plan.checks.length}` : '',
    plan.changes && plan.unverified ? 'unverified' : '',
    plan.usage.cost_usd ? dollars(plan.usage.cost_usd) : '',
  ].filter(Boolean);
}

function PlanRow({ plan }: { plan: PlanView }): ReactNode {
  const status = statusOf(plan);
  return (
    <Link
      href={`/plans/${plan.plan_id}`}
      prefetch={false}
      className="-outline-offset-2 grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-3 gap-y-1.5 px-4 py-2.5 hover:bg-canvas sm:grid-cols-[auto_minmax(0,1fr)_auto]"
    >
      <StatusIcon status={status} className="mt-0.75 self-start" />
      <span>
        <span className="block truncate font-medium">{plan.title}</span>
        <span className="block truncate text-muted text-xs">{factsOf(plan).join(' · ')}</span>
      </span>
      <span className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-xs max-sm:col-start-2">
        {plan.variants.length > 0 && <Badge tone="plum">{plan.variants.length + 1} variants</Badge>}
        <Badge tone={status.tone}>{status.label}</Badge>
        <span className="sm:w-18 sm:text-right">
          <Ago at={plan.updated_at} />
        </span>
      </span>
    </Link>
  );
}

export function PlanRows({ plans }: { plans: PlanView[] }): ReactNode {
  return (
    <ul className="card divide-y overflow-hidden">
      {plans.map((plan) => (
        <li key={plan.plan_id}>
          <PlanRow plan={plan} />
        </li>
      ))}
    </ul>
  );
}
