import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Inbox } from '@/features/inbox/inbox';

export const metadata: Metadata = { title: 'Inbox' };

export default function Page(): ReactNode {
  return <Inbox />;
}
