'use client';

import type { PlanView } from '@coppice/core';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { useDocumentTitle } from 'usehooks-ts';
import { Activity } from '@/features/activity/activity';
import { LinkedPlans } from '@/features/after-apply/linked-plans';
import { PullRequests } from '@/features/after-apply/pull-request-card';
import { FreezeNotice } from '@/features/approvals/freeze';
import { ReviewBar } from '@/features/approvals/review-bar';
import { Changes } from '@/features/changes/changes';
import { Checks } from '@/features/checks/checks';
import { Children } from '@/features/children/children';
import { CorrectionSummary } from '@/features/correction/correction-summary';
import { Decisions } from '@/features/decisions/decisions';
import { Discussion } from '@/features/discussion/discussion';
import { Sending } from '@/features/discussion/send-dialog';
import { useThreads } from '@/features/discussion/threads';
import { LivePanel } from '@/features/live/live-panel';
import { IncompleteNotice } from '@/features/result/incomplete-notice';
import { ResultCard } from '@/features/result/result-card';
import { Dock } from '@/features/steering/dock';
import { GroupBar } from '@/features/variants/group-bar';
import { NoWorkerNotice } from '@/features/workers/presence';
import { sentenceCase } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { useShortcut } from '@/ui/shortcut';
import { ChangedNotice } from './changed-notice';
import { NextAction } from './next-action';
import { Phases } from './phases';
import { TABS, type Tab, usePlace } from './place';
import { usePlan } from './plan-data';
import { PlanHeader } from './plan-header';
import { SafetyFacts } from './safety-facts';

const PANELS: Record<Tab, (props: { plan: PlanView }) => ReactNode> = {
  decisions: Decisions,
  changes: Changes,
  checks: Checks,
  activity: Activity,
  children: Children,
  discussion: Discussion,
};

function Plan({ plan }: { plan: PlanView }): ReactNode {
  const [{ tab }, move] = usePlace();
  const show = (next: Tab | undefined): void =>
    void move({ tab: next, step: null, file: null, thread: null }, { history: 'push' });
  useShortcut('1,2,3,4,5,6', (digit) => show(TABS[Number(digit) - 1]));
  useDocumentTitle(`${plan.title} · Coppice`);
  const counts: Partial<Record<Tab, number>> = {
    changes: plan.changes?.files,
    checks: plan.checks.length,
    children: plan.children.length,
    discussion: useThreads(plan.plan_id).data?.filter(({ resolved }) => !resolved).length,
  };
  const Panel = PANELS[tab];

  return (
    <Tabs.Root
      value={tab}
      onValueChange={(next) => show(next as Tab)}
      className="group/plan flex min-h-dvh flex-col max-md:has-data-phone-bar:pb-14"
    >
      <PlanHeader plan={plan} />
      <div className="space-y-2.5 px-4 pb-1 md:px-6">
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
          <Phases plan={plan} />
          <SafetyFacts plan={plan} />
        </div>
        {!plan.settled && <NoWorkerNotice />}
        <GroupBar plan={plan} />
        <LinkedPlans plan={plan} />
        <NextAction plan={plan} />
        <PullRequests plan={plan} />
        {!plan.settled && plan.phase !== 'apply' && <LivePanel plan={plan} />}
        <IncompleteNotice plan={plan} />
        {plan.review && plan.waiting?.gate === 'apply' && <FreezeNotice />}
        {plan.review && <ReviewBar plan={plan} review={plan.review} />}
        <ResultCard plan={plan} />
        <CorrectionSummary plan={plan} />
        <ChangedNotice plan={plan} />
      </div>
      <Tabs.List
        aria-label="Parts of the plan"
        className="sticky top-0 z-20 flex h-10 shrink-0 overflow-x-auto border-b bg-surface px-2 max-sm:justify-between md:top-16 md:gap-1 md:px-4"
      >
        {TABS.map((name) => (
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
      <Sending plan={plan}>
        <Tabs.Content value={tab} tabIndex={-1} className="flex flex-1 flex-col outline-none">
          <Panel plan={plan} />
        </Tabs.Content>
        <Dock plan={plan} />
      </Sending>
    </Tabs.Root>
  );
}

export function PlanPage({ id }: { id: string }): ReactNode {
  return <Loaded query={usePlan(id)}>{(plan) => <Plan key={plan.plan_id} plan={plan} />}</Loaded>;
}
