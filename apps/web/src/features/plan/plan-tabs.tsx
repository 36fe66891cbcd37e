import type { PlanView } from '@coppice/core';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { useThreads } from '@/features/discussion/threads';
import { sentenceCase } from '@/ui/format';
import { TABS, type Tab, usePlace } from './place';

/** A tab that would be empty is left out, unless a link or a key has led to it. */
export function PlanTabs({ plan }: { plan: PlanView }): ReactNode {
  const [{ tab }] = usePlace();
  const counts: Partial<Record<Tab, number>> = {
    changes: plan.changes?.files,
    checks: plan.checks.length,
    children: plan.children.length,
    discussion: useThreads(plan.plan_id).data?.filter(({ resolved }) => !resolved).length,
  };
  const isEmpty: Partial<Record<Tab, boolean>> = {
    changes:
      !plan.changes && !plan.last_checkpoint_id && plan.steps.every(({ runs }) => runs === 0),
    checks: counts.checks === 0,
    children: counts.children === 0,
  };
  return (
    <Tabs.List
      aria-label="Parts of the plan"
      className="sticky top-0 z-20 flex h-10 shrink-0 overflow-x-auto border-b bg-surface px-2 max-sm:justify-between md:top-16 md:gap-1 md:px-4"
    >
      {TABS.filter((name) => name === tab || !isEmpty[name]).map((name) => (
        <Tabs.Trigger
          key={name}
          value={name}
          className="-outline-offset-2 flex items-center gap-1.5 border-transparent border-b-2 px-2 font-medium text-muted text-sm hover:text-ink aria-selected:border-ink aria-selected:text-ink max-sm:px-0.5"
        >
          {name === 'changes' && plan.read_only ? 'Report' : sentenceCase(name)}
          {!!counts[name] && (
            <span className="rounded-full bg-sunken px-1.5 text-xs tabular-nums max-sm:hidden">
              {counts[name]}
            </span>
          )}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
