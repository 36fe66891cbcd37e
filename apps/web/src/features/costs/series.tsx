import {
  type CostFigures,
  OUTCOME_LABELS,
  PLAN_OUTCOMES,
  type PlanOutcome,
  RUNGS,
  type Rung,
} from '@coppice/core';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { RUNG_LOOKS } from '@/features/correction/rungs';

/** One part of a stacked bar. Neighbours differ in pattern as well as in colour. */
export interface Series {
  label: string;
  fill: string;
  read(figures: CostFigures): number;
}

const STRIPED =
  'border border-current bg-[repeating-linear-gradient(135deg,currentColor_0_2px,transparent_2px_5px)]';

const OUTCOME_FILLS: Record<PlanOutcome, string> = {
  applied: 'bg-current text-ok',
  failed: `${STRIPED} text-bad`,
  cancelled: 'bg-current text-muted',
  not_picked: `${STRIPED} text-plum`,
  open: 'border border-current bg-info-soft text-info',
};

const RUNG_FILLS: Record<Rung, string> = {
  kept: 'bg-current text-ok',
  replayed: `${STRIPED} text-ok`,
  merged: 'border border-current bg-ok-soft text-ok',
  amended: 'bg-current text-warn',
  fresh: `${STRIPED} text-plum`,
};

export const COST_SERIES: Series = {
  label: 'Cost',
  fill: 'bg-current text-info',
  read: (it) => it.cost_usd,
};

export const OUTCOME_SERIES = PLAN_OUTCOMES.map(
  (outcome): Series => ({
    label: OUTCOME_LABELS[outcome],
    fill: OUTCOME_FILLS[outcome],
    read: (it) => it.outcomes[outcome],
  }),
);

export const RUNG_SERIES = RUNGS.map(
  (rung): Series => ({
    label: RUNG_LOOKS[rung].label,
    fill: RUNG_FILLS[rung],
    read: (it) => it.reuse[rung],
  }),
);

export function sumSeries(series: Series[], figures: CostFigures): number {
  return series.reduce((sum, { read }) => sum + read(figures), 0);
}

/** The parts of one bar, for a flex container. */
export function Segments(props: { series: Series[]; figures: CostFigures }): ReactNode {
  const whole = sumSeries(props.series, props.figures);
  return props.series.map(({ label, fill, read }) => {
    const share = read(props.figures) / whole;
    return (
      share > 0 && (
        <span
          key={label}
          className={clsx('min-h-0.5 min-w-0.5 basis-0 rounded-xs forced-color-adjust-none', fill)}
          style={{ flexGrow: share * 100 }}
        />
      )
    );
  });
}

export function Legend(props: { series: Series[]; figures: CostFigures }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 text-xs">
      {props.series.map(({ label, fill, read }) => (
        <li key={label} className="flex items-center gap-1.5">
          <span className={clsx('size-3 rounded-xs forced-color-adjust-none', fill)} />
          {label}{' '}
          <span className="text-muted tabular-nums">{read(props.figures).toLocaleString()}</span>
        </li>
      ))}
    </ul>
  );
}
