import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { People } from '@/features/people/people';

export const metadata: Metadata = { title: 'People' };

export default function Page(): ReactNode {
  return <People />;
}
