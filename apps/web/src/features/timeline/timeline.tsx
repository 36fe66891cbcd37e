import { count, type PlanView, type Span, totalUsage, type Usage } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { ChartNoAxesGantt } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
import { PlaceLink } from '@/features/plan/place';
import { isAtWork } from '@/features/plans/step-standing';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { cost, dollars, duration, sentenceCase } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Clock, useNow } from '@/ui/time';
import { Legend, SpanBar } from './span-bar';
import { buildAxis, lengthOfAll, type TimeAxis, type TimedSpan } from './time-axis';

type Row = Span & TimedSpan;

const PAGE_ROWS = 100;
const TICKS = [0, 1 / 4, 1 / 2, 3 / 4, 1];
const PREFIXES: Partial<Record<Span['kind'], string>> = {
  check: 'Check',
  child: 'Child plan',
  advice: 'Advice',
};

/** The journal knows only a step's latest sign of life, so one that is at work is drawn up to now. */
function listRows(plan: PlanView, spans: Span[], now: number): Row[] {
  const atWork = plan.settled ? [] : plan.steps.filter(isAtWork);
  const open = atWork.map(({ key }) =>
    spans.findLast(({ kind, name }) => name === key && (kind === 'step' || kind === 'child')),
  );
  return spans.map((span) => ({
    ...span,
    start: Date.parse(span.started_at),
    end: Math.max(Date.parse(span.ended_at), open.includes(span) ? now : 0),
    isWait: span.kind === 'waiting',
    busyMs: span.model_ms + span.tool_ms,
  }));
}

function briefCost({ model_calls, cost_usd }: Usage): string {
  if (model_calls === 0) return '';
  return cost_usd === null ? count(model_calls, 'call') : dollars(cost_usd);
}

function Totals({ rows, axis }: { rows: Row[]; axis: TimeAxis }): ReactNode {
  const orNone = (ms: number): string => (ms > 0 ? duration(ms) : 'None');
  const sum = (part: (row: Row) => number): string =>
    orNone(rows.reduce((before, row) => before + part(row), 0));
  const totals = {
    'From start to end': duration(axis.timeAt(1) - axis.timeAt(0)),
    Waiting: orNone(lengthOfAll(rows.filter(({ isWait }) => isWait))),
    'Model time': sum(({ model_ms }) => model_ms),
    'Tool time': sum(({ tool_ms }) => tool_ms),
    Cost: sentenceCase(cost(totalUsage(rows.map(({ usage }) => usage)))),
  };
  return (
    <dl className="flex flex-wrap gap-x-8 gap-y-2">
      {Object.entries(totals).map(([name, value]) => (
        <div key={name}>
          <dt className="caption">{name}</dt>
          <dd className="font-semibold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function SpanRow({ row, axis }: { row: Row; axis: TimeAxis }): ReactNode {
  const { kind, name, model_ms, tool_ms, usage } = row;
  const label = PREFIXES[kind] ? `${PREFIXES[kind]}: ${name}` : name;
  const figure = 'whitespace-nowrap pr-3 text-right text-muted text-xs tabular-nums';
  return (
    <tr className="h-8 border-t">
      <th
        scope="row"
        title={label}
        className="wrap-anywhere py-1 pl-3 text-left font-normal max-md:text-xs md:truncate"
      >
        {kind === 'step' ? (
          <PlaceLink to={{ show: null, step: name }} className="font-medium hover:underline">
            {label}
          </PlaceLink>
        ) : (
          <span className={row.isWait ? 'text-muted' : undefined}>{label}</span>
        )}
      </th>
      <td className="relative">
        <span className="sr-only">
          From <Clock at={row.started_at} />
        </span>
        <SpanBar span={row} axis={axis} />
      </td>
      <td className={figure}>{duration(row.end - row.start)}</td>
      <td className={`${figure} max-lg:hidden`}>{model_ms > 0 && duration(model_ms)}</td>
      <td className={`${figure} max-lg:hidden`}>{tool_ms > 0 && duration(tool_ms)}</td>
      <td className={figure} title={cost(usage)}>
        {briefCost(usage)}
      </td>
    </tr>
  );
}

function Chart({ plan, spans }: { plan: PlanView; spans: Span[] }): ReactNode {
  const rows = listRows(plan, spans, useNow(plan.settled ? null : 1000));
  const [limit, setLimit] = useState(PAGE_ROWS);
  const axis = buildAxis(rows);
  return (
    <section aria-label="Timeline" className="space-y-3 p-4 md:px-6">
      <Totals rows={rows} axis={axis} />
      <div className="card overflow-hidden">
        <table className="w-full table-fixed text-sm">
          <thead>
            <tr className="caption h-8 bg-canvas text-right *:font-medium">
              <th scope="col" className="w-24 pl-3 text-left md:w-40 xl:w-60">
                What
              </th>
              <th scope="col">
                <span className="sr-only">When</span>
                <span
                  aria-hidden
                  className="flex justify-between px-2 font-normal max-xl:*:not-first:not-last:hidden max-sm:*:last:hidden"
                >
                  {TICKS.map((place) => (
                    <Clock key={place} at={new Date(axis.timeAt(place)).toISOString()} />
                  ))}
                </span>
              </th>
              <th scope="col" className="w-15 pr-3 md:w-18">
                Took
              </th>
              <th scope="col" className="w-18 pr-3 max-lg:hidden">
                Model
              </th>
              <th scope="col" className="w-18 pr-3 max-lg:hidden">
                Tools
              </th>
              <th scope="col" className="w-14 pr-3 md:w-18">
                Cost
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, limit).map((row, index) => (
              <SpanRow key={index} row={row} axis={axis} />
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > limit && (
        <Button onClick={() => setLimit(rows.length)}>Show {rows.length - limit} more</Button>
      )}
      <Legend />
    </section>
  );
}

/** Where a plan's time and money went. It is a table, so that it reads as well without its bars. */
export function Timeline({ plan }: { plan: PlanView }): ReactNode {
  const query = useQuery(
    useApi().plans.timeline.queryOptions({ input: { plan: plan.plan_id }, staleTime: 0 }),
  );
  return (
    <Loaded query={query}>
      {({ spans }) =>
        spans.length > 0 ? (
          <Chart plan={plan} spans={spans} />
        ) : (
          <EmptyState icon={ChartNoAxesGantt} title="Nothing here yet">
            Each step, check and wait appears here, with its time and its cost.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
