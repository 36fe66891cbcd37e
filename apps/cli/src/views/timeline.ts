import type { Span } from '@coppice/core/api';
import { firstLine } from '@coppice/core/base';
import { table } from '../terminal/layout';
import { style } from '../terminal/style';
import { spent } from './words';

const WIDTH = 30;

function duration(ms: number): string {
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 3_600_000 ? `${Math.round(ms / 60_000)} min` : `${(ms / 3_600_000).toFixed(1)} h`;
}

export function renderTimeline({ spans }: { spans: Span[] }): string {
  const times = spans.map(
    ({ started_at, ended_at }) => [Date.parse(started_at), Date.parse(ended_at)] as const,
  );
  // A night at a gate would leave no room for the work, so time in which nothing ran is left out.
  const moments = [...new Set(times.filter((_, at) => spans[at]?.kind !== 'waiting').flat())].sort(
    (a, b) => a - b,
  );
  const places = new Map<number, number>();
  let busy = 0;
  for (const [at, moment] of moments.entries()) {
    const before = moments[at - 1] ?? moment;
    if (
      times.some(
        ([start, end], index) =>
          spans[index]?.kind !== 'waiting' && start <= before && end >= moment,
      )
    )
      busy += moment - before;
    places.set(moment, busy);
  }
  const column = (time: number): number =>
    Math.floor(((places.get(time) ?? 0) / (busy || 1)) * (WIDTH - 1));
  const rows = spans.map(({ kind, name, model_ms, usage }, at) => {
    const [start = 0, end = 0] = times[at] ?? [];
    const bar =
      kind === 'waiting'
        ? ''
        : style.dim('·'.repeat(column(start))) + '█'.repeat(column(end) - column(start) + 1);
    return [
      firstLine(name, 40),
      bar,
      duration(end - start),
      model_ms > 0 ? duration(model_ms) : '',
      spent(usage) || '',
    ];
  });
  return table(['What', 'When', 'Took', 'Model', 'Cost'], rows, 'Nothing has been done yet.');
}
