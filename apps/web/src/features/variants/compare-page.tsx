'use client';

import type { PlanView } from '@coppice/core';
import { Columns3 } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { planHref } from '@/features/plan/place';
import { usePlan } from '@/features/plan/plan-data';
import { NoWorkerNotice } from '@/features/workers/presence';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { useGroup, type Variant } from './group';
import { VariantCard } from './variant-card';
import { VariantDiff } from './variant-diff';

function describeGroup(group: Variant[]): string {
  const [left, another] = group.filter(({ plan }) => plan.state !== 'cancelled');
  if (!left) return 'All of them are cancelled.';
  if (another) return 'Pick one, or land one, and the others are cancelled.';
  return left.plan.state === 'applied'
    ? `${left.letter} has landed.`
    : `${left.letter} goes on, and the others are cancelled.`;
}

function Group({ group }: { group: Variant[] }): ReactNode {
  if (group.length < 2) {
    return (
      <EmptyState icon={Columns3} title="This plan has no variants">
        Select one of its decisions, and choose Try.
      </EmptyState>
    );
  }
  const open = group.filter(({ plan }) => plan.state !== 'cancelled' && plan.state !== 'applied');
  return (
    <>
      {group.some(({ plan }) => !plan.settled) && <NoWorkerNotice />}
      <ul
        aria-label="Variants"
        className="grid grid-cols-[repeat(auto-fit,minmax(min(16rem,100%),1fr))] gap-3"
      >
        {group.map((variant) => (
          <VariantCard
            key={variant.plan_id}
            variant={variant}
            rivals={open.filter((it) => it !== variant)}
          />
        ))}
      </ul>
      <VariantDiff group={group} />
    </>
  );
}

function Comparison({ plan }: { plan: PlanView }): ReactNode {
  const query = useGroup(plan.plan_id);
  const group = query.data ?? [];
  const lead = (
    <>
      <Link href={planHref(plan.plan_id, {})} className="link wrap-anywhere">
        {plan.title}
      </Link>
      <span aria-live="polite">{group.length > 1 && ` · ${describeGroup(group)}`}</span>
    </>
  );
  return (
    <Page wide title="Compare variants" lead={lead}>
      <Loaded query={query}>{(variants) => <Group group={variants} />}</Loaded>
    </Page>
  );
}

export function ComparePage({ id }: { id: string }): ReactNode {
  return <Loaded query={usePlan(id)}>{(plan) => <Comparison plan={plan} />}</Loaded>;
}
