import type { CostFigures, CostReport } from '@coppice/core';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Segments, type Series, sumSeries } from './series';
import { labelWeek, roundUpAxis } from './weeks';

/** More would collide on a phone. */
const MAX_LABELS = 5;
const DENSE_WEEKS = 30;

/** A column for each week. The table of weeks has the same figures, for those who cannot use a picture. */
export function WeekPlot(props: {
  weeks: string[];
  rows: CostReport['by_week'];
  series: Series[];
  /** The lowest value that the top of the axis may have. */
  least: number;
  format: (value: number) => string;
  describe: (figures: CostFigures) => string;
}): ReactNode {
  const { weeks, rows, series, format, describe } = props;
  const byWeek = new Map(rows.map((row) => [row.week, row]));
  const highest = rows.toSorted((a, b) => sumSeries(series, b) - sumSeries(series, a))[0];
  if (!highest) return null;
  const top = roundUpAxis(sumSeries(series, highest), props.least);
  const every = Math.ceil(weeks.length / MAX_LABELS);
  const summary = `A column for each week since ${labelWeek(weeks[0] ?? highest.week, 'numeric')}. The highest is the week of ${labelWeek(highest.week)}: ${describe(highest)}. The table "By week" has every figure.`;
  return (
    <div role="img" aria-label={summary} className="flex gap-2 pt-2 pr-3 pb-6 text-muted text-xs">
      <div className="-my-2 flex flex-col justify-between text-right tabular-nums">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{format(value)}</span>
        ))}
      </div>
      <div className="relative flex h-40 min-w-0 flex-1 border-y border-b-edge">
        <div className="absolute inset-x-0 top-1/2 border-t" />
        {weeks.map((week, at) => {
          const row = byWeek.get(week);
          return (
            <div
              key={week}
              title={`Week of ${labelWeek(week, 'numeric')}: ${row ? describe(row) : 'no plans'}`}
              className="relative flex min-w-0 flex-1 items-end justify-center hover:bg-sunken/60"
            >
              {row && (
                <div
                  className={clsx(
                    'flex max-w-12 flex-col-reverse gap-px',
                    weeks.length > DENSE_WEEKS ? 'w-5/6' : 'w-2/3',
                  )}
                  style={{ height: `${(sumSeries(series, row) / top) * 100}%` }}
                >
                  <Segments series={series} figures={row} />
                </div>
              )}
              {(weeks.length - 1 - at) % every === 0 && (
                <span className="absolute top-full mt-1.5 whitespace-nowrap">
                  {labelWeek(week)}
                </span>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
