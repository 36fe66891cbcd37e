'use client';

import type { PlanView } from '@coppice/core/api';
import { useQueries } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { FreezeNotice } from '@/features/approvals/freeze';
import { ActorOffers } from '@/features/definitions/actor-offers';
import { countOf, groupQuery, type PlanGroup } from '@/features/plans/plan-queries';
import { PlanRows } from '@/features/plans/plan-rows';
import { NewPlanLink } from '@/features/start-plan/new-plan-link';
import { NoWorkerNotice } from '@/features/workers/presence';
import { Failure, Skeleton } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Page, Section } from '@/ui/page';
import { FirstSteps } from './first-steps';
import { Notifications } from './notifications';

const SECTIONS: [PlanGroup, string][] = [
  ['waiting', 'Waiting for you'],
  ['failed', 'Failed'],
  ['running', 'Running'],
  ['finished', 'Recently finished'],
];

/** The same for every plan of a group of variants, any of which can stand for it. */
function rowOf({ plan_id, variants }: PlanView): string {
  return [plan_id, ...variants].sort().join();
}

function Sections(): ReactNode {
  const api = useApi();
  const queries = useQueries({ queries: SECTIONS.map(([group]) => groupQuery(api, group)) });
  const missing = queries.find((query) => !query.data);
  if (missing?.error) {
    return <Failure error={missing.error} retry={() => queries.map((query) => query.refetch())} />;
  }
  if (missing) return <Skeleton />;
  if (queries.every((query) => query.data?.plans.length === 0))
    return (
      <>
        <FirstSteps />
        <ActorOffers orElse={null} />
      </>
    );

  // The sections are read one by one, so a plan or a group that is moving between two can be in both answers.
  const oldestFirst = queries.toSorted((a, b) => a.dataUpdatedAt - b.dataUpdatedAt);
  const latest = new Map(
    oldestFirst.flatMap((query) => query.data?.plans ?? []).map((plan) => [rowOf(plan), plan]),
  );

  return SECTIONS.map(([group, title], index) => {
    const read = queries[index]?.data;
    const page = read && {
      ...read,
      plans: read.plans.filter((plan) => latest.get(rowOf(plan)) === plan),
    };
    if (!page?.plans.length) {
      return (
        group === 'waiting' && (
          <Notice key={group} tone="ok" icon={CircleCheck}>
            <p>Nothing is waiting for you.</p>
          </Notice>
        )
      );
    }
    return (
      <Section key={group} title={title} count={group === 'finished' ? '' : countOf(page)}>
        <PlanRows plans={page.plans} />
        {page.next_cursor && (
          <Link href={`/plans?group=${group}`} className="link text-sm">
            All {group} plans
          </Link>
        )}
      </Section>
    );
  });
}

export function Inbox(): ReactNode {
  return (
    <Page title="Inbox" actions={<NewPlanLink />}>
      <NoWorkerNotice />
      <FreezeNotice />
      <Notifications />
      <Sections />
    </Page>
  );
}
