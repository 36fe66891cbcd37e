'use client';

import type { PlanView } from '@coppice/core';
import { History } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useMemo } from 'react';
import { useDocumentTitle } from 'usehooks-ts';
import { isWholeId } from '@/api/plan-ids';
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
import { LivePanel } from '@/features/live/live-panel';
import { IncompleteNotice } from '@/features/result/incomplete-notice';
import { ResultCard } from '@/features/result/result-card';
import { Dock } from '@/features/steering/dock';
import { GroupBar } from '@/features/variants/group-bar';
import { NoWorkerNotice } from '@/features/workers/presence';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { useShortcut } from '@/ui/shortcut';
import { ChangedNotice } from './changed-notice';
import { NextAction } from './next-action';
import { Phases } from './phases';
import { TABS, type Tab, usePlace } from './place';
import { asInTree, useDiff, usePlan, useTree } from './plan-data';
import { PlanHeader } from './plan-header';
import { PlanTabs } from './plan-tabs';
import { SafetyFacts } from './safety-facts';

const PANELS: Record<Tab, (props: { plan: PlanView }) => ReactNode> = {
  decisions: Decisions,
  changes: Changes,
  checks: Checks,
  activity: Activity,
  children: Children,
  discussion: Discussion,
};

/** What is asked of the reader comes first, then what is going on, and then the facts to weigh. */
function Standing({ plan }: { plan: PlanView }): ReactNode {
  return (
    <>
      {!plan.settled && <NoWorkerNotice />}
      <NextAction plan={plan} />
      <IncompleteNotice plan={plan} />
      {plan.review && plan.waiting?.gate === 'apply' && <FreezeNotice />}
      <ChangedNotice plan={plan} />
      {!plan.settled && plan.phase !== 'apply' && <LivePanel plan={plan} />}
      <PullRequests plan={plan} />
      <div className="card divide-y empty:hidden">
        {plan.review && <ReviewBar plan={plan} review={plan.review} />}
        <CorrectionSummary plan={plan} />
        <ResultCard plan={plan} />
        <GroupBar plan={plan} />
        <LinkedPlans plan={plan} />
      </div>
    </>
  );
}

function Plan({ plan }: { plan: PlanView }): ReactNode {
  const [{ tab, at }, move] = usePlace();
  const show = (next: Tab | undefined): void =>
    void move({ tab: next, step: null, file: null, thread: null }, { history: 'push' });
  useShortcut('1,2,3,4,5,6', (digit) => show(TABS[Number(digit) - 1]));
  useDocumentTitle(`${plan.title} · Coppice`);
  const tree = useTree(plan.plan_id, at).data;
  const shown = useMemo(() => (tree ? asInTree(plan, tree) : plan), [plan, tree]);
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
          {!at && <Phases plan={plan} />}
          <SafetyFacts plan={shown} />
        </div>
        {at ? (
          <Notice tone="plum" icon={History} role="status">
            <p>This is the plan as it was. Go back to the current version to act on it.</p>
          </Notice>
        ) : (
          <Standing plan={plan} />
        )}
      </div>
      <PlanTabs plan={shown} />
      <Sending plan={plan}>
        <Tabs.Content value={tab} tabIndex={-1} className="flex flex-1 flex-col outline-none">
          <Panel plan={shown} />
        </Tabs.Content>
        {!at && <Dock plan={plan} />}
      </Sending>
    </Tabs.Root>
  );
}

/** Asks for these beside the plan itself, and not after it. */
function EarlyReads({ id }: { id: string }): null {
  const [{ tab, at, since }] = usePlace();
  useTree(id, at);
  useDiff(id, { at, since, enabled: tab === 'changes' });
  return null;
}

export function PlanPage({ id }: { id: string }): ReactNode {
  return (
    <>
      {isWholeId(id) && <EarlyReads id={id} />}
      <Loaded query={usePlan(id)}>{(plan) => <Plan key={plan.plan_id} plan={plan} />}</Loaded>
    </>
  );
}
