import type { PlanView } from './views';

// How the dashboard and the CLI speak of work that was done before.

/** What Execute will do with the steps, if any has earlier work. */
export function describeOutlook({ steps }: PlanView): string | undefined {
  const earlier = steps.filter((step) => step.has_earlier_work);
  if (earlier.length === 0) return undefined;
  const touched = earlier.filter(({ note }) => note).length;
  const counts = [
    [touched, 'expected to change'],
    [earlier.length - touched, 'to keep if the earlier work still holds'],
    [steps.length - earlier.length, 'to run from the start'],
  ] as const;
  const parts = counts.filter(([total]) => total > 0).map((part) => part.join(' '));
  return `Steps: ${parts.join(', ')}.`;
}
