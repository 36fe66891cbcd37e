import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PlanSearch } from '@/features/plans/plan-search';

export const metadata: Metadata = { title: 'Plans' };

export default function Page(): ReactNode {
  return <PlanSearch />;
}
