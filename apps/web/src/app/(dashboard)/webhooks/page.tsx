import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Webhooks } from '@/features/webhooks/webhooks';

export const metadata: Metadata = { title: 'Webhooks' };

export default function Page(): ReactNode {
  return <Webhooks />;
}
