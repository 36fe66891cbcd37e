const DAY_MS = 24 * 3600 * 1000;
const WEEK_MS = 7 * DAY_MS;

function toDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The Monday, in UTC, that starts a period of whole weeks up to `now`. */
export function startOfWeeks(weeks: number, now: number): string {
  const sinceMonday = (new Date(now).getUTCDay() + 6) % 7;
  return toDay(now - sinceMonday * DAY_MS - (weeks - 1) * WEEK_MS);
}

/** Every Monday from the first to the last, so that a week with no plans keeps its place in a plot. */
export function listWeeks(first: string, last: string): string[] {
  const [start, end] = [Date.parse(first), Date.parse(last)];
  return Array.from({ length: (end - start) / WEEK_MS + 1 }, (_, at) =>
    toDay(start + at * WEEK_MS),
  );
}

export function labelWeek(monday: string, year?: 'numeric'): string {
  const format = { day: 'numeric', month: 'short', year, timeZone: 'UTC' } as const;
  return new Date(monday).toLocaleDateString(undefined, format);
}

/** The round number at the top of an axis, whose half is round too. */
export function roundUpAxis(highest: number, least: number): number {
  const top = Math.max(highest, least);
  const magnitude = 10 ** (Math.ceil(Math.log10(top)) - 1);
  return magnitude * ([2, 4, 6, 8].find((step) => step * magnitude >= top) ?? 10);
}
