import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Setup } from '@/features/setup/setup';

export const metadata: Metadata = { title: 'Get started' };

export default function Page(): ReactNode {
  return <Setup />;
}
