import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AuditTrail } from '@/features/audit/audit-trail';

export const metadata: Metadata = { title: 'Audit' };

export default function Page(): ReactNode {
  return <AuditTrail />;
}
