import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Costs } from '@/features/costs/costs';

export const metadata: Metadata = { title: 'Costs' };

export default function Page(): ReactNode {
  return <Costs />;
}
