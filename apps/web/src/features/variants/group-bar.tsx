import { firstLine, type PlanView } from '@coppice/core';
import { Columns3 } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { variantsHref } from '@/features/plan/place';
import { mayAlso } from '@/features/plan/plan-data';

/** Says that a plan is one of a group, and leads to the others. */
export function GroupBar({ plan }: { plan: PlanView }): ReactNode {
  const { variants, trial } = plan;
  if (variants.length === 0) return null;
  return (
    <section
      aria-label="Variants"
      className="flex min-h-10 flex-wrap items-center gap-x-2 gap-y-1 px-3 py-1.5 text-sm"
    >
      <Columns3 className="text-plum" />
      <span className="mr-1 font-medium">One of {variants.length + 1} variants</span>
      <span className="wrap-anywhere mr-auto text-muted">
        {trial
          ? `This one tries “${firstLine(trial.choice, 100)}” for ${trial.decision}.`
          : 'This is the original.'}
        {mayAlso(plan, 'pick') && ' Landing it cancels the others.'}
      </span>
      <Link href={variantsHref(plan.plan_id)} className="link font-medium">
        Compare them
      </Link>
    </section>
  );
}
