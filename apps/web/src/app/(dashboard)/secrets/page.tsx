import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Secrets } from '@/features/secrets/secrets';

export const metadata: Metadata = { title: 'Secrets' };

export default function Page(): ReactNode {
  return <Secrets />;
}
