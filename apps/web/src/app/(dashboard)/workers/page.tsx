import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Workers } from '@/features/workers/workers';

export const metadata: Metadata = { title: 'Workers' };

export default function Page(): ReactNode {
  return <Workers />;
}
