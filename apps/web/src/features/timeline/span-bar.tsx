import type { Span } from '@coppice/core';
import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { Interval, TimeAxis } from './time-axis';

const FILLS = {
  model: 'bg-info',
  tools: 'bg-ok',
  other: 'bg-edge',
  waiting: 'bg-warn/45',
  shortened: 'bg-[repeating-linear-gradient(115deg,var(--color-edge)_0_1px,transparent_1px_5px)]',
};

const LEGEND: Record<keyof typeof FILLS, string> = {
  model: 'Model',
  tools: 'Tools and commands',
  other: 'Idle, or other work',
  waiting: 'Waiting',
  shortened: 'Not to scale',
};

export function Legend(): ReactNode {
  return (
    <ul aria-hidden className="flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs">
      {Object.entries(FILLS).map(([name, fill]) => (
        <li key={name} className="flex items-center gap-1.5">
          <span className={clsx('h-2.5 w-4 rounded-xs', fill)} />
          {LEGEND[name as keyof typeof FILLS]}
        </li>
      ))}
    </ul>
  );
}

const percent = (share: number): string => `${100 * share}%`;

/** Within a bar, the model's and the tools' time are totals. They do not say which came first. */
export function SpanBar({ span, axis }: { span: Span & Interval; axis: TimeAxis }): ReactNode {
  const widthOf = ({ start, end }: Interval): number => axis.placeOf(end) - axis.placeOf(start);
  const place = (interval: Interval): CSSProperties => ({
    left: percent(axis.placeOf(interval.start)),
    width: percent(widthOf(interval)),
  });
  const drawnMs = Math.max(1, widthOf(span) * axis.drawnMs, span.model_ms + span.tool_ms);
  return (
    <div aria-hidden className="absolute inset-x-2 inset-y-0">
      {axis.shortened.map((wait) => (
        <div
          key={wait.start}
          className={clsx('absolute inset-y-0', FILLS.shortened)}
          style={place(wait)}
        />
      ))}
      <div
        className={clsx(
          'absolute inset-y-0 my-auto flex h-3 min-w-0.75 overflow-hidden rounded-xs',
          span.kind === 'waiting' ? FILLS.waiting : FILLS.other,
        )}
        style={place(span)}
      >
        <div className={FILLS.model} style={{ width: percent(span.model_ms / drawnMs) }} />
        <div className={FILLS.tools} style={{ width: percent(span.tool_ms / drawnMs) }} />
      </div>
    </div>
  );
}
