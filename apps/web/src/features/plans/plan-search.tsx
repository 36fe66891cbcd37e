'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Network } from 'lucide-react';
import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useDebounceValue } from 'usehooks-ts';
import { useApi } from '@/api/client';
import { useNames } from '@/features/definitions/definition-queries';
import { NewPlanLink } from '@/features/start-plan/new-plan-link';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { SearchInput, Select } from '@/ui/field';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { Segmented } from '@/ui/segmented';
import { listQuery } from './plan-queries';
import { PlanRows } from './plan-rows';

const PAGE_SIZE = 25;

const GROUPS = {
  all: 'All',
  waiting: 'Waiting',
  running: 'Running',
  failed: 'Failed',
  finished: 'Finished',
};

const FILTERS = {
  q: parseAsString.withDefault(''),
  group: parseAsStringLiteral(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).withDefault('all'),
  project: parseAsString.withDefault(''),
  cursor: parseAsString,
};

export function PlanSearch(): ReactNode {
  const [{ q, group, project, cursor }, setFilters] = useQueryStates(FILTERS);
  const [search] = useDebounceValue(q.trim(), 150);
  const projects = useNames('project', { archived: true });
  const query = useQuery({
    ...listQuery(useApi(), {
      search: search || undefined,
      group: group === 'all' ? undefined : group,
      project: project || undefined,
      cursor: cursor ?? undefined,
      limit: PAGE_SIZE,
    }),
    placeholderData: keepPreviousData,
  });
  const turnTo = (next: string | null): void =>
    void setFilters({ cursor: next }, { history: 'push', scroll: true });
  const newPlan = <NewPlanLink />;
  const empty =
    q || project || cursor || group !== 'all' ? (
      <EmptyState
        icon={Network}
        title="No plan matches"
        action={<Button onClick={() => setFilters(null)}>Clear the filters</Button>}
      >
        Search looks for every word in titles, goals, action names and ids.
      </EmptyState>
    ) : (
      <EmptyState icon={Network} title="No plans yet" action={newPlan}>
        A plan is one use of an action on a project. Nothing in your repository changes until it is
        applied.
      </EmptyState>
    );

  return (
    <Page title="Plans" actions={newPlan}>
      <div className="flex flex-wrap gap-2">
        <SearchInput
          label="Search plans"
          className="flex-1 basis-44"
          maxLength={200}
          value={q}
          onChange={(event) => setFilters({ q: event.target.value, cursor: null })}
        />
        <Select
          aria-label="Project"
          className="w-40"
          value={project}
          options={[{ value: '', label: 'All projects' }, ...projects]}
          onChange={(value) => setFilters({ project: value, cursor: null })}
        />
        <Segmented
          label="State"
          value={group}
          options={GROUPS}
          onChange={(value) => setFilters({ group: value, cursor: null })}
        />
      </div>
      <Loaded query={query}>
        {({ plans, next_cursor }) => (
          <>
            {plans.length > 0 ? <PlanRows plans={plans} /> : empty}
            <Pager cursor={cursor} next={next_cursor} turnTo={turnTo} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
