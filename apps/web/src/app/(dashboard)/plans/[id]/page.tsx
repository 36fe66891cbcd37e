import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PlanPage } from '@/features/plan/plan-page';

export const metadata: Metadata = { title: 'Plan' };

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return <PlanPage key={id} id={id} />;
}
