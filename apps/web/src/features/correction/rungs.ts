import type { PlanView, Rung } from '@coppice/core';
import { GitMerge, PencilLine, Pin, Repeat, RotateCcw } from 'lucide-react';
import type { Status } from '@/ui/badge';

/** How a step that had run before got its result. */
export const RUNG_LOOKS: Record<Rung, Status & { meaning: string }> = {
  kept: { label: 'Kept', tone: 'ok', icon: Pin, meaning: 'Its earlier work was kept as it was.' },
  replayed: {
    label: 'Replayed',
    tone: 'ok',
    icon: Repeat,
    meaning: 'Its calls were made again and showed nothing new, so no model was asked.',
  },
  merged: {
    label: 'Merged',
    tone: 'ok',
    icon: GitMerge,
    meaning: 'Its changes were merged onto the moved target, and no model was asked.',
  },
  amended: {
    label: 'Amended',
    tone: 'warn',
    icon: PencilLine,
    meaning: 'Its actor started with the earlier work in place, and was told what differs.',
  },
  fresh: {
    label: 'Fresh',
    tone: 'plum',
    icon: RotateCcw,
    meaning: 'It ran again from the start.',
  },
};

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
