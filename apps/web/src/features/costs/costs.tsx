'use client';

import type { CostReport } from '@coppice/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChartColumn, Download } from 'lucide-react';
import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { downloadExport } from '@/api/exports';
import { useNames } from '@/features/definitions/definition-queries';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { filterOptions, Select } from '@/ui/field';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Segmented } from '@/ui/segmented';
import { CostOverview } from './cost-overview';
import { CostTable } from './cost-table';
import { listWeeks, startOfWeeks } from './weeks';

const PERIODS = { 4: '4 weeks', 12: '12 weeks', 52: 'A year', all: 'All time' };

const FILTERS = {
  weeks: parseAsStringLiteral(Object.keys(PERIODS)).withDefault('12'),
  project: parseAsString.withDefault(''),
  actor: parseAsString.withDefault(''),
};

/** Running plans send notices many times a second, which is too often for sums over all of them. */
const REFRESH_MS = 30_000;

function weeksOf({ by_week }: CostReport, since: string | undefined): string[] {
  const mondays = [since ?? [], by_week.map(({ week }) => week), startOfWeeks(1, Date.now())];
  const sorted = mondays.flat().sort();
  return listWeeks(sorted[0] ?? '', sorted.at(-1) ?? '');
}

export function Costs(): ReactNode {
  const [{ weeks, project, actor }, setFilters] = useQueryStates(FILTERS, { history: 'push' });
  const since = weeks === 'all' ? undefined : startOfWeeks(Number(weeks), Date.now());
  const filter = { since, project: project || undefined, actor: actor || undefined };
  const query = useQuery(
    useApi().costs.get.queryOptions({
      input: filter,
      staleTime: 0,
      refetchInterval: REFRESH_MS,
      placeholderData: keepPreviousData,
    }),
  );
  const projects = useNames('project', { archived: true });
  const actors = [
    ...useNames('actor', { archived: true }),
    ...(query.data?.by_actor.map((it) => it.actor) ?? []),
  ];

  return (
    <Page
      wide
      title="Costs"
      lead="What plans cost and how they end. Each model call counts once, under the plan that made it and that plan's execution actor."
      actions={
        <Button icon={Download} onClick={() => downloadExport('costs', filter)}>
          Download CSV
        </Button>
      }
    >
      <div className="flex flex-wrap gap-2">
        <Segmented<string>
          label="Period"
          value={weeks}
          options={PERIODS}
          onChange={(chosen) => setFilters({ weeks: chosen })}
        />
        <div className="grid min-w-0 flex-1 basis-72 grid-cols-2 gap-2 md:max-w-md">
          <Select
            aria-label="Project"
            value={project}
            options={filterOptions('All projects', [...projects, project])}
            onChange={(chosen) => setFilters({ project: chosen })}
          />
          <Select
            aria-label="Actor"
            value={actor}
            options={filterOptions('All actors', [...actors, actor])}
            onChange={(chosen) => setFilters({ actor: chosen })}
          />
        </div>
      </div>
      <Loaded query={query}>
        {(report) =>
          report.by_week.length === 0 ? (
            <EmptyState icon={ChartColumn} title="No plans in this period">
              Plans show here from the moment that they start.
            </EmptyState>
          ) : (
            <>
              <CostOverview report={report} weeks={weeksOf(report, since)} />
              <CostTable
                group="project"
                rows={report.by_project}
                onPick={(name) => setFilters({ project: name }, { scroll: true })}
              />
              <CostTable
                group="actor"
                rows={report.by_actor}
                onPick={(name) => setFilters({ actor: name }, { scroll: true })}
              />
              <CostTable group="week" rows={report.by_week.toReversed()} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
