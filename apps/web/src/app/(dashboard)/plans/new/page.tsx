import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { StartPlan } from '@/features/start-plan/start-plan';

export const metadata: Metadata = { title: 'New plan' };

export default function Page(): ReactNode {
  return <StartPlan />;
}
