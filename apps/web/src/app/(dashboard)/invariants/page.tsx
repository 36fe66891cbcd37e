import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Invariants } from '@/features/invariants/invariants';

export const metadata: Metadata = { title: 'Invariants' };

export default function Page(): ReactNode {
  return <Invariants />;
}
