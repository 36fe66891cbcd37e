'use client';

import { AUDIT_TOPICS, type AuditEntry, type AuditFilter, type AuditFormat } from '@coppice/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Download, FileJson, ScrollText, Sheet, X } from 'lucide-react';
import { parseAsString, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useDebounceValue } from 'usehooks-ts';

import { useApi } from '@/api/client';
import { downloadExport } from '@/api/exports';
import { useNames } from '@/features/definitions/definition-queries';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { filterOptions, Input, SearchInput, Select } from '@/ui/field';
import { sentenceCase } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Menu } from '@/ui/menu';
import { Page, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { AuditRow } from './audit-row';

const text = parseAsString.withDefault('');
const FILTERS = {
  ...{ q: text, event: text, project: text, user: text, plan: text, from: text, to: text },
  cursor: parseAsString,
};

const EVENTS = [
  { value: '', label: 'All events' },
  { value: 'plan.approved', label: 'Approvals' },
  { value: 'plan.corrected', label: 'Corrections' },
  { value: 'plan.applied', label: 'Applies' },
  ...AUDIT_TOPICS.map((value) => ({ value, label: `${sentenceCase(value)}s` })),
];

/** A moment of a day as the reader's own clock has it. */
function onDay(day: string, time: string): string | undefined {
  const date = new Date(`${day}T${time}`);
  return /^\d{4}-/.test(day) && Number.isFinite(date.getTime()) ? date.toISOString() : undefined;
}

function Days({ entries }: { entries: AuditEntry[] }): ReactNode {
  const dayOf = ({ at }: AuditEntry): string =>
    new Date(at).toLocaleDateString(undefined, { dateStyle: 'full' });
  return [...new Set(entries.map(dayOf))].map((day) => (
    <Section key={day} title={day}>
      <ul className="card divide-y overflow-hidden">
        {entries
          .filter((entry) => dayOf(entry) === day)
          .map((entry) => (
            <AuditRow key={entry.seq} entry={entry} />
          ))}
      </ul>
    </Section>
  ));
}

export function AuditTrail(): ReactNode {
  const api = useApi();
  const [filters, setFilters] = useQueryStates(FILTERS);
  const { q, event, project, user, plan, from, to, cursor } = filters;
  const [search] = useDebounceValue(q.trim(), 150);
  const filter: AuditFilter = {
    search: search || undefined,
    event: event || undefined,
    project: project || undefined,
    user: user || undefined,
    plan: plan || undefined,
    since: onDay(from, '00:00'),
    until: onDay(to, '23:59:59.999'),
  };
  const query = useQuery(
    api.audit.list.queryOptions({
      input: { ...filter, cursor: cursor ?? undefined },
      placeholderData: keepPreviousData,
    }),
  );
  const people = useQuery(api.audit.people.queryOptions()).data?.emails ?? [];
  const narrow = (name: keyof typeof FILTERS) => (value: string) =>
    void setFilters({ [name]: value, cursor: null });
  const download = (format: AuditFormat): void => downloadExport('audit', { ...filter, format });
  const exports = [
    { label: 'JSON Lines', icon: FileJson, run: () => download('jsonl') },
    { label: 'CSV', icon: Sheet, run: () => download('csv') },
  ];

  return (
    <Page
      title="Audit"
      lead="Who did what, when and why. No entry can be changed or deleted."
      actions={
        <Menu commands={exports}>
          <Button icon={Download}>Export</Button>
        </Menu>
      }
    >
      <div className="grid grid-cols-2 gap-2 lg:grid-cols-5">
        <SearchInput
          label="Search the audit trail"
          className="col-span-full"
          maxLength={200}
          value={q}
          onChange={({ target }) => narrow('q')(target.value)}
        />
        <Select
          aria-label="Event"
          className="max-lg:col-span-full"
          value={event}
          options={EVENTS.some(({ value }) => value === event) ? EVENTS : [...EVENTS, event]}
          onChange={narrow('event')}
        />
        <Select
          aria-label="Project"
          value={project}
          options={filterOptions('All projects', [
            ...useNames('project', { archived: true }),
            project,
          ])}
          onChange={narrow('project')}
        />
        <Select
          aria-label="Person"
          value={user}
          options={filterOptions('Anyone', [...people, user])}
          onChange={narrow('user')}
        />
        {(['from', 'to'] as const).map((end) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: Input is one
          <label key={end} className="flex items-center gap-2 text-muted text-sm">
            {sentenceCase(end)}
            <Input
              type="date"
              className="min-w-0 text-ink"
              value={filters[end]}
              onChange={({ target }) => narrow(end)(target.value)}
            />
          </label>
        ))}
      </div>
      {plan && (
        <Button icon={X} title="Show all plans" onClick={() => narrow('plan')('')}>
          Only the plan {plan.slice(-8)}
        </Button>
      )}
      <Loaded query={query}>
        {({ entries, next_cursor }) => (
          <>
            <Days entries={entries} />
            {entries.length === 0 && (
              <EmptyState
                icon={ScrollText}
                title="No entry matches"
                action={<Button onClick={() => setFilters(null)}>Clear the filters</Button>}
              >
                Search looks at summaries, subjects, reasons and names.
              </EmptyState>
            )}
            <Pager
              cursor={cursor}
              next={next_cursor}
              turnTo={(next) => setFilters({ cursor: next }, { history: 'push', scroll: true })}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
