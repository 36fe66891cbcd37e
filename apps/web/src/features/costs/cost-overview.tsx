import {
  type CostFigures,
  type CostReport,
  count,
  countReused,
  describeCost,
  describeUnpriced,
} from '@coppice/core';
import type { ReactNode } from 'react';
import { dollars } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { COST_SERIES, Legend, OUTCOME_SERIES, RUNG_SERIES, Segments } from './series';
import { WeekPlot } from './week-plot';

function percent(part: number, whole: number): string {
  return whole === 0 ? '–' : `${Math.round((part / whole) * 100)}%`;
}

function Totals({ total }: { total: CostFigures }): ReactNode {
  const { plans, outcomes } = total;
  const { reused, steps } = countReused(total);
  const stopped = outcomes.applied + outcomes.failed + outcomes.cancelled;
  const figures = [
    ['Cost', describeCost(total, dollars), count(total.model_calls, 'model call')],
    ['Plans', plans.toLocaleString(), `and ${count(total.child_plans, 'child plan')}`],
    ['Applied', percent(outcomes.applied, stopped), `of ${stopped} applied, failed or cancelled`],
    ['Steps reused', percent(reused, steps), `of ${steps} in rebuilds`],
  ];
  return (
    <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4">
      {figures.map(([label, value, note]) => (
        <div key={label} className="card px-4 py-3">
          <dt className="caption">{label}</dt>
          <dd className="font-semibold text-xl tabular-nums tracking-tight">{value}</dd>
          <dd className="text-muted text-xs">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

function Plot(props: { title: string; className?: string; children: ReactNode }): ReactNode {
  return (
    <figure className={`card min-w-0 space-y-3 p-4 ${props.className ?? ''}`}>
      <figcaption className="font-semibold text-sm">{props.title}</figcaption>
      {props.children}
    </figure>
  );
}

function describeOutcomes(figures: CostFigures): string {
  const parts = OUTCOME_SERIES.filter(({ read }) => read(figures) > 0).map(
    ({ label, read }) => `${read(figures)} ${label.toLowerCase()}`,
  );
  return parts.join(', ') || 'only child plans';
}

export function CostOverview(props: { report: CostReport; weeks: string[] }): ReactNode {
  const { report, weeks } = props;
  const { total, by_week: rows } = report;
  const unpriced = describeUnpriced(report);
  return (
    <div className="space-y-3">
      <Totals total={total} />
      {unpriced && (
        <Notice tone="warn">
          <p>{unpriced} To count a model's later plans, give it a price on its actor's page.</p>
        </Notice>
      )}
      <div className="grid gap-3 lg:grid-cols-2">
        <Plot title={unpriced ? 'Known cost each week' : 'Cost each week'}>
          <WeekPlot
            weeks={weeks}
            rows={rows}
            series={[COST_SERIES]}
            least={0.02}
            format={(amount) => (amount >= 100 ? `$${amount.toLocaleString()}` : dollars(amount))}
            describe={(figures) => describeCost(figures, dollars)}
          />
          <p className="text-muted text-xs">A plan counts in the week that it started, in UTC.</p>
        </Plot>
        <Plot title="How each week's plans ended">
          <WeekPlot
            weeks={weeks}
            rows={rows}
            series={OUTCOME_SERIES}
            least={2}
            format={(plans) => plans.toLocaleString()}
            describe={describeOutcomes}
          />
          <Legend series={OUTCOME_SERIES} figures={total} />
        </Plot>
        <Plot title="What corrections reused" className="lg:col-span-2">
          {countReused(total).steps > 0 && (
            <>
              <div aria-hidden className="flex h-5 gap-0.5">
                <Segments series={RUNG_SERIES} figures={total} />
              </div>
              <Legend series={RUNG_SERIES} figures={total} />
            </>
          )}
          <p className="text-muted text-xs">
            {count(total.corrections, 'correction')}. Each step counts once, as its plan's latest
            rebuild left it, also where a moved branch caused that. Kept, replayed and merged steps
            needed no model call.
          </p>
        </Plot>
      </div>
    </div>
  );
}
