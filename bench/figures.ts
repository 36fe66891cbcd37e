import { appendFileSync } from 'node:fs';

export function quantile(samples: number[], share: number) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const median = (samples: number[]) => quantile(samples, 0.5);

export const ms = (value: number) =>
  `${value < 100 ? value.toPrecision(value < 10 ? 3 : 2) : Math.round(value)} ms`;

export const times = (ratio: number) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;

export async function timed(work: () => unknown) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Adds a row to the table that the run prints. One with no target is there for comparison. */
export function publish(row: { measure: string; result: string; target?: string; met?: boolean }) {
  console.log(`${row.measure}: ${row.result}`);
  if (process.env.BENCH_FIGURES)
    appendFileSync(process.env.BENCH_FIGURES, `${JSON.stringify(row)}\n`);
}

export function publishLatency(measure: string, samples: number[], limit?: number) {
  const p95 = quantile(samples, 0.95);
  const result = `median ${ms(median(samples))}, p95 ${ms(p95)} (n = ${samples.length})`;
  publish({ measure, result, ...(limit && { target: `p95 under ${limit} ms`, met: p95 < limit }) });
}
