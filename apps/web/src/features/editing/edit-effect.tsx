import type { ReactNode } from 'react';
import { useAccount } from '@/api/account';
import { describeAuthorship } from '@/features/approvals/standing';
import { usePlan } from '@/features/plan/plan-data';

/** What follows from any hand edit, as a sentence or two. */
export function EditEffect({ plan }: { plan: string }): ReactNode {
  const view = usePlan(plan).data;
  const reader = useAccount().id;
  return `This becomes a step under your name. The checks run again, and approvals lapse. ${view ? describeAuthorship(view, reader) : ''}`;
}
