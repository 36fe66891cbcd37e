import type { Rung } from '@coppice/core';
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
